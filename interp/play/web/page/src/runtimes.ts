// A site keeps each build of the engine for as long as a turn is under way in it, since another may have other rules.
import { belongs } from "./address";
import type { Site } from "./protocol";
import type { Kept } from "./storage";

const cachePrefix = `norn ${new URL(".", document.baseURI)} `;

/** Set while the service worker has been asked for an older page than the site's newest. */
const borrowed = new URLSearchParams(location.search).has("runtime");

const keptRuntimes = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(cachePrefix)).map((name) => name.slice(cachePrefix.length));

const hasWorker = (site: Site) => site.installs && !!navigator.serviceWorker && typeof caches !== "undefined";

/** Goes to the build of the page that a game should be played in, and reports whether that is another than this. */
export async function turnTo(game: Kept, site: Site): Promise<boolean> {
  if (!hasWorker(site)) return false;
  const wanted = game.mid_turn ? game.runtime : undefined;
  const url = new URL(location.href);
  if (wanted === site.runtime) return false;
  if (wanted && url.searchParams.get("runtime") !== wanted && (await keptRuntimes()).includes(wanted)) {
    url.searchParams.set("runtime", wanted);
  } else if (borrowed && !wanted) {
    url.searchParams.delete("runtime");
  } else {
    return false;
  }
  location.replace(url);
  return true;
}

/** Drops the older builds that no game is waiting on. */
export async function dropRuntimes(games: Kept[], site: Site): Promise<void> {
  if (!hasWorker(site) || borrowed) return;
  const kept = await keptRuntimes();
  const needed = games.filter((game) => game.mid_turn && belongs(game, site)).map((game) => game.runtime);
  // Caches are listed in the order that they were made, so any after this page's own is newer.
  for (const runtime of kept.slice(0, Math.max(kept.indexOf(site.runtime), 0))) {
    if (!needed.includes(runtime)) await caches.delete(cachePrefix + runtime);
  }
}
