// Finds the parts of a pack in its files as they are written, so that a pack with faults still has them.
import type { Fault, PackFile } from "../protocol";
import { type Files, inPack } from "./files";
import { type Doc, isTable, type Path, pathAtLine, read, startsWith, type Table, type Value } from "./toml";

/** An entry, a room, a patch, or the pack's own title. */
export interface Part {
  /** Tells it from all the others, and `entry` names it to the engine. */
  key: string;
  entry: string;
  kind: string;
  id: string;
  name: string;
  patch: boolean;
  file: string;
  path: Path;
  value: Table;
  /** The id of a room's dungeon. */
  within?: string;
  /** Set if the entry is chiefly written elsewhere in the pack, and this only goes on with it or patches it. */
  main?: Part;
}

/** A fault, with the value and the part that its line belongs to. */
export type Placed = Fault & { path: Path; part?: Part };

export const manifest = "pack.toml";

/** A longer file is edited only as text, since reading it at each key would be felt. */
const longestForForms = 200_000;

const docs = new WeakMap<PackFile, Doc | undefined>();

export function docOf(file: PackFile | undefined): Doc | undefined {
  if (file?.text === undefined || file.text.length > longestForForms) return undefined;
  if (!docs.has(file)) docs.set(file, read(file.text));
  return docs.get(file);
}

/** Returns a file with the text of a doc, which need not be read again. */
export function fileOf(doc: Doc): PackFile {
  const file = { text: doc.text };
  docs.set(file, doc);
  return file;
}

export const holdsEntries = (path: string): boolean =>
  inPack(path) && /\.toml$/i.test(path) && !/^cases\/|(^|\/)[.~]|^__MACOSX/i.test(path);

export const titleOf = (id: string): string => id.replaceAll(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());

const tablesIn = (value: Value | undefined): [string, Table][] =>
  isTable(value) ? [...value].filter((pair): pair is [string, Table] => isTable(pair[1])) : [];

function partsIn(file: string, root: Table): Part[] {
  const parts: Part[] = [];
  const add = (path: string[], value: Table, kind: string, entry: string, within?: string) => {
    const id = path.at(-1) ?? "";
    const name = String(value.get("name") || titleOf(id));
    parts.push({ key: `${file} ${path.join(".")}`, entry, kind, id, name, patch: path[0] === "patch", file, path, value, within });
  };
  const addAll = (under: string[], kinds: [string, Table][]) => {
    for (const [kind, entries] of kinds) {
      for (const [id, entry] of tablesIn(entries)) {
        const path = [...under, kind, id];
        add(path, entry, kind, `${kind}.${id}`);
        for (const [room, value] of tablesIn(entry.get("rooms"))) add([...path, "rooms", room], value, "room", `${kind}.${id}.${room}`, id);
      }
    }
  };
  if (file === manifest) add([], root, "pack", "");
  else {
    addAll(
      [],
      tablesIn(root).filter(([kind]) => kind !== "patch"),
    );
    addAll(["patch"], tablesIn(root.get("patch")));
  }
  return parts;
}

/** Lists the parts of a pack. A file that is not TOML at the moment keeps those that it had `before`. */
export function partsOf(files: Files, before: Part[]): Part[] {
  const parts = [...files.keys()]
    .filter(holdsEntries)
    .sort()
    .flatMap((file) => {
      const doc = docOf(files.get(file));
      return doc ? partsIn(file, doc.root) : before.filter((part) => part.file === file).map((part) => ({ ...part, main: undefined }));
    });
  const weight = (part: Part) => (part.patch ? 0 : 1 + [...part.value.values()].filter((value) => !isTable(value)).length);
  for (const pieces of Map.groupBy(parts, (part) => part.entry).values()) {
    const [main, ...rest] = pieces.toSorted((a, b) => weight(b) - weight(a));
    for (const piece of rest) Object.assign(piece, { main, name: main?.name });
  }
  return parts;
}

export function place(fault: Fault, files: Files, parts: Part[]): Placed {
  const doc = /\.toml$/i.test(fault.file) ? docOf(files.get(fault.file)) : undefined;
  const path = doc ? pathAtLine(doc, fault.line) : [];
  return { ...fault, path, part: parts.findLast((part) => part.file === fault.file && startsWith(path, part.path)) };
}
