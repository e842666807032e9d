// What a new part begins as, and how it is joined to the rest.
import type { Listed } from "../protocol";
import type { Desk, Edit } from "./desk";
import type { Part } from "./parts";
import { withKey, withValue } from "./rewrite";
import { schemaAt } from "./schema";
import { each, isTable, type Path, type Table, table, type Value, valueAt } from "./toml";

/** The kinds that have a button of their own, with what an author would call them. */
export const usualKinds: Record<string, string> = {
  monster: "monster",
  region: "region",
  dungeon: "adventure",
  room: "room",
  event: "event",
  item: "item",
  table: "table",
};

export const nounOf = (kind: string): string => usualKinds[kind] ?? kind;

export const pluralOf = (kind: string): string => `${nounOf(kind).replace(/s$/, "se")}s`;

/** Makes an id of a name, which none of some ids is. */
export function idOf(name: string, taken: string[], otherwise: string): string {
  const words =
    name
      .normalize("NFKD")
      .toLowerCase()
      .replaceAll(/\p{M}|['’]/gu, "")
      .match(/[a-z0-9]+/g) ?? [];
  const stem = words
    .slice(0, 5)
    .join("-")
    .replace(/^(?![a-z])/, `${otherwise}-`)
    .replace(/-$/, "");
  let id = stem;
  for (let n = 2; taken.includes(id); n++) id = `${stem}-${n}`;
  return id;
}

export const freeID = (desk: Desk, name: string, kind: string): string =>
  idOf(name, [...desk.parts, ...desk.others].map(({ id }) => id).concat("reroll"), kind);

function fieldsOfNew(desk: Desk, kind: string): Record<string, Value> {
  const [first = "", second = first, third = first] = desk.others.filter((one) => one.kind === "monster").map(({ id }) => id);
  const rows = table({ "1-2": first, "3-4": second, "5-6": third });
  const own = desk.parts.findLast((part) => part.kind === "region" && !part.patch && !part.main);
  const region = (kind === "dungeon" ? own?.id : undefined) ?? desk.report?.region;
  const choices = table({ "go-on": table({ text: "Go on" }), "turn-back": table({ text: "Turn back" }) });
  const begun: Record<string, Record<string, Value>> = {
    monster: { count: "1d6", level: 3, reactions: new Map(Object.entries({ "1": "flee", "2-6": "fight" })) },
    region: { land: region ? [region] : [], roll: "1d6", rows },
    table: { roll: "1d6", rows },
    dungeon: { ...(region && { region }), rooms: table({ entrance: table({ name: "The entrance" }) }) },
    event: { choices },
    item: { kind: "supply" },
    class: { life: "4 + level" },
  };
  // A kind that the game has declared has no schema, so it begins with the fields of one that the pack has.
  const fellow = schemaAt([kind]).description ? undefined : desk.parts.find((part) => part.kind === kind && !part.patch);
  return begun[kind] ?? Object.fromEntries([...(fellow?.value ?? [])].filter(([key]) => key !== "name"));
}

/** Returns the id of a new entry or room, and the edit that writes it. A room needs its dungeon. */
export function make(desk: Desk, kind: string, name: string, dungeon?: string): { id: string; entry: string; edit: Edit } {
  const id = freeID(desk, name, kind);
  const fields = table({ name, ...fieldsOfNew(desk, kind) });
  const home = desk.parts.find((part) => part.kind === "dungeon" && part.id === dungeon && !part.main);
  if (kind === "room" && home)
    return { id, entry: `${home.entry}.${id}`, edit: [home.file, (doc) => withValue(doc, [...home.path, "rooms", id], fields)] };
  const file = `${pluralOf(kind)}.toml`;
  return { id, entry: `${kind}.${id}`, edit: [file, (doc) => withValue(doc, [kind, id], fields)] };
}

/** Returns the edit that gives a room an exit to another, on the first side that has none. */
export function exitTo(desk: Desk, from: Part, to: string): Edit[] {
  const sides = schemaAt(["dungeon", "", "rooms", "", "exits"])["x-keys"] ?? [];
  const opposite = (side: string) => {
    const at = sides.indexOf(side);
    return sides[at < 4 ? (at + 2) % 4 : 9 - at];
  };
  const exitsOf = (room: Part) => [...((room.value.get("exits") as Table | undefined) ?? [])];
  const leadsHere = (exit: Value) => (isTable(exit) ? exit.get("to") : exit) === from.id;
  const taken = desk.parts
    .filter((room) => room.within === from.within && isTable(room.value.get("exits")))
    .flatMap((room) => exitsOf(room).map(([side, exits]) => (room === from ? side : each(exits).some(leadsHere) && opposite(side))));
  const side = sides.find((one) => !taken.includes(one));
  return side ? [[from.file, (doc) => withValue(doc, [...from.path, "exits", side], to)]] : [];
}

/** Returns the edits that add a row. It takes a gap if there is one, and else half of the widest row. */
export function rowFor(file: string, path: Path, rows: Table, result: Value, gap?: string): Edit[] {
  const add = (rolls: string): Edit => [file, (doc) => withValue(doc, [...path, rolls], result)];
  if (gap) return [add(gap)];
  const spans = [...rows.keys()].map((key) => ({ key, ends: (/^(\d+)-(\d+)$/.exec(key) ?? []).slice(1).map(Number) }));
  const width = ({ ends: [low = 0, high = 0] }: (typeof spans)[number]) => high - low;
  const widest = spans.toSorted((a, b) => width(a) - width(b)).at(-1);
  const [low = 0, high = 0] = widest?.ends ?? [];
  if (!widest || low >= high) return [];
  const middle = Math.floor((low + high) / 2);
  const rolls = (from: number, to: number) => (from === to ? `${from}` : `${from}-${to}`);
  return [[file, (doc) => withKey(doc, [...path, widest.key], rolls(low, middle))], add(rolls(middle + 1, high))];
}

/** Returns the edit that has some rolls of a region or a table give a part too. */
export function shareRolls(desk: Desk, part: Part, holder: Listed, rolls: string): Edit {
  const own = desk.parts.find((one) => one.kind === holder.kind && one.id === holder.id && !one.main);
  const path = [...(own?.path ?? ["patch", holder.kind, holder.id]), "rows", rolls, ...(own && !own.patch ? [] : ["add"])];
  return [own?.file ?? part.file, (doc) => withValue(doc, path, [...each(valueAt(doc.root, path)), part.id])];
}
