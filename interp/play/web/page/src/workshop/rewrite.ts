// Changes one value in the text of a TOML file. All else stays as its author wrote it, with its comments and its order.
import type { AST } from "toml-eslint-parser";
import { type Doc, isTable, type Path, read, type Slot, startsWith, type Table, type Value, valueAt } from "./toml";

const splice = (text: string, from: number, to: number, put = ""): string => text.slice(0, from) + put + text.slice(to);

const quoted = (text: string): string => JSON.stringify(text.toWellFormed()).replaceAll("\x7f", "\\u007f");

export const writeKey = (key: string | number): string => (/^[\w-]+$/.test(String(key)) ? String(key) : quoted(String(key)));

const writePath = (path: Path): string => path.map(writeKey).join(".");

function write(value: Value): string {
  if (isTable(value)) return value.size === 0 ? "{}" : `{ ${[...value].map(([key, inner]) => writePair([key], inner)).join(", ")} }`;
  if (Array.isArray(value)) return `[${value.map(write).join(", ")}]`;
  if (typeof value !== "string") return String(value);
  const lines = value.split("\n").map((line) => quoted(line).slice(1, -1));
  return lines.length > 1 ? `"""\n${lines.join("\n")}"""` : quoted(value);
}

const writePair = (path: Path, value: Value): string => `${writePath(path)} = ${write(value)}`;

/** Writes a table under a heading. Its rows, rooms and choices get headings of their own. */
function writeTable(path: Path, fields: Table): string {
  const holdsTables = (value: Value) => isTable(value) && value.size > 0 && [...value.values()].every(isTable);
  let [pairs, inner] = ["", ""];
  for (const [key, value] of fields) {
    if (isTable(value) && key === "rows") inner += writeTable([...path, key], value);
    else if (isTable(value) && holdsTables(value)) for (const [id, one] of value) inner += writeTable([...path, key, id], one as Table);
    else pairs += `${writePair([key], value)}\n`;
  }
  return `\n[${writePath(path)}]\n${pairs}${inner}`;
}

/** Returns the place after the line that has an offset. */
const afterLine = (text: string, offset: number): number => text.indexOf("\n", offset) + 1 || text.length;

function insertLines(text: string, after: number, lines: string): string {
  const at = afterLine(text, after);
  const begun = at === 0 || text[at - 1] === "\n";
  return splice(text, at, at, at === 0 ? lines.trimStart() : begun ? lines : `\n${lines}`);
}

const isHeading = (slot: Slot): boolean => slot.node.type === "TOMLTable";

/** Returns the text with a value at a path. */
export function withValue(doc: Doc, path: Path, value: Value): string {
  const exact = doc.slots.find((slot) => slot.path.length === path.length && startsWith(slot.path, path));
  if (exact && !isHeading(exact)) return splice(doc.text, ...exact.node.range, write(value));
  if (valueAt(doc.root, path) !== undefined) return withValue(reread(without(doc, path)), path, value);
  const holders = doc.slots.filter((slot) => startsWith(path, slot.path));
  const holder = holders.toSorted((a, b) => a.path.length - b.path.length).at(-1);
  if (holder && !isHeading(holder)) return withInline(doc.text, holder, path, value);
  return withUnderHeading(doc, holder, path, value);
}

function withInline(text: string, { node, path: own }: Slot, path: Path, value: Value): string {
  const rest = path.slice(own.length);
  if (node.type !== "TOMLArray" && node.type !== "TOMLInlineTable") throw new Error(`${writePath(own)} is a single value`);
  const [items, added] = node.type === "TOMLArray" ? [node.elements, write(value)] : [node.body, writePair(rest, value)];
  const last = items.at(-1);
  if (last) return splice(text, last.range[1], last.range[1], `, ${added}`);
  return splice(text, ...node.range, node.type === "TOMLArray" ? `[${added}]` : `{ ${added} }`);
}

/** Adds a line under the nearest heading, or a new heading where that is how the value's fellows are written. */
function withUnderHeading(doc: Doc, holder: Slot | undefined, path: Path, value: Value): string {
  const { text } = doc;
  const parent = path.slice(0, -1);
  const depth = holder?.path.length ?? 0;
  const pairs = doc.slots.filter(({ whole }) => whole.type === "TOMLKeyValue" && ownerOf(whole.parent) === holder?.node);
  const kin = pairs.filter((pair) => pair.path[depth] === path[depth]);
  const fellow = doc.slots.findLast((slot) => isHeading(slot) && slot.path.length >= path.length && startsWith(slot.path, parent));
  const end = fellow && path.length > 2 ? fellow.node.range[1] : text.length;
  if (typeof path.at(-1) === "number" && isTable(value)) return insertLines(text, end, writeTable(parent, value).replace(/\[.*\]/, "[$&]"));
  const nestsDeeper = fellow !== undefined && parent.length > depth;
  if (isTable(value) && kin.length === 0 && (nestsDeeper || !holder)) return insertLines(text, end, writeTable(path, value));
  if (!holder && parent.length > 0 && kin.length === 0)
    return insertLines(text, end, writeTable(parent, new Map([[String(path.at(-1)), value]])));
  const line = `${writePair(path.slice(depth), value)}\n`;
  const after = (kin.at(-1) ?? pairs.at(-1) ?? holder)?.whole;
  return after ? insertLines(text, after.range[1], line) : line + text;
}

const ownerOf = (node: AST.TOMLNode): AST.TOMLNode | undefined => (node.type === "TOMLTopLevelTable" ? undefined : node);

/** Returns the text without whatever is at a path. */
export function without(doc: Doc, path: Path): string {
  const under = doc.slots.filter((slot) => startsWith(slot.path, path));
  const nodes = new Set<AST.TOMLNode>(under.map((slot) => slot.node));
  const outermost = under.filter(({ whole }) => !nodes.has(whole.parent));
  const last = outermost.at(-1);
  if (!last) return doc.text;
  const text = cut(doc.text, last.whole);
  return outermost.length > 1 ? without(reread(text), path) : text;
}

function cut(text: string, { range: [from, to], parent, type }: Slot["whole"]): string {
  if (parent.type !== "TOMLArray" && parent.type !== "TOMLInlineTable") {
    const start = text.lastIndexOf("\n", from - 1) + 1;
    const blank = type === "TOMLTable" && text.slice(0, start).endsWith("\n\n");
    return splice(text, from === 0 ? 0 : start - Number(blank), afterLine(text, to));
  }
  const comma = /^\s*, ?/.exec(text.slice(to));
  if (comma) return splice(text, from, to + comma[0].length);
  return splice(text, from - (/, *$/.exec(text.slice(parent.range[0], from))?.[0].length ?? 0), to);
}

/** Returns the text with another key in place of the last of a path. */
export function withKey(doc: Doc, path: Path, key: string): string {
  let { text } = doc;
  for (const { path: own, whole } of doc.slots.toReversed()) {
    if (!startsWith(own, path) || !("key" in whole)) continue;
    const steps = own.slice(path.length).filter((step) => typeof step === "string").length;
    const written = whole.key.keys.at(-1 - steps);
    if (written) text = splice(text, ...written.range, writeKey(key));
  }
  return text;
}

function reread(text: string): Doc {
  const doc = read(text);
  if (!doc) throw new Error("the file would no longer be TOML");
  return doc;
}
