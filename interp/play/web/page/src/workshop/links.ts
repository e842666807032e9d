// Finds what each part leads to, by where the schema says that ids stand.
import type { Part } from "./parts";
import { type Schema, schemaAt, schemaUnder, wordOf } from "./schema";
import { isTable, type Path, type Table, type Value } from "./toml";

export interface Reference {
  id: string;
  kinds: string[];
  /** Where it is written, from the top of its file. */
  path: Path;
}

const found = new WeakMap<Table, Reference[]>();

/** Lists the entries and rooms that a part names, but for those that it only asks about. */
export function referencesOf(part: Part): Reference[] {
  const all = found.get(part.value) ?? [...walk(part.value, schemaAt(part.path), part.path)];
  found.set(part.value, all);
  return all;
}

function* walk(value: Value, schema: Schema, path: Path): Generator<Reference> {
  const kinds = typeof value === "string" && wordOf(schema)?.["x-ids"];
  if (kinds) yield { id: value, kinds, path };
  if (!isTable(value) && !Array.isArray(value)) return;
  for (const [step, inner] of value.entries()) {
    if (!["when", "unless", "goal", "rooms", "remove"].includes(String(step)))
      yield* walk(inner, schemaUnder(schema, step), [...path, step]);
  }
}
