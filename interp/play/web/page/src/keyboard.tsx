// Play by keyboard: Enter takes the default, and any letter or digit begins a line.
import { useEffect } from "preact/hooks";
import { useSitting } from "./context";
import { Icon } from "./icons";
import type { State } from "./state";
import { words } from "./words";

export const hasKeyboard = (): boolean => matchMedia("(hover: hover) and (pointer: fine)").matches;

export const focusLine = (): void => document.querySelector<HTMLInputElement>("#line")?.focus({ preventScroll: true });

function typeAnywhere(event: KeyboardEvent): void {
  const target = event.target as Element;
  const taken = target.matches("input, select, textarea") || document.querySelector("dialog[open]");
  if (event.ctrlKey || event.metaKey || event.altKey || (taken && target.id !== "line")) return;
  const column = document.querySelector(".column");
  const pages = { PageDown: 0.9, PageUp: -0.9 }[event.key];
  if (pages && target.id === "line") column?.scrollBy({ top: pages * column.clientHeight });
  if (/^\S$/.test(event.key) || (event.key === "Enter" && target.matches("body, .column"))) focusLine();
}

export function TypedLine({ state }: { state: State }) {
  const sitting = useSitting();
  useEffect(() => {
    addEventListener("keydown", typeAnywhere);
    return () => removeEventListener("keydown", typeAnywhere);
  }, []);
  useEffect(() => {
    if (hasKeyboard() && !document.querySelector("dialog[open]")) focusLine();
  }, [state.asked]);
  const send = async (event: SubmitEvent) => {
    event.preventDefault();
    const input = (event.target as HTMLFormElement).querySelector("input");
    if (!input || (sitting.state.busy && sitting.state.game)) return;
    const line = input.value;
    input.value = "";
    await sitting.say(line);
    if (sitting.state.error && input.value === "") input.value = line;
    if (input.value === line) input.select();
    if (input.value === "" && !hasKeyboard()) input.blur(); // It puts the screen's keyboard away.
  };
  const hint = hasKeyboard() ? words("page_line_hint") : undefined;
  return (
    <form class="line" onSubmit={send}>
      <input id="line" aria-label={words("page_line")} placeholder={hint} autocomplete="off" autocapitalize="none" />
      <button type="submit" aria-label={words("page_send")}>
        <Icon name="Send" />
      </button>
    </form>
  );
}
