import { askedSeed, belongs, isSeed, setTabsGame, tabsGame } from "./address";
import { type Answer, Engine } from "./engine";
import { Errands } from "./errands";
import { Keeper, textOf } from "./keeper";
import { Library, type Zips } from "./library";
import type { GameRequest, Open, Site } from "./protocol";
import { dropRuntimes, turnTo } from "./runtimes";
import { Shelf } from "./shelf";
import { changeBy, find, nothingOpen, numbered, type State } from "./state";
import { download, type Kept } from "./storage";
import { untilNextTap } from "./taps";
import { setWords, words } from "./words";

/** Plays one game at a time through the engine. Components only draw its state, and call it. */
export class Sitting {
  state: State;
  onChange = () => {};
  readonly keeper: Keeper;
  readonly errands = new Errands();

  #engine = new Engine();
  /** The game to go back to, if the player declines to go on with the one being opened. */
  #fallback?: Kept;
  /** Set while a game is shown as it begins or was left, and the engine has yet to open it. */
  #waking?: Promise<void>;
  #tapWaits = false;

  constructor(
    readonly site: Site,
    readonly library = new Library(site),
    readonly shelf = new Shelf(site),
  ) {
    this.keeper = new Keeper(site, this.library, this.shelf);
    const titles = site.packs.filter(({ id }) => id === site.start.game || site.start.packs?.includes(id));
    this.state = { asked: 0, story: [], images: {}, titles, packs: site.packs, busy: "now" };
    setWords(site.words);
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }

  /** Opens the game that this tab showed, or else this page's last, or else a new one. */
  async start(): Promise<void> {
    const [games] = await Promise.all([this.shelf.list(), this.library.load().catch(() => {})]);
    const seed = askedSeed !== null && isSeed(askedSeed) ? String(BigInt(askedSeed)) : undefined;
    this.site.start.seed = seed ?? this.site.start.seed;
    const last = this.shelf.choose(games, tabsGame(), seed);
    const { story = [], ...screen } = last ? { ...last.screen, story: last.story } : { ...this.site.first_screen };
    this.set({ packs: this.library.packs, ...screen, story: story.map(numbered), opening: !last });
    this.#waking = last ? this.resume(last) : this.begin(this.site.start);
    await this.#waking;
    this.#waking = undefined;
    if (askedSeed !== null && !seed) {
      this.set({ error: words("page_bad_seed_in_address") });
    }
    await dropRuntimes(games, this.site).catch(() => {});
  }

  begin(open: Open): Promise<void> {
    const seed = open.seed ? String(BigInt(open.seed)) : String(crypto.getRandomValues(new BigUint64Array(1))[0]);
    return this.#open({ ...open, seed }, this.library.zips);
  }

  /** Goes on with a game. A turn that is under way is played out with the engine and the packs that it began with. */
  async resume(game: Kept, settings?: Record<string, string>): Promise<void> {
    if (!settings && (await this.#turnsTo(game))) return;
    const renews = this.#canRenew(game);
    const zips = await this.library.zipsFor(game, renews);
    const declined = renews ? { ...game, declined: this.library.newerThan(game) } : undefined;
    await this.#open({ save: textOf(game), settings }, zips, game, declined ?? this.keeper.game);
    // The first release did not keep whether a turn is under way, which the engine has now said.
    const opened = this.keeper.game;
    if (game.zips === undefined && opened?.key === game.key && this.#canRenew(opened)) await this.resume(opened);
  }

  importSave(file: string): Promise<void> {
    return this.#open({ save: file || "?" }, this.library.zips);
  }

  /** Reports whether the page is leaving for another build of itself, in which a game is to be played. */
  async #turnsTo(game: Kept): Promise<boolean> {
    if (this.state.trouble === "unsaved") return false;
    const showing = tabsGame();
    setTabsGame(game.key);
    if (await turnTo(game, this.site).catch(() => false)) return true;
    if (showing) setTabsGame(showing);
    return false;
  }

  #canRenew(game: Kept): boolean {
    return !game.mid_turn && belongs(game, this.site) && !["", game.declined].includes(this.library.newerThan(game));
  }

  /** Has the engine open a game. A game that is refused leaves the one under way as it is. */
  async #open(open: Open, zips: Zips, from?: Kept, fallback = this.keeper.game): Promise<void> {
    const { messages, file } = await this.#ask({ open, zips });
    const refusal = find(messages, "refused");
    const failure = find(messages, "failed");
    if (refusal || failure || messages.length === 0) {
      const error = refusal ?? failure ?? this.state.error;
      const goesOn = refusal && this.state.game;
      if (!goesOn && fallback && (textOf(fallback) !== open.save || fallback.declined !== from?.declined)) await this.resume(fallback);
      else if (!goesOn) this.#close(from);
      else if (fallback?.key === this.keeper.game?.key) this.keeper.game = fallback;
      return this.set({ error, busy: undefined, panel: undefined });
    }
    const story = this.keeper.opened(zips, open.save, from).story.map(numbered);
    this.#fallback = fallback;
    if (from) setTabsGame(from.key);
    const trouble = this.state.trouble === "unsaved" ? "unsaved" : undefined;
    const cleared = { standing: undefined, atlas: undefined, result: undefined, closed: undefined, odds: undefined, images: {} };
    this.state = { ...this.state, ...cleared, ...(this.#waking ? {} : nothingOpen), story, trouble, opening: !open.save };
    // The story is there already. Merely to open a game is no change, and must not make a copy of it in another tab.
    const news = story.length > 0 ? messages.filter(({ event }) => !event || event.kind === "notice") : messages;
    await this.#take({ messages: news, file }, !from || open.settings !== undefined || open.undo_to !== undefined);
  }

  #close(game: Kept | undefined, closed?: string): void {
    this.keeper.game = game;
    this.set({ question: undefined, standing: undefined, game: undefined, busy: undefined, closed });
  }

  /** Holds the first tap on a game that is waking, and reports whether its question still stands once the engine is ready. */
  async #wakes(): Promise<boolean> {
    const shown = this.state.question?.id;
    if (!this.#waking || !shown || this.#tapWaits) return false;
    this.#tapWaits = true;
    await this.#waking;
    return this.state.question?.id === shown;
  }

  /** Answers with a line, or gives a command. It is dropped if the engine is still at the last one. */
  async say(line: string): Promise<void> {
    if (this.state.busy && !(await this.#wakes())) return;
    if (line.trim().toLowerCase() === "undo" && !this.#engineUndoes && this.keeper.canGoBack) return this.#goBack();
    const { messages, file } = await this.#ask({ line });
    this.state = { ...this.state, opening: false };
    const declined = find(messages, "declined");
    if (declined) return this.#afterDeclining(declined);
    const events = messages.flatMap(({ event }) => event ?? []);
    const saved = find(messages, "save") !== undefined;
    const looked = events.length === 1 && events[0]?.kind === "sheet" && !saved;
    if (looked) this.state = { ...this.state, sheet: events[0]?.data, printable: events[0]?.data, listing: undefined };
    await this.#take({ messages: looked ? messages.filter(({ event }) => !event) : messages, file }, true);
    const { game } = this.keeper;
    if (!game) return;
    if (messages.length === 0 || find(messages, "end") === "quit") {
      const { error } = this.state;
      await this.resume(game);
      this.set({ error });
    } else if (saved && !game.mid_turn && !(await this.#turnsTo(game)) && this.#canRenew(game)) {
      await this.resume(game);
    } else if (find(messages, "odds")) {
      this.#refineOdds(game);
    }
  }

  /** Opens a list of options, or with "gear" and a hero's id, that hero's sheet as well. */
  async list(of: string): Promise<void> {
    if (this.state.busy && !(await this.#wakes())) return;
    const [what, hero] = of.split(" ");
    const looked = what === "gear" && this.state.question ? (await this.#ask({ line: `party ${hero}` })).messages : [];
    const { messages } = await this.#ask({ list: of });
    const { images = this.state.images } = changeBy(
      looked.filter(({ image }) => image),
      this.state,
    );
    this.set({ ...nothingOpen, images, sheet: find(looked, "event")?.data, listing: find(messages, "listing"), busy: undefined });
  }

  /** Takes an option of the open list. The list stays open, unless that leads to another question. */
  async sayFromList(line: string, of: string): Promise<void> {
    const { question, sheet } = this.state;
    await this.say(line);
    const { error } = this.state;
    if (this.state.question?.id !== question?.id) return this.set(nothingOpen);
    this.set({ sheet });
    await this.list(of);
    this.set({ error });
  }

  async #afterDeclining(why: string): Promise<void> {
    const fallback = this.#fallback;
    const { game } = this.keeper;
    if (!fallback || (fallback.key === game?.key && fallback.file === game.file && fallback.declined === game.declined)) {
      return this.#close(game, why);
    }
    const remembers = fallback.key === game?.key && fallback.declined !== game.declined;
    this.keeper.game = undefined;
    await this.resume((remembers && (await this.shelf.keep(fallback))) || fallback);
  }

  get #engineUndoes(): boolean {
    return this.state.question !== undefined && !!this.state.standing?.undo;
  }

  get canUndo(): boolean {
    return this.state.game !== undefined && !this.state.question?.aside && (this.#engineUndoes || this.keeper.canGoBack);
  }

  /** Undoes a line that the engine does not remember, because it was given before a reload or has ended the game. */
  async #goBack(): Promise<void> {
    const { game } = this.keeper;
    const before = game && (await this.shelf.before(game));
    if (!game || !before) return this.set({ error: words("page_cannot_undo") });
    const back = { ...this.shelf.stepBack(game), story: before.story };
    await this.#open({ save: textOf(game), undo_to: textOf(before) }, await this.library.zipsFor(before, false), back);
  }

  /** Shows the chronicle, or with a file's extension downloads it. */
  async saga(form: string): Promise<void> {
    const { messages } = await this.#engine.ask({ saga: form }).catch(() => ({ messages: [] }));
    for (const { event, file } of messages) {
      if (event) this.set({ sheet: event.data });
      if (file) download(file.name, file.content);
    }
  }

  /** Ends a script that runs on, and goes back to the last question. */
  interrupt(): void {
    this.#engine.stop(words("page_answer_stopped"));
  }

  /** Puts away the word on keeping the game safe, for good. */
  async heedCaution(): Promise<void> {
    this.set({ trouble: undefined });
    if (!this.state.busy) this.set({ trouble: await this.keeper.write(undefined, { cautioned: true }) });
  }

  /** Returns no messages if the engine has stopped. */
  async #ask(request: GameRequest): Promise<Answer> {
    const wait = untilNextTap();
    this.set({ busy: "now", error: undefined, tapped: wait > 0 });
    if (wait > 0) setTimeout(() => this.set({ tapped: false }), wait);
    const patience = setTimeout(() => this.set({ busy: "long" }), request.open ? 10_000 : 2000);
    try {
      return await this.#engine.ask(request);
    } catch (error) {
      this.#engine = new Engine();
      this.set({ error: (error as Error).message });
      return { messages: [], file: new Uint8Array() };
    } finally {
      clearTimeout(patience);
    }
  }

  /** Saves before it draws, so that whatever has been seen is kept. */
  async #take({ messages, file }: Answer, write: boolean): Promise<void> {
    const change = changeBy(messages, this.state);
    const save = find(messages, "save");
    if (save) this.keeper.update(save, file, { ...this.state, ...change });
    if (save && write) change.trouble = await this.keeper.write(this.state.trouble);
    if (change.game) setWords(change.game.words);
    this.set({ ...change, busy: undefined });
    for (const { file } of messages) if (file) download(file.name, file.content);
    this.keeper.isFragile().then((fragile) => fragile && !this.state.trouble && this.set({ trouble: "fragile" }));
  }

  /** Has the second engine finish the odds whose first figures are shown, and drops them if play has gone on. */
  async #refineOdds(game: Kept): Promise<void> {
    const first = this.state.odds;
    if (!first || first.final) return;
    const wanted = () => this.state.odds === first;
    const odds = await this.errands.weigh(textOf(game), this.keeper.zips, wanted).catch(() => undefined);
    if (wanted()) this.set({ odds: odds ?? { ...first, final: true } });
  }
}
