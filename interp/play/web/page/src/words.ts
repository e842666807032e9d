// Fills in the page's phrases. They come parsed from the engine, so a pack can change or translate them.
import type { Part, PhraseID, Words } from "./protocol";

type Slots = Record<string, string | number | undefined>;

let book: Words = { language: "en", phrases: {} };

export function setWords(given: Words): void {
  book = given;
  document.documentElement.lang = given.language;
}

/** Returns a phrase, filled in. */
export function words(id: PhraseID, slots: Slots = {}): string {
  const wording = book.phrases[id];
  return wording ? fill(wording.parts, slots, wording.language).text : id;
}

export const dateInWords = (time: number): string => new Date(time).toLocaleString(book.language);

/** `whole` is false if a slot outside an optional part was empty. */
function fill(parts: Part[], slots: Slots, language: string): { text: string; whole: boolean } {
  const pieces = parts.map(({ mark, text = "", capital, sides = [] }) => {
    const value = String(slots[text] ?? "");
    if (mark === "text") return { text, whole: true };
    if (mark === "slot") return { text: capital ? value.replace(/^./u, (first) => first.toUpperCase()) : value, whole: value !== "" };
    const side = mark === "plural" ? Math.min(pluralForm(Number(value), language), sides.length - 1) : 0;
    const inner = fill(sides[side] ?? [], slots, language);
    return mark === "optional" && !inner.whole ? { text: "", whole: true } : inner;
  });
  return { text: pieces.map((piece) => piece.text).join(""), whole: pieces.every((piece) => piece.whole) };
}

/** Returns which of a phrase's forms goes with a number. A phrase writes those that whole numbers can take, in this order. */
function pluralForm(count: number, language: string): number {
  const rules = new Intl.PluralRules(language);
  const taken = new Set(Array.from({ length: 120 }, (_, n) => rules.select(n)));
  const forms = (["zero", "one", "two", "few", "many", "other"] as const).filter((form) => taken.has(form));
  const form = forms.indexOf(rules.select(count));
  return form < 0 ? forms.length - 1 : form;
}
