import { render } from "preact";
import type { Site, Workshop } from "../protocol";
import { dropRuntimes } from "../runtimes";
import { setWords } from "../words";
import { App } from "./app";
import { Desk, DeskContext } from "./desk";
import { type Schema, setSchema } from "./schema";

const site = JSON.parse(document.querySelector("#site")?.textContent ?? "") as Site & { workshop: Workshop };
setWords(site.words);
setSchema(JSON.parse(site.workshop.kit.schema) as Schema);

const desk = new Desk(site);
const root = document.querySelector("#app");
if (root) {
  root.replaceChildren();
  desk.onChange = () =>
    render(
      <DeskContext.Provider value={{ desk }}>
        <App />
      </DeskContext.Provider>,
      root,
    );
}
desk.start();

// There is one undo for the whole pack. A box whose words are not yet in the pack keeps its own.
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || (event.target as Element).closest("dialog, form")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) desk.draft?.redo();
  else desk.draft?.undo();
});

addEventListener("beforeunload", (event) => desk.draft?.isAtRisk && event.preventDefault());

if (site.installs) {
  navigator.serviceWorker?.register("sw.js").catch(() => {});
  navigator.storage?.persist?.().catch(() => {});
  dropRuntimes([], site).catch(() => {});
}
