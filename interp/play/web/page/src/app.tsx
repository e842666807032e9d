import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Column } from "./column";
import { classes, useSitting } from "./context";
import { Foes } from "./foes";
import { Icon, Picture } from "./icons";
import { TypedLine } from "./keyboard";
import { Looking } from "./listing";
import { AtlasView } from "./map";
import { Panels } from "./panels";
import { Chips, Party } from "./party";
import type { Pack } from "./protocol";
import type { State } from "./state";
import { TroubleNotice } from "./trouble";
import { words } from "./words";

export function App({ state }: { state: State }) {
  const { standing, atlas, trouble, titles, question } = state;
  const look = titles.at(-1);
  useLayoutEffect(() => wear(look), [look]);
  const wide = useMedia("(min-width: 70em)");
  const hasParty = !!standing?.party.length;
  // These are not drawn again for a mere change of what is open or awaited.
  const party = useMemo(() => hasParty && <Party standing={standing} />, [standing]);
  const foes = useMemo(() => hasParty && <Foes foes={standing.foes} />, [standing]);
  const map = useMemo(() => atlas && <AtlasView atlas={atlas} />, [atlas]);
  return (
    <div class="screen">
      <div class={classes("table", !hasParty && "bare")}>
        <header>
          <Picture icon={hasParty ? standing.icon : look?.icon} />
          <h1>{hasParty ? standing.place : look?.name}</h1>
          {standing?.turn && <b class="turn">{standing.turn}</b>}
          {hasParty && !wide && <Chips chips={standing.common.slice(0, 2)} />}
        </header>
        {party}
        <main>
          {trouble && <TroubleNotice trouble={trouble} />}
          {foes}
          <Column state={state} />
          {question && <TypedLine state={state} />}
        </main>
        {wide && hasParty && (
          <aside class="atlas" aria-label={words("page_atlas")}>
            {!atlas?.map && <Picture icon={standing.icon} />}
            {map}
          </aside>
        )}
        <Tools state={state} />
      </div>
      <Panels state={state} />
      <Looking state={state} />
    </div>
  );
}

/** Gives the page a pack's colours and type. */
function wear(pack?: Pack): void {
  const { style, dataset } = document.documentElement;
  const [main = "#8f2f1b", tint = main] = pack?.colours ?? [];
  style.setProperty("--pack", main);
  style.setProperty("--tint", tint);
  dataset.typeface = pack?.typeface ?? "book";
}

function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  media.onchange = () => setMatches(media.matches);
  return matches;
}

function Tools({ state }: { state: State }) {
  const sitting = useSitting();
  const { question, atlas, odds } = state;
  const weigh = () => (odds ? sitting.set({ sheet: odds.sheet }) : sitting.say("odds"));
  const tools = [
    { name: "Undo", label: words("page_undo"), can: sitting.canUndo, act: () => sitting.say("undo") },
    { name: "Odds", label: words("page_odds"), can: question?.can_weigh, act: weigh },
    { name: "Map", label: words("page_map"), can: atlas?.map ?? atlas?.quests.length, act: () => sitting.set({ panel: "map" }) },
    { name: "Rules", label: words("page_rules"), can: question, act: () => sitting.say("rules") },
    { name: "Menu", label: words("page_menu"), can: true, act: () => sitting.set({ panel: "menu" }) },
  ] as const;
  return (
    <nav class="tools" aria-label={words("page_tools")}>
      {tools.map(({ name, label, can, act }) => (
        <button key={name} type="button" class={`tool-${name.toLowerCase()}`} disabled={!can} onClick={act}>
          <Icon name={name} />
          <span>{label}</span>
        </button>
      ))}
    </nav>
  );
}
