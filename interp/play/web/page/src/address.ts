// Which page this is, among all that share the browser's storage, and which game its tab shows.
import type { Site } from "./protocol";
import type { Kept } from "./storage";

export const fromFile = location.protocol === "file:";

/** The page's address, the same with or without index.html. */
export const address = location.pathname.replace(/index\.html?$/, "");

/** What a page offers, by which a file is known after it has been moved. */
export const editionOf = (site: Site): string => [site.title, ...site.packs.map((pack) => pack.id)].join(" ");

/** Reports whether a game belongs to this page. One from the first release does if the page could have begun it. */
export function belongs(game: Kept, site: Site): boolean {
  if (game.site !== undefined) return game.site === address || (fromFile && game.edition === editionOf(site));
  const own = site.start.packs ?? [];
  const offersIt = site.packs.length > own.length + 1 || site.start.game === game.game;
  return offersIt && (own.length === 0 || own.some((id) => game.packs.includes(id)));
}

/** The seed that the address asks for, as it was typed. */
export const askedSeed = new URLSearchParams(location.search).get("seed");

export const isSeed = (typed: string): boolean => /^\d{1,20}$/.test(typed) && BigInt(typed) < 2n ** 64n;

const tabKey = `norn ${address} ${askedSeed}`;

/** Returns the key of the game that this tab showed before it was reloaded. */
export function tabsGame(): string | null {
  try {
    return sessionStorage.getItem(tabKey);
  } catch {
    return null;
  }
}

export function setTabsGame(key: string): void {
  try {
    sessionStorage.setItem(tabKey, key);
  } catch {
    // With no storage there is no game to come back to.
  }
}
