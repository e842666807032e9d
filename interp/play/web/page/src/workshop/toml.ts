// Reads TOML so that each value can be found again in the text.
import { type AST, parseTOML } from "toml-eslint-parser";

/** A table keeps its keys in the order written, which an object would not. */
export type Table = Map<string, Value>;
export type Value = string | number | boolean | Value[] | Table;

/** The keys and the places in lists that lead to a value. */
export type Path = readonly (string | number)[];

/** Where a value is written. `whole` includes its key. */
export interface Slot {
  path: Path;
  node: AST.TOMLContentNode | AST.TOMLTable;
  whole: AST.TOMLContentNode | AST.TOMLTable | AST.TOMLKeyValue;
}

export interface Doc {
  text: string;
  root: Table;
  /** In the order written. */
  slots: Slot[];
}

export const isTable = (value: Value | undefined): value is Table => value instanceof Map;

export const startsWith = (path: Path, prefix: Path): boolean => prefix.every((step, i) => step === path[i]);

export const table = (fields: Record<string, Value>): Table => new Map(Object.entries(fields));

export function valueAt(value: Value | undefined, path: Path): Value | undefined {
  for (const step of path) {
    if (isTable(value)) value = value.get(String(step));
    else value = Array.isArray(value) ? value[Number(step)] : undefined;
  }
  return value;
}

/** Returns the items of a list, or a lone value as a list of one. */
export const each = (value: Value | undefined): Value[] => (Array.isArray(value) ? value : value === undefined ? [] : [value]);

/** Returns nothing if the text is not TOML. */
export function read(text: string): Doc | undefined {
  const doc: Doc = { text, root: new Map(), slots: [] };
  try {
    for (const item of parseTOML(text, { tomlVersion: "1.1" }).body[0].body) {
      if (item.type === "TOMLKeyValue") {
        readPair(doc, [], item);
        continue;
      }
      doc.slots.push({ path: item.resolvedKey, node: item, whole: item });
      put(doc.root, item.resolvedKey, valueAt(doc.root, item.resolvedKey) ?? new Map());
      for (const pair of item.body) readPair(doc, item.resolvedKey, pair);
    }
  } catch {
    return undefined;
  }
  return doc;
}

function readPair(doc: Doc, under: Path, pair: AST.TOMLKeyValue): void {
  const keys = pair.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
  readValue(doc, { path: [...under, ...keys], node: pair.value, whole: pair }, pair.value);
}

function readValue(doc: Doc, slot: Slot, node: AST.TOMLContentNode): void {
  doc.slots.push(slot);
  if (node.type === "TOMLInlineTable") {
    put(doc.root, slot.path, new Map());
    for (const pair of node.body) readPair(doc, slot.path, pair);
  } else if (node.type === "TOMLArray") {
    put(doc.root, slot.path, []);
    for (const [i, item] of node.elements.entries()) readValue(doc, { path: [...slot.path, i], node: item, whole: item }, item);
  } else {
    put(doc.root, slot.path, node.value instanceof Date ? doc.text.slice(...node.range) : node.value);
  }
}

/** Sets a value, and makes whatever tables and lists lead to it. */
function put(holder: Value, [step, ...rest]: Path, value: Value): void {
  if (step === undefined) return;
  const inner = rest.length === 0 ? value : (valueAt(holder, [step]) ?? (typeof rest[0] === "number" ? [] : new Map()));
  if (isTable(holder)) holder.set(String(step), inner);
  else if (Array.isArray(holder)) holder[Number(step)] = inner;
  put(inner, rest, value);
}

/** Returns the path of what begins on a line, or else of what runs over it. */
export function pathAtLine(doc: Doc, line: number): Path {
  const begins = doc.slots.find(({ whole }) => whole.loc.start.line === line);
  return (begins ?? doc.slots.findLast(({ whole }) => whole.loc.start.line < line && line <= whole.loc.end.line))?.path ?? [];
}

export const lineOfPath = (doc: Doc, path: Path): number =>
  doc.slots.find((slot) => startsWith(slot.path, path))?.whole.loc.start.line ?? 1;
