import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Asking } from "./asking";
import { useSitting } from "./context";
import { Dialog } from "./dialog";
import { Icon } from "./icons";
import { Atlas } from "./map";
import { Panels } from "./menu";
import { Foes, Party } from "./party";
import { Looking } from "./sheet";
import type { State } from "./sitting";
import { Story } from "./story";

export function App({ state }: { state: State }) {
  const sitting = useSitting();
  const { game, standing, trouble } = state;
  const colours = (game ?? sitting.site.packs[0])?.colours;
  useLayoutEffect(() => {
    document.documentElement.style.setProperty("--pack", colours?.[0] ?? "#8f2f1b");
    document.documentElement.style.setProperty("--tint", colours?.[1] ?? colours?.[0] ?? "#c9a45c");
  }, [colours]);
  useEffect(() => {
    addEventListener("keydown", typeAnywhere);
    return () => removeEventListener("keydown", typeAnywhere);
  }, []);
  const view = game?.party ? standing?.view : undefined;
  const wide = useMedia("(min-width: 1150px)");
  // These are not drawn again for a mere change of what is open or awaited.
  const party = useMemo(() => view && view.party.length > 0 && <Party view={view} />, [view]);
  const story = useMemo(() => <Story story={state.story} view={view} names={state.names} />, [state.story]);
  const atlas = useMemo(() => <Atlas state={state} />, [view, state.question]);
  return (
    <div class={view?.party.length ? "table" : "table bare"}>
      <header>
        <h1>{game?.name ?? sitting.site.title}</h1>
        <p>{view?.party.length ? standing?.place : ""}</p>
      </header>
      {party}
      <main>
        {trouble && <Trouble trouble={trouble} />}
        {view && <Foes view={view} />}
        {story}
        <Asking state={state} />
      </main>
      {wide && party && (
        <aside class="atlas" aria-label="Map and quests">
          {atlas}
        </aside>
      )}
      <Tools state={state} />
      <Panels state={state} />
      {state.sheet && (
        <Dialog title={state.sheet.title ?? "In short"} onClose={() => sitting.set({ sheet: undefined })}>
          <Looking state={state} />
        </Dialog>
      )}
    </div>
  );
}

function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  media.onchange = () => setMatches(media.matches);
  return matches;
}

/** A letter or a digit begins a line, wherever the focus is, and Enter on nothing takes the default. */
function typeAnywhere(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select, textarea") || document.querySelector("dialog[open]"))
    return;
  const line = document.querySelector<HTMLInputElement>("#line");
  if (/^\S$/.test(event.key) || (event.key === "Enter" && target === document.body)) line?.focus();
}

function Trouble({ trouble }: { trouble: NonNullable<State["trouble"]> }) {
  const sitting = useSitting();
  if (trouble === "fragile") {
    return (
      <p class="trouble" role="status">
        This browser may clear the game away after a week without a visit. Add this page to your home screen, or keep the file.
        <button type="button" onClick={() => sitting.exportSave()}>
          Download the save
        </button>
        <button type="button" onClick={() => sitting.heedCaution()}>
          Understood
        </button>
      </p>
    );
  }
  return trouble === "unsaved" ? (
    <p class="trouble" role="alert">
      This browser's storage is refused or full, so the game is not being saved.
      <button type="button" onClick={() => sitting.exportSave()}>
        Download the save
      </button>
    </p>
  ) : (
    <p class="trouble" role="alert">
      This game has gone on in another tab. Both are kept, and this one is now a copy.
      <button type="button" onClick={() => sitting.set({ trouble: undefined, panel: "games" })}>
        See both
      </button>
    </p>
  );
}

function Tools({ state }: { state: State }) {
  const sitting = useSitting();
  const { question, standing, game } = state;
  const tools = [
    { name: "Undo", can: sitting.canUndo, act: () => sitting.say("undo") },
    { name: "Odds", can: question && !question.aside && !question.dice, act: () => sitting.weigh() },
    { name: "Map", can: standing?.view.party.length, act: () => sitting.set({ panel: "map" }) },
    { name: "Rules", can: question && game, act: () => sitting.say("rules") },
    { name: "Menu", can: true, act: () => sitting.set({ panel: "menu" }) },
  ] as const;
  return (
    <nav class="tools" aria-label="Tools">
      {tools.map(({ name, can, act }) => (
        <button key={name} type="button" class={name.toLowerCase()} disabled={!can} onClick={act}>
          <Icon name={name} />
          {name}
        </button>
      ))}
    </nav>
  );
}
