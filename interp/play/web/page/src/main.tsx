import type { Site } from "./protocol";
import { show } from "./show";
import { Sitting } from "./sitting";
import { ignoreDoubleTaps } from "./taps";

const site = JSON.parse(document.querySelector("#site")?.textContent ?? "") as Site;
ignoreDoubleTaps();

const sitting = new Sitting(site);
show(sitting);
sitting.start();

if (site.installs) navigator.serviceWorker?.register("sw.js").catch(() => {});
