import { address, askedSeed, belongs, editionOf, isSeed, setTabsGame, tabsGame } from "./address";
import { Engine } from "./engine";
import { Library } from "./library";
import type { Game, GameEvent, Message, Odds, Open, Pack, Question, Request, Sheet, Site, Standing, Zips } from "./protocol";
import { dropRuntimes, turnTo } from "./runtimes";
import { canGoBack, Shelf } from "./shelf";
import { download, type Kept, newKey } from "./storage";
import { untilNextTap } from "./taps";

/** An event, with a number that is its own. */
export type Told = GameEvent & { n: number };

export type Panel = "menu" | "map" | "new" | "games" | "packs" | "house-rules" | "note" | "about";

export interface State {
  game?: Game;
  /** Maps each name that can be tapped to the line that looks at it. */
  names?: Record<string, string>;
  standing?: Standing;
  question?: Question;
  /** Counts the questions, so that a form starts afresh with each. */
  asked: number;
  result?: string;
  story: Told[];
  error?: string;
  /** Why no game is open. */
  closed?: string;
  /** The engine is at work, and with "long" has been for a while. */
  busy?: "now" | "long";
  /** Set while a tap would be taken for the second half of a double tap. */
  tapped?: boolean;
  odds?: Odds | "weighing";
  /** What is being looked at, and whose sheet it is. */
  sheet?: Sheet & { hero?: string };
  panel?: Panel;
  /** Why the game is not being kept, or not where it was, or perhaps not for long. */
  trouble?: "unsaved" | "copied" | "fragile";
  packs: Pack[];
}

/** How many events are shown, and how many are kept with a save. */
const [shown, kept] = [80, 40];

/** After so many answers, a game is worth a word on keeping it safe. */
const worthKeeping = 5;

const textOf = (game: Kept): string => new TextDecoder().decode(game.file);

const find = <Type extends Message["type"]>(messages: Message[], type: Type) =>
  messages.find((message): message is Message & { type: Type } => message.type === type);

/** All that the page knows and does. Components only draw its state, and call it. */
export class Sitting {
  state: State;
  onChange = () => {};
  /** The game as it last stood. */
  game?: Kept;
  readonly library: Library;
  readonly shelf: Shelf;

  #engine = new Engine();
  #adviser?: Engine;
  /** The zips that the engine has opened the game with. */
  #zips: Zips = {};
  /** The game to go back to, if the player declines to go on with the one being opened. */
  #fallback?: Kept;
  #steps = 0;
  #told = 0;
  #lasting?: Promise<boolean>;

  constructor(readonly site: Site) {
    this.library = new Library(site);
    this.shelf = new Shelf(site);
    this.state = { asked: 0, story: [], packs: site.packs, busy: "now" };
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }

  /** Opens the game that this tab showed, or else this page's last, or else a new one. */
  async start(): Promise<void> {
    const [games] = await Promise.all([this.shelf.list(), this.library.load().catch(() => {})]);
    this.set({ packs: this.library.packs });
    const seed = askedSeed !== null && isSeed(askedSeed) ? String(BigInt(askedSeed)) : undefined;
    this.site.start.seed = seed ?? this.site.start.seed;
    const last = this.shelf.choose(games, tabsGame(), seed);
    await (last ? this.resume(last) : this.begin(this.site.start));
    if (askedSeed !== null && !seed)
      this.set({ error: "The seed in the address is not a whole number of up to 20 digits, so it is not used." });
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
    await this.#open({ save: textOf(game), settings }, zips, game, declined ?? this.game);
    // The first release did not keep whether a turn is under way, which the engine has now said.
    if (game.zips === undefined && this.game?.key === game.key && this.#canRenew(this.game)) await this.resume(this.game);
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

  importSave(file: string): Promise<void> {
    return this.#open({ save: file || "?" }, this.library.zips);
  }

  exportSave(game = this.game): void {
    if (game) download(`${game.game}-${game.key.slice(0, 4)}.json`, game.file);
  }

  /** Has the engine open a game. A game that is refused leaves the one under way as it is. */
  async #open(open: Open, zips: Zips, from?: Kept, fallback = this.game): Promise<void> {
    const messages = await this.#ask({ open, zips });
    const refusal = find(messages, "refused") ?? find(messages, "failed");
    if (refusal || messages.length === 0) {
      const error = refusal?.text ?? this.state.error;
      const goesOn = refusal?.type === "refused" && this.state.game !== undefined;
      if (!goesOn && fallback && (textOf(fallback) !== open.save || fallback.declined !== from?.declined)) await this.resume(fallback);
      else if (!goesOn) this.#close(from);
      else if (fallback?.key === this.game?.key) this.game = fallback;
      return this.set({ error, busy: undefined, panel: undefined });
    }
    const file = new TextEncoder().encode(open.save);
    const blank = { game: "", packs: [], summary: "", result: "", file, name: "", played: 0, story: [] };
    this.game = from ?? { ...blank, key: newKey(), revision: 0 };
    [this.#zips, this.#fallback, this.#steps] = [zips, fallback, 0];
    if (from) setTabsGame(from.key);
    const story = this.game.story.map((event) => ({ ...event, n: this.#told++ }));
    const trouble = this.state.trouble === "unsaved" ? "unsaved" : undefined;
    const cleared = { standing: undefined, result: undefined, closed: undefined, panel: undefined, sheet: undefined, odds: undefined };
    this.state = { ...this.state, ...cleared, story, trouble };
    // The story is there already. Merely to open a game is no change, and must not make a copy of it in another tab.
    const news = story.length > 0 ? messages.filter((message) => message.type !== "event" || message.kind === "notice") : messages;
    await this.#take(news, !from || open.settings !== undefined || open.undo_to !== undefined);
  }

  #close(game: Kept | undefined, closed?: string): void {
    this.game = game;
    this.set({ question: undefined, standing: undefined, game: undefined, busy: undefined, closed });
  }

  /** Answers with a line, or gives a command. It is dropped if the engine is still at the last one. */
  async say(line: string, hero?: string): Promise<void> {
    if (this.state.busy) return;
    if (line.trim().toLowerCase() === "undo" && !this.#engineUndoes && canGoBack(this.game)) return this.#goBack();
    const messages = await this.#ask({ line });
    const declined = find(messages, "declined");
    if (declined) return this.#afterDeclining(declined.text);
    const events = messages.filter((message) => message.type === "event");
    const saved = find(messages, "save") !== undefined;
    const looked = events.length === 1 && events[0]?.kind === "sheet" && !saved;
    if (looked) this.state = { ...this.state, sheet: { ...events[0]?.data, hero } };
    await this.#take(looked ? messages.filter((message) => message.type !== "event") : messages, true);
    if (!this.game) return;
    if (messages.length === 0 || find(messages, "end")?.result === "quit") {
      const { error } = this.state;
      await this.resume(this.game);
      this.set({ error });
    } else if (saved && !this.game.mid_turn && !(await this.#turnsTo(this.game)) && this.#canRenew(this.game)) {
      await this.resume(this.game);
    }
  }

  async #afterDeclining(why: string): Promise<void> {
    const fallback = this.#fallback;
    if (!fallback || (fallback.key === this.game?.key && fallback.file === this.game.file && fallback.declined === this.game.declined)) {
      return this.#close(this.game, why);
    }
    const remembers = fallback.key === this.game?.key && fallback.declined !== this.game.declined;
    this.game = undefined;
    await this.resume((remembers && (await this.shelf.keep(fallback))) || fallback);
  }

  get #engineUndoes(): boolean {
    return this.state.question !== undefined && !!this.state.standing?.undo;
  }

  get canUndo(): boolean {
    return this.state.game !== undefined && !this.state.question?.aside && (this.#engineUndoes || canGoBack(this.game));
  }

  /** Undoes a line that the engine does not remember, because it was typed before a reload or has ended the game. */
  async #goBack(): Promise<void> {
    const { game } = this;
    const before = game && (await this.shelf.before(game));
    if (!game || !before) return this.set({ error: "The game as it stood before is no longer kept." });
    const back = { ...this.shelf.stepBack(game), story: before.story };
    await this.#open({ save: textOf(game), undo_to: textOf(before) }, await this.library.zipsFor(before, false), back);
  }

  async saga(form: string): Promise<void> {
    for (const message of await this.#engine.ask({ saga: form }).catch(() => [])) {
      if (message.type === "event") this.set({ sheet: message.data });
      if (message.type === "file") download(message.name, message.content);
    }
  }

  /** Checks a zip, keeps it if it has no fault, and returns the report. */
  async addPack(zip: string): Promise<string> {
    const checked = find(await this.#spare().ask({ check: zip, zips: this.library.zips }), "checked");
    if (!checked) return "That file could not be read.";
    const { pack, report } = checked;
    if (!pack) return `${report}\nNothing was added.`;
    const replaces = pack.id in this.library.zips;
    const lasts = await this.library.put({ ...pack, zip });
    this.set({ packs: this.library.packs });
    const next = replaces ? "Games that use it change to this one after their present turn." : "Choose it in a new game.";
    return `${report}\n${pack.name} is added${lasts ? "" : ", until this tab closes"}. ${next}`;
  }

  async removePack(pack: Pack): Promise<void> {
    await this.library.put({ ...pack, zip: "" });
    this.set({ packs: this.library.packs });
  }

  /** Ends a script that runs on, and goes back to the last question. */
  interrupt(): void {
    this.#engine.stop("That answer was stopped, and the game is as it was before.");
  }

  /** Puts away the word on keeping the game safe, for good. */
  async heedCaution(): Promise<void> {
    this.set({ trouble: undefined });
    if (this.game && !this.state.busy) this.set({ trouble: await this.#keep({ ...this.game, cautioned: true }) });
  }

  #spare(): Engine {
    this.#adviser ??= new Engine();
    return this.#adviser;
  }

  /** Returns nothing if the engine has stopped. */
  async #ask(request: Request): Promise<Message[]> {
    const wait = untilNextTap();
    this.set({ busy: "now", error: undefined, tapped: wait > 0 });
    if (wait > 0) setTimeout(() => this.set({ tapped: false }), wait);
    const patience = setTimeout(() => this.set({ busy: "long" }), "line" in request ? 2000 : 10_000);
    try {
      return await this.#engine.ask(request);
    } catch (error) {
      this.#engine = new Engine();
      this.set({ error: (error as Error).message });
      return [];
    } finally {
      clearTimeout(patience);
    }
  }

  /** Saves before it draws, so that whatever has been seen is kept. */
  async #take(messages: Message[], keep: boolean): Promise<void> {
    const next = { ...this.state, story: [...this.state.story] };
    for (const message of messages) {
      if (message.type === "event") next.story.push({ ...message, n: this.#told++ });
      else if (message.type === "game") next.game = message;
      else if (message.type === "names") next.names = message.names;
      else if (message.type === "view" && "place" in message) next.standing = message;
      else if (message.type === "question") next.question = message;
      else if (message.type === "error" || message.type === "failed") next.error = message.text;
      else if (message.type === "end" && message.result !== "quit") [next.result, next.question] = [message.result, undefined];
      else if (message.type === "file") download(message.name, message.content);
      else if (message.type === "save" && this.game) {
        this.game = await this.#withSave(this.game, message, next);
        [next.odds, next.sheet, next.asked] = [undefined, undefined, next.asked + 1];
        next.trouble = keep ? await this.#keep(this.game) : next.trouble;
      }
    }
    const { story, game, names, standing, question, error, result, odds, sheet, asked, trouble } = next;
    this.set({ story: story.slice(-shown), game, names, standing, question, error, result, odds, sheet, asked, trouble, busy: undefined });
    this.#cautionIfFragile();
    if (find(messages, "odds")) await this.weigh();
  }

  /** Returns a game as a new save leaves it. */
  async #withSave(before: Kept, { type: _, steps, ...save }: Message & { type: "save" }, state: State): Promise<Kept> {
    const zips = this.library.checksums(this.#zips, state.game?.homebrew ?? []);
    const game = { ...before, ...save, zips, runtime: this.site.runtime, name: state.game?.name ?? "", story: state.story.slice(-kept) };
    const own = before.site === undefined || this.library.newerThan(game) === "";
    if (own) Object.assign(game, { site: address, edition: editionOf(this.site) });
    const moved = steps - this.#steps;
    this.#steps = steps;
    if (moved > 0 && !game.ironman) return this.shelf.stepForward(game, before);
    return moved < 0 ? this.shelf.stepBack(game) : game;
  }

  async #keep(game: Kept): Promise<State["trouble"]> {
    await this.library.keep(this.#zips, game.zips ?? {}).catch(() => {}); // The game is worth keeping even without them.
    const written = await this.shelf.keep({ ...game, deleted: false });
    this.game = written ?? game;
    if (!written) return "unsaved";
    if (written.key !== game.key) return "copied";
    return this.state.trouble === "unsaved" ? undefined : this.state.trouble;
  }

  /** Asks the browser to keep a site's storage for good, and tells the player if it will not. */
  async #cautionIfFragile(): Promise<void> {
    if (!this.site.installs || (this.game?.revision ?? 0) < worthKeeping) return;
    this.#lasting ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    const safe = (await this.#lasting) || matchMedia("(display-mode: standalone)").matches;
    if (!safe && !this.game?.cautioned && !this.state.trouble) this.set({ trouble: "fragile" });
  }

  /** Works out the odds in a second engine, and drops them if play has gone on. */
  async weigh(): Promise<void> {
    const { asked, odds } = this.state;
    if (!this.game || odds === "weighing") return;
    if (odds) return this.set({ sheet: odds });
    this.set({ odds: "weighing", error: undefined });
    const adviser = this.#spare();
    try {
      await adviser.ask({ open: { save: textOf(this.game), for_odds: true }, zips: this.#zips });
      const [answer] = asked === this.state.asked ? await adviser.ask({ line: "odds" }) : [];
      if (asked !== this.state.asked) return;
      this.set(
        answer?.type === "event" ? { odds: answer.data } : { odds: undefined, error: answer?.type === "error" ? answer.text : undefined },
      );
    } catch (error) {
      this.#adviser = undefined;
      this.set({ odds: undefined, error: (error as Error).message });
    }
  }
}
