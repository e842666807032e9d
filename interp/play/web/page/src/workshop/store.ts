// What the browser keeps of the workshop: each draft, its files, and the steps that undo goes back through.
import type { DBSchema } from "idb";
import type { PackFile } from "../protocol";
import { connect, newKey, under } from "../storage";
import type { Files } from "./files";

/** A pack that is being written. */
export interface Cover {
  key: string;
  name: string;
  /** The folder of its zip that holds the pack. */
  folder: string;
  /** Counts its writes. */
  revision: number;
  changed: number;
  /** Set from a change until it has been taken away as a zip. */
  onlyHere: boolean;
  /** The name of the zip that it began as. */
  zip?: string;
  /** Set if it was parted from a draft that another tab had changed. */
  copy?: boolean;
  deleted?: boolean;
}

/** One change that can be undone: what some paths held before it, if anything. */
export interface Step {
  n: number;
  before: [string, PackFile | undefined][];
}

export interface Contents {
  files: Files;
  steps: readonly Step[];
}

interface Drafts extends DBSchema {
  covers: { key: string; value: Cover };
  /** By draft and path. */
  files: { key: [string, string]; value: [string, PackFile] };
  /** By draft and number. */
  steps: { key: [string, number]; value: Step };
}

const drafts = connect<Drafts>("norn-workshop", (db) => {
  db.createObjectStore("covers", { keyPath: "key" });
  db.createObjectStore("files");
  db.createObjectStore("steps");
});

const stores = ["covers", "files", "steps"] as const;

export const nothingKept: Contents = { files: new Map(), steps: [] };

/** Lists the drafts, last changed first. */
export const keptCovers = async (): Promise<Cover[]> => (await drafts((db) => db.getAll("covers"))).sort((a, b) => b.changed - a.changed);

export const keptDraft = (key: string): Promise<(Contents & { cover: Cover }) | undefined> =>
  drafts(async (db) => {
    const reading = db.transaction(stores);
    const [cover, files, steps] = await Promise.all([
      reading.objectStore("covers").get(key),
      reading.objectStore("files").getAll(under(key)),
      reading.objectStore("steps").getAll(under(key)),
    ]);
    return cover && { cover, files: new Map(files), steps };
  });

/** Writes what has changed since a draft was `kept`, and returns its cover. If another tab has written since, it is kept whole as a copy. */
export function keepDraft(cover: Cover, now: Contents, kept: Contents): Promise<Cover> {
  return drafts(async (db) => {
    const writing = db.transaction(stores, "readwrite");
    const [covers, files, steps] = [writing.objectStore("covers"), writing.objectStore("files"), writing.objectStore("steps")];
    const write = async () => {
      const stored = (await covers.get(cover.key))?.revision;
      const next = { ...cover, revision: cover.revision + 1, deleted: false };
      if (stored !== undefined && stored !== cover.revision) Object.assign(next, { key: newKey(), copy: true });
      const old = stored === cover.revision ? kept : nothingKept;
      const writes: Promise<unknown>[] = [covers.put(next)];
      for (const path of old.files.keys()) if (!now.files.has(path)) writes.push(files.delete([next.key, path]));
      for (const [path, file] of now.files) if (old.files.get(path) !== file) writes.push(files.put([path, file], [next.key, path]));
      for (const step of old.steps) if (!now.steps.includes(step)) writes.push(steps.delete([next.key, step.n]));
      for (const step of now.steps) if (!old.steps.includes(step)) writes.push(steps.put(step, [next.key, step.n]));
      await Promise.all(writes);
      return next;
    };
    return (await Promise.all([write(), writing.done]))[0];
  });
}

/** Puts a draft among the deleted, or brings it back. */
export const markDeleted = (key: string, deleted: boolean): Promise<unknown> =>
  drafts(async (db) => {
    const { store, done } = db.transaction("covers", "readwrite");
    const cover = await store.get(key);
    return Promise.all([cover && store.put({ ...cover, deleted }), done]);
  });

export const eraseDraft = (key: string): Promise<unknown> =>
  drafts((db) => {
    const erasing = db.transaction(stores, "readwrite");
    return Promise.all([erasing.done, ...stores.map((name) => erasing.objectStore(name).delete(name === "covers" ? key : under(key)))]);
  });
