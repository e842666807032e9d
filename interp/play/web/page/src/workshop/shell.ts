// Fills in the empty pages that the workshop carries, with its own engine and pictures.
import type { Offer, Site } from "../protocol";

const templateIn = (page: Document, id: string) => page.querySelector<HTMLTemplateElement>(`template#${id}`)?.content;

/** Gives a page the engine, the pictures and the licences of another. */
export function lendRuntime(from: Document, to: Document): void {
  for (const id of ["engine", "icons", "notices"]) templateIn(to, id)?.replaceChildren(templateIn(from, id)?.textContent ?? "");
}

/** Returns a page that plays some packs by itself, as `norn publish` would write it. */
export function gamePage(shell: string, offer: Offer, runtime: string): string {
  const page = new DOMParser().parseFromString(shell, "text/html");
  const site: Site = { ...offer, installs: false, runtime };
  lendRuntime(document, page);
  page.title = offer.title;
  page.documentElement.lang = offer.words.language;
  page.querySelector("h1")?.replaceChildren(offer.title);
  page.querySelector("#site")?.replaceChildren(JSON.stringify(site).replaceAll("<", "\\u003c"));
  return `<!DOCTYPE html>\n${page.documentElement.outerHTML}\n`;
}
