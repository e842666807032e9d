// What the editor offers and explains at a place in TOML or in Lua.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Desk } from "./desk";
import { pictureNames } from "./pictures";
import { fieldsOf, helpOf, schemaAt, shapeOf, wordOf } from "./schema";

/** A place in TOML: the keys that lead to it, and whether a value stands there, or else a key. */
interface Place {
  path: string[];
  inValue: boolean;
}

const token = /"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*|[\w-]+|\S|\n/g;

/** Works out the place at the end of some TOML, which is being typed and so cannot be parsed. */
export function placeAfter(text: string): Place {
  let heading: string[] = [];
  let inHeading = false;
  let place: Place = { path: [], inValue: false };
  const open: Place[] = [];
  for (const [word] of text.matchAll(token)) {
    const outer = open.at(-1);
    if (word === "\n" && !outer) [place, inHeading] = [{ path: heading, inValue: false }, false];
    else if (word === "[" && !place.inValue) [place, inHeading] = [{ path: [], inValue: false }, true];
    else if (word === "]" && inHeading) heading = place.path;
    else if (word === "[" || word === "{") {
      place = { path: place.path, inValue: word === "[" };
      open.push(place);
    } else if (word === "]" || word === "}") place = { path: open.pop()?.path ?? heading, inValue: true };
    else if (word === "," && outer) place = outer;
    else if (word === "=") place = { ...place, inValue: true };
    else if (!place.inValue && /^[\w"'-]/.test(word)) place = { ...place, path: [...place.path, word.replaceAll(/["']/g, "")] };
  }
  return place;
}

/** Lists what could be written at the end of some text. */
export type Offers = (desk: Desk, before: string) => Completion[];

export const offersInTOML: Offers = (desk, before) => {
  if (/^[^"'\n]*#[^\n]*$/.test(before.slice(before.lastIndexOf("\n") + 1))) return [];
  const { path, inValue } = placeAfter(before);
  const schema = schemaAt(path);
  const entries = (kinds: string[]) =>
    desk.entries(kinds, path.at(path[0] === "patch" ? 2 : 1)).map(({ id, name }) => ({ label: id, detail: name }));
  if (!inValue) {
    const shape = shapeOf(schema);
    if (path.length === 2 && path[0] === "patch") return entries(path.slice(1));
    if (shape.is === "keyed") return (shape.keys ?? []).map((label) => ({ label }));
    return Object.entries(fieldsOf(schema)).map(([label, field]) => ({
      label,
      type: "property",
      detail: wordOf(field)?.title,
      info: helpOf(field),
    }));
  }
  const word = wordOf(schema) ?? {};
  const words = word.title === "icon" ? pictureNames() : (word.enum ?? word.examples ?? []);
  const named: Completion[] = [
    ...entries(path.at(-1) === "like" ? path.slice(0, 1) : (word["x-ids"] ?? [])),
    ...words.map((label) => ({ label })),
  ];
  if (word.type?.[0] === "boolean") return [{ label: "true" }, { label: "false" }];
  return /["']$/.test(before) ? named : named.map((one) => ({ ...one, apply: `"${one.label}"` }));
};

/** A receiver is taken for the class that it is named after, and any other is offered the members of every class. */
export const offersInLua: Offers = (desk, before) => {
  const [, defining, receiver = "", mark] = /(function\s+)?(\w+)([.:])$/.exec(before) ?? [];
  const { lua } = desk.site.workshop.kit;
  const members = lua.filter((name) => (defining ? name.class === "" : name.class !== "" && (mark === ":") === Boolean(name.method)));
  const own = members.filter((name) => name.class.toLowerCase() === (receiver === "self" ? "trait" : receiver));
  return (mark ? (own.length > 0 ? own : members) : []).map(({ name, signature, doc, method }) => ({
    label: name,
    type: method ? "method" : "property",
    detail: signature,
    info: doc.replaceAll("`", ""),
  }));
};

export const completing =
  (desk: Desk, offers: Offers, letters: RegExp) =>
  (context: CompletionContext): CompletionResult | null => {
    const from = context.matchBefore(letters)?.from ?? context.pos;
    const before = context.state.sliceDoc(0, from);
    const isBegun = from < context.pos || context.explicit || /[.:]$|[=[,] ?"$/.test(before);
    return isBegun ? { from, options: offers(desk, before), validFor: /^[\w-]*$/ } : null;
  };
