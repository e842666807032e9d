// What the browser keeps. The database "norn" has had the same shape since the first release, so that older pages on
// the same host go on working; all that came later is in "norn-more".
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameEvent, Pack, Question, Save, Standing } from "./protocol";

/** Maps the id of each pack to the checksum of its zip. */
export type Checksums = Record<string, string>;

/** A game as the browser keeps it, with the end of its story. One from the first release has no optional field. */
export interface Kept extends Pick<Save, "game" | "packs" | "summary" | "result">, Partial<Pick<Save, "seed" | "mid_turn" | "ironman">> {
  key: string;
  /** The save itself. */
  file: Uint8Array<ArrayBuffer>;
  /** Counts its writes. */
  revision: number;
  played: number;
  name: string;
  story: GameEvent[];
  /** What else the page showed, to be shown again while the engine starts. */
  screen?: { titles: Pack[]; standing?: Standing; question?: Question };
  /** The address of the page that it belongs to, and what that page offered. */
  site?: string;
  edition?: string;
  /** The build of the engine, and the packs, that its last turn was played with. */
  runtime?: string;
  zips?: Checksums;
  /** Newer packs that the player has declined to go on with. */
  declined?: string;
  /** The numbers of its earlier states, from the first that is kept up to the next. */
  history?: { from: number; to: number };
  copy?: number;
  deleted?: boolean;
  /** Set once the player has been told that the browser may clear it away. */
  cautioned?: boolean;
}

export interface KeptPack extends Pack {
  zip: string;
}

interface Games extends DBSchema {
  saves: { key: string; value: Kept; indexes: { revision: [string, number] } };
  /** The packs that the first release kept, for every page of a host at once. */
  packs: { key: string; value: KeptPack };
}

interface More extends DBSchema {
  /** By site and id. */
  added: { key: [string, string]; value: KeptPack };
  /** By checksum. */
  zips: { key: string; value: string };
  /** By game and number. */
  earlier: { key: [string, number]; value: Kept };
}

/** Returns a function that does some work on a database. A browser may close one at any time, so it tries twice. */
export function connect<Schema>(name: string, upgrade: (db: IDBPDatabase<Schema>) => void) {
  let opened: Promise<IDBPDatabase<Schema>> | undefined;
  return async <T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> => {
    const attempt = async () => {
      try {
        opened ??= openDB<Schema>(name, 1, { upgrade });
        return await work(await opened);
      } catch (error) {
        opened = undefined;
        throw error;
      }
    };
    return attempt().catch(attempt);
  };
}

const games = connect<Games>("norn", (db) => {
  db.createObjectStore("saves", { keyPath: "key" }).createIndex("revision", ["key", "revision"]);
  db.createObjectStore("packs", { keyPath: "id" });
});

const more = connect<More>("norn-more", (db) => {
  for (const store of ["added", "zips", "earlier"] as const) db.createObjectStore(store);
});

/** The range of all the keys that are pairs with one first part. */
export const under = (first: string) => IDBKeyRange.bound([first], [first, []]);

export const newKey = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Lists the games, last played first. */
export const keptGames = async (): Promise<Kept[]> => (await games((db) => db.getAll("saves"))).sort((a, b) => b.played - a.played);

/** Writes the next revision of a game, and returns it. If another tab has written since, it goes under a new key, as a copy. */
export function keepGame(game: Kept): Promise<Kept> {
  return games(async (db) => {
    const writing = db.transaction("saves", "readwrite");
    const write = async () => {
      const next = { ...game, revision: game.revision + 1, played: Date.now() };
      const later = IDBKeyRange.bound([game.key, next.revision], [game.key, Infinity]);
      if ((await writing.store.index("revision").count(later)) > 0) {
        const copies = (await writing.store.getAll()).map((other) => other.copy ?? 0);
        Object.assign(next, { key: newKey(), copy: Math.max(...copies) + 1, history: undefined });
      }
      await writing.store.put(next);
      return next;
    };
    return (await Promise.all([write(), writing.done]))[0];
  });
}

/** Puts a game among the deleted, or brings it back. */
export function markDeleted(key: string, deleted: boolean): Promise<void> {
  return games(async (db) => {
    const { store, done } = db.transaction("saves", "readwrite");
    const game = await store.get(key);
    await Promise.all([game && store.put({ ...game, deleted }), done]);
  });
}

export async function forgetGame(key: string): Promise<void> {
  await games((db) => db.delete("saves", key));
  await forgetEarlier(key);
}

export const earlierState = (key: string, n: number): Promise<Kept | undefined> => more((db) => db.get("earlier", [key, n]));

/** Keeps an earlier state of a game under a number, and drops those before another. */
export function keepEarlier(game: Kept, n: number, first: number): Promise<unknown> {
  return more((db) => {
    const { store, done } = db.transaction("earlier", "readwrite");
    const stale = IDBKeyRange.bound([game.key], [game.key, first], false, true);
    return Promise.all([done, store.delete(stale), (async () => store.put(game, [game.key, n]))()]);
  });
}

/** Drops the earlier states of one game, or of all. */
export const forgetEarlier = (key?: string): Promise<void> => more((db) => (key ? db.delete("earlier", under(key)) : db.clear("earlier")));

export const keptZip = (checksum: string): Promise<string | undefined> => more((db) => db.get("zips", checksum));
export const keepZip = (checksum: string, zip: string): Promise<string> => more((db) => db.put("zips", zip, checksum));

export const sharedPacks = (): Promise<KeptPack[]> => games((db) => db.getAll("packs"));
export const addedPacks = (site: string): Promise<KeptPack[]> => more((db) => db.getAll("added", under(site)));
export const keepPack = (site: string, pack: KeptPack): Promise<unknown> => more((db) => db.put("added", pack, [site, pack.id]));

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
