import { Engine } from "./engine";
import type { Game, GameEvent, Message, Odds, Open, Pack, Question, Request, Sheet, Site, Standing, Zips } from "./protocol";
import { download, type Kept, keepGame, keepPack, keptGames, keptPacks, newKey } from "./storage";

/** An event, with a number that is its own. */
export type Told = GameEvent & { n: number };

export type Panel = "menu" | "map" | "new" | "games" | "packs" | "house-rules" | "note" | "about";

export interface State {
  game?: Game;
  standing?: Standing;
  question?: Question;
  /** Counts the questions, so that a form starts afresh with each. */
  asked: number;
  result?: string;
  story: Told[];
  error?: string;
  /** The engine is at work, and with "long" has been for a while. */
  busy?: "now" | "long";
  odds?: Odds | "weighing";
  /** What is being looked at, and whose sheet it is. */
  sheet?: Sheet & { hero?: string };
  panel?: Panel;
  /** Why the game is not being kept, or not where it was. */
  trouble?: "unsaved" | "copied";
  packs: Pack[];
}

/** How many events are shown, and how many are kept with a save. */
const [shown, kept] = [80, 40];

const textOf = (game: Kept): string => new TextDecoder().decode(game.file);

/** All that the page knows and does. Components only draw its state, and call it. */
export class Sitting {
  state: State;
  onChange = () => {};
  /** The game as it last stood. */
  game?: Kept;

  #engine = new Engine();
  #adviser?: Engine;
  #zips: Zips = {};
  #told = 0;

  constructor(readonly site: Site) {
    this.state = { asked: 0, story: [], packs: site.packs, busy: "now" };
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }

  /** Opens the last game that this page could have begun, or else begins one. */
  async start(): Promise<void> {
    const { site } = this;
    const [games, added] = await Promise.all([keptGames(), keptPacks()]).catch(() => {
      this.set({ trouble: "unsaved" });
      return [[], []];
    });
    const others = added.filter((pack) => !site.zips[pack.id]);
    this.#zips = { ...Object.fromEntries(others.map((pack) => [pack.id, pack.zip])), ...site.zips };
    this.set({ packs: [...site.packs.filter((pack) => !others.some((other) => other.id === pack.id)), ...others] });
    // A later page may lack these, and the games that use them must still open.
    for (const pack of site.packs) {
      const zip = site.zips[pack.id];
      if (zip) keepPack({ ...pack, zip }).catch(() => {});
    }
    const own = site.start.packs ?? [];
    const last = games.find(
      (game) =>
        (site.packs.length > own.length + 1 || site.start.game === game.game) &&
        (own.length === 0 || own.some((id) => game.packs.includes(id))),
    );
    await (last ? this.resume(last) : this.begin(site.start));
  }

  begin(open: Open): Promise<void> {
    return this.#open({ ...open, seed: open.seed || String(crypto.getRandomValues(new BigUint64Array(1))[0]) });
  }

  resume(game: Kept, settings?: Record<string, string>): Promise<void> {
    return this.#open({ save: textOf(game), settings }, game);
  }

  importSave(file: string): Promise<void> {
    return this.#open({ save: file || "?" });
  }

  exportSave(game = this.game): void {
    if (game) download(`${game.game}-${game.key.slice(0, 4)}.json`, game.file);
  }

  async #open(open: Open, from?: Kept): Promise<void> {
    const before = this.game;
    const messages = await this.#ask({ open, zips: this.#zips });
    const failed = messages.find((message) => message.type === "failed");
    if (failed?.type === "failed" || messages.length === 0) {
      const error = failed?.type === "failed" ? failed.text : this.state.error;
      if (before && textOf(before) !== open.save) await this.resume(before);
      else this.game = from;
      return this.set({ error, busy: undefined, panel: undefined });
    }
    const blank = {
      game: "",
      packs: [],
      summary: "",
      result: "",
      file: new TextEncoder().encode(open.save),
      name: "",
      played: 0,
      story: [],
    };
    this.game = from ?? { ...blank, key: newKey(), revision: 0 };
    const story = this.game.story.map((event) => ({ ...event, n: this.#told++ }));
    this.state = { ...this.state, story, standing: undefined, result: undefined, panel: undefined, sheet: undefined };
    // The story is there already, and a game that has had no answer is not worth keeping.
    const news = story.length > 0 ? messages.filter((message) => message.type !== "event" || message.kind === "notice") : messages;
    await this.#take(news, open.settings && from ? true : !from && open.save !== undefined);
  }

  /** Answers with a line, or gives a command. It is dropped if the engine is still at the last one. */
  async say(line: string, hero?: string): Promise<void> {
    if (this.state.busy) return;
    const messages = await this.#ask({ line });
    const events = messages.filter((message) => message.type === "event");
    const looked = events.length === 1 && events[0]?.kind === "sheet" && !messages.some((message) => message.type === "save");
    if (looked) this.state = { ...this.state, sheet: { ...events[0]?.data, hero } };
    await this.#take(looked ? messages.filter((message) => message.type !== "event") : messages, true);
    if (this.game && (messages.length === 0 || messages.some((message) => message.type === "end" && message.result === "quit"))) {
      const { error } = this.state;
      await this.resume(this.game);
      this.set({ error });
    }
  }

  async saga(form: string): Promise<void> {
    for (const message of await this.#engine.ask({ saga: form }).catch(() => [])) {
      if (message.type === "event") this.set({ sheet: message.data });
      if (message.type === "file") download(message.name, message.content);
    }
  }

  /** Checks a zip, keeps it if it has no fault, and returns the report. */
  async addPack(zip: string): Promise<string> {
    const [checked] = await this.#spare().ask({ check: zip, zips: this.#zips });
    if (checked?.type !== "checked") return "That file could not be read.";
    const { pack, report } = checked;
    if (!pack) return `${report}\nNothing was added.`;
    this.#zips[pack.id] = zip;
    this.set({ packs: [...this.state.packs.filter((other) => other.id !== pack.id), pack] });
    const lasts = await keepPack({ ...pack, zip }).catch(() => "");
    return `${report}\n${pack.name} is added${lasts ? "" : ", until this tab closes"}. Choose it in a new game.`;
  }

  /** Ends a script that runs on, and goes back to the last question. */
  interrupt(): void {
    this.#engine.stop("That answer was stopped, and the game is as it was before.");
  }

  #spare(): Engine {
    this.#adviser ??= new Engine();
    return this.#adviser;
  }

  /** Returns nothing if the engine has stopped. */
  async #ask(request: Request): Promise<Message[]> {
    this.set({ busy: "now", error: undefined });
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
    const next = { ...this.state, story: [...this.state.story], busy: undefined };
    for (const message of messages) {
      if (message.type === "event") next.story.push({ ...message, n: this.#told++ });
      else if (message.type === "game") next.game = message;
      else if (message.type === "view" && "place" in message) next.standing = message;
      else if (message.type === "question") next.question = message;
      else if (message.type === "error" || message.type === "failed") next.error = message.text;
      else if (message.type === "end" && message.result !== "quit") [next.result, next.question] = [message.result, undefined];
      else if (message.type === "file") download(message.name, message.content);
      else if (message.type === "save" && this.game) {
        this.game = { ...this.game, ...message, name: next.game?.name ?? "", story: next.story.slice(-kept) };
        [next.odds, next.sheet, next.asked] = [undefined, undefined, next.asked + 1];
        if (keep) next.trouble = await this.#keep(this.game);
      }
    }
    const { story, game, standing, question, error, result, odds, sheet, asked, trouble } = next;
    this.set({ story: story.slice(-shown), game, standing, question, error, result, odds, sheet, asked, trouble, busy: undefined });
    if (messages.some((message) => message.type === "odds")) await this.weigh();
  }

  async #keep(game: Kept): Promise<State["trouble"]> {
    try {
      this.game = await keepGame(game);
      if (this.game.revision === 1 && this.site.installs) navigator.storage?.persist?.().catch(() => {});
      return this.game.key !== game.key || this.state.trouble === "copied" ? "copied" : undefined;
    } catch {
      return "unsaved";
    }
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
