// Reads the JSON Schema of packs as the shapes that forms and completion work with.
import { isTable, type Path, type Value } from "./toml";

/** The part of JSON Schema that Norn writes. */
export interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string[];
  enum?: string[];
  examples?: string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  definitions?: Record<string, Schema>;
  "x-ids"?: string[];
  "x-keys"?: string[];
  "x-usual"?: string;
}

/** A table with fixed keys. A lone value may stand for it, as its key `short`. */
export type Fields = { is: "fields"; name: string; fields: Record<string, Schema>; short?: string };
/** A table whose keys are the author's: rows, choices, exits and so on. */
export type Keyed = { is: "keyed"; rows: boolean; keys?: string[]; value: Schema };
export type Shape = Fields | Keyed | { is: "list"; item: Schema } | { is: "word"; schema: Schema };

export let rootSchema: Schema = {};

export function setSchema(schema: Schema): void {
  rootSchema = schema;
}

/** Returns the shape of a value. Where the schema is silent, the value itself shows it. */
export function shapeOf(schema: Schema, value?: Value): Shape {
  const [first, second] = schema.anyOf ?? [];
  if (first?.items) return { is: "list", item: first.items };
  const name = (first ?? schema).$ref?.split("/").at(-1);
  if (name) return { is: "fields", name, fields: rootSchema.definitions?.[name]?.properties ?? {}, short: second?.["x-keys"]?.[0] };
  if (schema.properties) return { is: "fields", name: "", fields: schema.properties };
  const inner = schema.additionalProperties;
  if (inner) return { is: "keyed", rows: schema.title === "rows", keys: schema["x-keys"], value: inner };
  if (isTable(value)) return { is: "keyed", rows: false, value: {} };
  return Array.isArray(value) ? { is: "list", item: {} } : { is: "word", schema };
}

/** Returns the schema of what lies under a key. A list is passed through, as TOML lets a lone value stand for one. */
export function schemaUnder(schema: Schema, step: string | number): Schema {
  const shape = shapeOf(schema);
  if (shape.is === "list")
    return ["add", "remove"].includes(String(step)) && !("add" in fieldsOf(shape.item)) ? schema : inList(shape.item, step);
  if (shape.is === "keyed") return shape.value;
  return (shape.is === "fields" && Object.hasOwn(shape.fields, step) && shape.fields[step]) || {};
}

const inList = (item: Schema, step: string | number): Schema => (typeof step === "number" ? item : schemaUnder(item, step));

export const schemaAt = (path: Path): Schema => path.reduce(schemaUnder, rootSchema);

/** Returns the keys of a table, or of the tables of a list. */
export function fieldsOf(schema: Schema): Record<string, Schema> {
  const shape = shapeOf(schema);
  return shape.is === "list" ? fieldsOf(shape.item) : shape.is === "fields" ? shape.fields : {};
}

/** Returns the schema of the single word that may be written for a value, if one may. */
export function wordOf(schema: Schema): Schema | undefined {
  const shape = shapeOf(schema);
  if (shape.is === "list") return wordOf(shape.item);
  if (shape.is === "keyed") return shape.rows ? wordOf(shape.value) : undefined;
  return shape.is === "word" ? schema : shape.short ? wordOf(shape.fields[shape.short] ?? {}) : undefined;
}

/** Returns a key's description without its Markdown. */
export const helpOf = (schema: Schema): string => (schema.description ?? "").replace(/\[([^\]]+)\]\([^)]*\)/g, "$1").replaceAll("`", "");
