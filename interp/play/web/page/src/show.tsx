import { render } from "preact";
import { App } from "./app";
import { SittingContext } from "./context";
import type { Sitting } from "./sitting";

/** Draws a sitting in the page, now and whenever it changes. */
export function show(sitting: Sitting): void {
  const root = document.querySelector("#app");
  if (!root) return;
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
