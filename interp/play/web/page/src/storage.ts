import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameEvent, Pack, Save } from "./protocol";

/** A game as the browser keeps it, with the end of its story. Its revision counts its writes. */
export interface Kept extends Save {
  key: string;
  revision: number;
  played: number;
  name: string;
  story: GameEvent[];
}

export interface KeptPack extends Pack {
  zip: string;
}

interface Shelves extends DBSchema {
  saves: { key: string; value: Kept; indexes: { revision: [string, number] } };
  packs: { key: string; value: KeptPack };
}

let opened: Promise<IDBPDatabase<Shelves>> | undefined;

/** Each use opens it afresh after a failure, since a browser may close it at any time. */
async function using<T>(work: (db: IDBPDatabase<Shelves>) => Promise<T>): Promise<T> {
  try {
    opened ??= openDB<Shelves>("norn", 1, {
      upgrade(db) {
        db.createObjectStore("saves", { keyPath: "key" }).createIndex("revision", ["key", "revision"]);
        db.createObjectStore("packs", { keyPath: "id" });
      },
    });
    return await work(await opened);
  } catch (error) {
    opened = undefined;
    throw error;
  }
}

export const newKey = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Lists the games, last played first. */
export const keptGames = async (): Promise<Kept[]> => (await using((db) => db.getAll("saves"))).sort((a, b) => b.played - a.played);
export const forgetGame = (key: string): Promise<void> => using((db) => db.delete("saves", key));
export const keptPacks = (): Promise<KeptPack[]> => using((db) => db.getAll("packs"));
export const keepPack = (pack: KeptPack): Promise<string> => using((db) => db.put("packs", pack));

/** Writes the next revision of a game, and returns it. If another tab has written since, it goes under a new key. */
export function keepGame(game: Kept): Promise<Kept> {
  return using(async (db) => {
    const writing = db.transaction("saves", "readwrite");
    const write = async () => {
      const later = IDBKeyRange.bound([game.key, game.revision + 1], [game.key, Infinity]);
      const key = (await writing.store.index("revision").count(later)) > 0 ? newKey() : game.key;
      const next = { ...game, key, revision: game.revision + 1, played: Date.now() };
      await writing.store.put(next);
      return next;
    };
    return (await Promise.all([write(), writing.done]))[0];
  });
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
