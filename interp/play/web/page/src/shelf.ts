import { address, belongs, setTabsGame } from "./address";
import type { Site } from "./protocol";
import { earlierState, forgetEarlier, type Kept, keepEarlier, keepGame, keptGames } from "./storage";

/** How many lines of a game can be undone after a reload, and for how many games. */
const [undoLines, undoGames] = [30, 5];

export const canGoBack = (game?: Kept): boolean => !!game?.history && game.history.to > game.history.from && !game.ironman;

/** The games in this browser, with their earlier states. Those that storage has refused are held until the tab closes. */
export class Shelf {
  #unsaved = new Map<string, Kept>();
  #stepping?: Promise<unknown>;

  constructor(readonly site: Site) {}

  /** Lists all the games, last played first. */
  async list(): Promise<Kept[]> {
    const stored = await keptGames().catch(() => []);
    return [...this.#unsaved.values(), ...stored.filter((game) => !this.#unsaved.has(game.key))];
  }

  /** Returns a game with a line added to its history, and begins to write how it stood before. `keep` waits for that. */
  stepForward(game: Kept, before: Kept): Kept {
    const { from = 0, to = 0 } = before.history ?? {};
    const history = { from: Math.max(from, to + 1 - undoLines), to: to + 1 };
    this.#stepping = keepEarlier({ ...before, screen: undefined }, to, history.from).catch(() => {});
    return { ...game, history };
  }

  /** Returns a game with a line taken off its history. */
  stepBack(game: Kept): Kept {
    return { ...game, history: canGoBack(game) && game.history ? { ...game.history, to: game.history.to - 1 } : undefined };
  }

  /** Returns how a game stood before its last line, if that is kept. */
  async before(game: Kept): Promise<Kept | undefined> {
    return game.history && earlierState(game.key, game.history.to - 1).catch(() => undefined);
  }

  /** Writes a game, and returns it as it is kept, or nothing if it could not be. Undo gives way to the game itself. */
  async keep(game: Kept): Promise<Kept | undefined> {
    try {
      const kept = await keepGame(game).catch(async () => {
        await this.#stepping;
        await forgetEarlier();
        return keepGame({ ...game, history: undefined });
      });
      await this.#stepping;
      this.#unsaved.delete(game.key);
      setTabsGame(kept.key);
      return kept;
    } catch {
      this.#unsaved.set(game.key, { ...game, played: Date.now() });
      return undefined;
    }
  }

  /** Returns the game to open: the tab's own, or else this page's last, with a seed if one is asked for. */
  choose(games: Kept[], tabs: string | null, seed?: string): Kept | undefined {
    const living = games.filter((game) => !game.deleted);
    for (const old of living.slice(undoGames)) if (old.history) forgetEarlier(old.key).catch(() => {});
    const fits = (game: Kept) => belongs(game, this.site) && (seed === undefined || game.seed === seed);
    return living.find((game) => game.key === tabs) ?? living.find((game) => fits(game) && game.site === address) ?? living.find(fits);
  }
}
