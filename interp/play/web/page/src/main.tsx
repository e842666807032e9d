import { render } from "preact";
import { App } from "./app";
import { SittingContext } from "./context";
import type { Site } from "./protocol";
import { Sitting } from "./sitting";
import { ignoreDoubleTaps } from "./taps";

const site = JSON.parse(document.querySelector("#site")?.textContent ?? "") as Site;
ignoreDoubleTaps();

const sitting = new Sitting(site);
const root = document.querySelector("#app");
if (root) {
  root.replaceChildren();
  sitting.onChange = () =>
    render(
      <SittingContext.Provider value={sitting}>
        <App state={sitting.state} />
      </SittingContext.Provider>,
      root,
    );
  sitting.onChange();
}
sitting.start();

if (site.installs) navigator.serviceWorker?.register("sw.js").catch(() => {});
