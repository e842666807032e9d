import type { ComponentChildren } from "preact";
import { submitting, useSitting } from "./context";
import { Dialog } from "./dialog";
import { WordsForm } from "./forms";
import { Games } from "./games";
import { AtlasView } from "./map";
import { Menu } from "./menu";
import { AddPack, NewGame } from "./packs";
import { Chips } from "./party";
import type { PhraseID } from "./protocol";
import type { Panel, State } from "./state";
import { words } from "./words";

type Props = { state: State };

const panels: Record<Panel, [PhraseID, (props: Props) => ComponentChildren]> = {
  menu: ["page_menu", Menu],
  map: ["page_map", MapPanel],
  new: ["page_new_game", NewGame],
  games: ["page_saved_games", Games],
  packs: ["page_add_pack", AddPack],
  "house-rules": ["page_house_rules", HouseRules],
  note: ["page_write_note", Note],
  about: ["page_about", About],
};

export function Panels({ state }: Props) {
  const sitting = useSitting();
  if (!state.panel) return null;
  const [title, Body] = panels[state.panel];
  return (
    <Dialog title={words(title)} onClose={() => sitting.set({ panel: undefined })}>
      <Body state={state} />
    </Dialog>
  );
}

function MapPanel({ state: { atlas, standing } }: Props) {
  return (
    <>
      {atlas && <AtlasView atlas={atlas} />}
      <Chips chips={standing?.common ?? []} />
    </>
  );
}

function HouseRules({ state }: Props) {
  const sitting = useSitting();
  const settings = state.game?.settings ?? [];
  const apply = submitting((fields) => {
    const changed = settings.filter(({ id, value }) => fields.get(id) !== value);
    const { game } = sitting.keeper;
    if (game) sitting.resume(game, Object.fromEntries(changed.map(({ id }) => [id, String(fields.get(id))])));
  });
  const named: Record<string, string> = { true: words("page_on"), false: words("page_off") };
  return (
    <form onSubmit={apply}>
      {settings.map(({ id, name, text, value, values }) => (
        <label key={id} class="field" for={`rule-${id}`}>
          <b>{name}</b>
          <small>{text}</small>
          {values ? (
            <select id={`rule-${id}`} name={id}>
              {values.map((one) => (
                <option key={one} value={one} selected={one === value}>
                  {named[one] ?? one}
                </option>
              ))}
            </select>
          ) : (
            <input id={`rule-${id}`} name={id} type="number" defaultValue={value} required />
          )}
        </label>
      ))}
      <p class="note">{words("page_rule_holds_next")}</p>
      <button type="submit" class="usual">
        {words("page_play_on")}
      </button>
    </form>
  );
}

function Note() {
  const sitting = useSitting();
  const write = (note: string) => {
    sitting.set({ panel: undefined });
    sitting.say(`note ${note}`);
  };
  return <WordsForm label={words("page_note")} button={words("page_write_it")} onWords={write} />;
}

function About({ state }: Props) {
  return (
    <>
      <p>{words("page_about_norn")}</p>
      {state.packs.map((pack) => (
        <p key={pack.id}>
          <b>{pack.name}.</b> {pack.text}
        </p>
      ))}
      <p>{words("page_about_pictures")}</p>
      <details>
        <summary>{words("page_licences")}</summary>
        <pre>{document.querySelector<HTMLTemplateElement>("#notices")?.content.textContent}</pre>
      </details>
    </>
  );
}
