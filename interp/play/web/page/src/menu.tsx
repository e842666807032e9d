import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isSeed } from "./address";
import { label, useSitting } from "./context";
import { Dialog } from "./dialog";
import { submitting } from "./forms";
import { FileField, Games, ImportSave } from "./games";
import { Atlas } from "./map";
import type { Panel, State } from "./sitting";

type Props = { state: State };

const panels: Record<Panel, [string, (props: Props) => ComponentChildren]> = {
  menu: ["Menu", Menu],
  map: ["Map", Atlas],
  new: ["New game", NewGame],
  games: ["Saved games", Games],
  packs: ["Add a pack", AddPack],
  "house-rules": ["House rules", HouseRules],
  note: ["Write a note", Note],
  about: ["About", About],
};

export function Panels({ state }: Props) {
  const sitting = useSitting();
  if (!state.panel) return null;
  const [title, Body] = panels[state.panel];
  return (
    <Dialog title={title} onClose={() => sitting.set({ panel: undefined })}>
      <Body state={state} />
    </Dialog>
  );
}

function Menu({ state }: Props) {
  const sitting = useSitting();
  const { game, standing, question } = state;
  const playing = question !== undefined && !question.aside;
  const item = (name: string, act: () => void, can = true) => (
    <button type="button" disabled={!can} onClick={act}>
      {name}
    </button>
  );
  const opens = (panel: Panel, can = true) => item(panels[panel][0], () => sitting.set({ panel }), can);
  const switches = (name: string, now: string | undefined, values: Record<string, string>) => (
    <fieldset class="switch" disabled={!playing}>
      <legend>{label(name)}</legend>
      {Object.entries(values).map(([value, words]) => (
        <button key={value} type="button" aria-pressed={value === now} onClick={() => sitting.say(`${name} ${value}`)}>
          {words}
        </button>
      ))}
    </fieldset>
  );
  return (
    <>
      {switches("pace", standing?.pace, { steady: "Steady: ask all", brisk: "Brisk: skip routine" })}
      {switches("dice", standing?.manual ? "manual" : "auto", { auto: "Norn rolls", manual: "Real dice" })}
      <h3>This game</h3>
      <div class="items">
        {item("Read the saga", () => sitting.saga("sheet"), !!game)}
        {opens("note", playing)}
        {[...new Set([...(game?.party ? ["quests", "orders", "stats", "fallen"] : []), ...(game?.sheets ?? [])])].map((word) =>
          item(label(word), () => sitting.say(word), playing),
        )}
        {item("All commands", () => sitting.say("help"), playing)}
        {opens("house-rules", playing && !!game?.settings.length)}
        {item("Export the saga", () => sitting.saga(".html"), !!game)}
        {item("Saga as Markdown", () => sitting.saga(".md"), !!game)}
        {item("Export the save", () => sitting.exportSave(), !!sitting.game)}
      </div>
      <h3>Other games</h3>
      <div class="items">
        {opens("new")}
        {opens("games")}
        {opens("packs")}
        {opens("about")}
      </div>
      <ImportSave />
    </>
  );
}

function checkSeed({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
  const typed = field.value.trim();
  field.setCustomValidity(typed === "" || isSeed(typed) ? "" : "A seed is a whole number from 0 to 18446744073709551615.");
}

function NewGame({ state }: Props) {
  const sitting = useSitting();
  const { start } = sitting.site;
  const [game, setGame] = useState(state.game?.game ?? start.game ?? "");
  const begin = submitting((fields) => {
    const presets = game === start.game ? start : {};
    sitting.begin({
      ...presets,
      game,
      packs: fields.getAll("pack").map(String),
      seed: String(fields.get("seed")).trim(),
      ironman: fields.has("ironman"),
    });
  });
  return (
    <form onSubmit={begin}>
      {state.packs
        .filter((pack) => pack.id === pack.game)
        .map((pack) => (
          <label key={pack.id} class="pick">
            <input type="radio" name="game" value={pack.id} checked={pack.id === game} onChange={() => setGame(pack.id)} />
            <b>{pack.name}</b>
            <small>{pack.text}</small>
          </label>
        ))}
      {state.packs
        .filter((pack) => pack.game === game && pack.id !== game)
        .map((pack) => (
          <label key={pack.id} class="pick">
            <input type="checkbox" name="pack" value={pack.id} defaultChecked={start.packs?.includes(pack.id)} />
            <b>With {pack.name}</b>
            <small>{pack.text}</small>
          </label>
        ))}
      <label class="pick">
        <input type="checkbox" name="ironman" />
        <b>Ironman</b>
        <small>There is no undo.</small>
      </label>
      <label class="field">
        Seed, if you want the same dice as a friend
        <input name="seed" inputMode="numeric" defaultValue={start.seed} autocomplete="off" onInput={checkSeed} />
      </label>
      <button type="submit" class="usual">
        Begin
      </button>
    </form>
  );
}

function AddPack() {
  const sitting = useSitting();
  const [report, setReport] = useState("");
  const add = (file: File) => {
    const reader = new FileReader();
    reader.onload = () =>
      sitting.addPack(String(reader.result).replace(/^[^,]*,?/, "")).then(setReport, (error) => setReport(String(error)));
    setReport("Checking…");
    reader.readAsDataURL(file);
  };
  return (
    <>
      <p>A pack is homebrew, as its author zipped it. It is checked first, and then kept in this browser.</p>
      <FileField name="The pack's zip" accept=".zip,application/zip" onFile={add} />
      <pre role="status">{report}</pre>
      {sitting.library.added.map((pack) => (
        <section key={pack.id} class="ware">
          <h3>{pack.name}</h3>
          <p class="note">If you remove it, new games no longer offer it. Games that use it keep it.</p>
          <button type="button" onClick={() => sitting.removePack(pack)}>
            Remove
          </button>
        </section>
      ))}
    </>
  );
}

function HouseRules({ state }: Props) {
  const sitting = useSitting();
  const settings = state.game?.settings ?? [];
  const apply = submitting((fields) => {
    const changed = settings.filter(({ id, value }) => fields.get(id) !== value);
    if (sitting.game) sitting.resume(sitting.game, Object.fromEntries(changed.map(({ id }) => [id, String(fields.get(id))])));
  });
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
                  {{ true: "On", false: "Off" }[one] ?? label(one)}
                </option>
              ))}
            </select>
          ) : (
            <input id={`rule-${id}`} name={id} type="number" defaultValue={value} required />
          )}
        </label>
      ))}
      <p class="note">A change holds from the next turn.</p>
      <button type="submit" class="usual">
        Play on with these
      </button>
    </form>
  );
}

function Note() {
  const sitting = useSitting();
  const write = submitting((fields) => {
    sitting.set({ panel: undefined });
    sitting.say(`note ${fields.get("note")}`);
  });
  return (
    <form onSubmit={write}>
      <label class="field">
        Your own line in the saga
        <input name="note" autocomplete="off" required />
      </label>
      <button type="submit" class="usual">
        Write it
      </button>
    </form>
  );
}

function About({ state }: Props) {
  return (
    <>
      <p>
        This is Norn, an unofficial aid that no author or publisher of these games has endorsed. Nothing that you do here leaves this
        browser.
      </p>
      {state.packs.map((pack) => (
        <p key={pack.id}>
          <b>{pack.name}.</b> {pack.text}
        </p>
      ))}
      <details>
        <summary>Licences</summary>
        <pre>{document.querySelector<HTMLTemplateElement>("#notices")?.content.textContent}</pre>
      </details>
    </>
  );
}
