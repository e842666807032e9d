import { address, editionOf } from "./address";
import type { Library, Zips } from "./library";
import type { Save, Site } from "./protocol";
import { canGoBack, type Shelf } from "./shelf";
import type { State, Trouble } from "./state";
import { download, type Kept, newKey } from "./storage";

/** How many events are kept with a save. */
const keptEvents = 40;

/** After so many answers, a game is worth a word on keeping it safe. */
const worthKeeping = 5;

export const textOf = (game: Kept): string => new TextDecoder().decode(game.file);

export const exportSave = (game: Kept): void => download(`${game.game}-${game.key.slice(0, 4)}.json`, game.file);

/** Keeps the game under way in the browser, as each save comes from the engine. */
export class Keeper {
  /** The game as it last stood. */
  game?: Kept;
  /** The zips that the engine has opened it with. */
  zips: Zips = {};
  #steps = 0;
  #lasting?: Promise<boolean>;

  constructor(
    readonly site: Site,
    readonly library: Library,
    readonly shelf: Shelf,
  ) {}

  /** Starts on a game that the engine has just opened. One that is not `from` the shelf is new to this browser. */
  opened(zips: Zips, save: string | undefined, from: Kept | undefined): Kept {
    const blank = { game: "", packs: [], summary: "", result: "", name: "", played: 0, story: [] };
    this.game = from ?? { ...blank, file: new TextEncoder().encode(save), key: newKey(), revision: 0 };
    this.zips = zips;
    this.#steps = 0;
    return this.game;
  }

  /** Takes a new save, with what the page shows of it. */
  update({ steps, ...save }: Save, file: Kept["file"], state: State): void {
    const before = this.game;
    if (!before) return;
    const game: Kept = {
      ...before,
      ...save,
      file,
      zips: this.library.checksums(this.zips, state.game?.homebrew ?? []),
      runtime: this.site.runtime,
      name: state.game?.name ?? "",
      story: state.story.slice(-keptEvents).map((event) => ({ data: {}, ...event })), // Older pages on the host need `data`.
      screen: { titles: state.titles, standing: state.standing, question: state.question },
    };
    const own = before.site === undefined || this.library.newerThan(game) === "";
    if (own) Object.assign(game, { site: address, edition: editionOf(this.site) });
    const moved = steps - this.#steps;
    this.#steps = steps;
    if (moved > 0 && !game.ironman) this.game = this.shelf.stepForward(game, before);
    else this.game = moved < 0 ? this.shelf.stepBack(game) : game;
  }

  /** Writes the game, and returns the trouble that there is now. */
  async write(trouble: Trouble | undefined, change?: Partial<Kept>): Promise<Trouble | undefined> {
    if (!this.game) return trouble;
    const game = { ...this.game, ...change, deleted: false };
    await this.library.keep(this.zips, game.zips ?? {}).catch(() => {}); // The game is worth keeping even without them.
    const written = await this.shelf.keep(game);
    this.game = written ?? game;
    if (!written) return "unsaved";
    if (written.key !== game.key) return "copied";
    return trouble === "unsaved" ? undefined : trouble;
  }

  get canGoBack(): boolean {
    return canGoBack(this.game);
  }

  /** Asks the browser to keep a site's storage for good, and reports whether the player should be told that it will not. */
  async isFragile(): Promise<boolean> {
    if (!this.site.installs || (this.game?.revision ?? 0) < worthKeeping) return false;
    this.#lasting ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    const safe = (await this.#lasting) || matchMedia("(display-mode: standalone)").matches;
    return !safe && !this.game?.cautioned;
  }
}
