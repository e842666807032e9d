// Choosing the packs of a new game, and adding to those that can be chosen.
import { useState } from "preact/hooks";
import { isSeed } from "./address";
import { submitting, useSitting } from "./context";
import { FileField } from "./games";
import { Picture } from "./icons";
import type { Pack } from "./protocol";
import type { Sitting } from "./sitting";
import type { State } from "./state";
import { words } from "./words";

function checkSeed({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
  const typed = field.value.trim();
  field.setCustomValidity(typed === "" || isSeed(typed) ? "" : words("page_bad_seed"));
}

export function NewGame({ state }: { state: State }) {
  const sitting = useSitting();
  const { start } = sitting.site;
  const [game, setGame] = useState(state.game?.game ?? start.game ?? "");
  const begin = submitting((fields) => {
    const presets = game === start.game ? start : {};
    const packs = fields.getAll("pack").map(String);
    const parties = fields.has("parties") ? 2 : undefined;
    sitting.begin({ ...presets, game, packs, seed: String(fields.get("seed")).trim(), ironman: fields.has("ironman"), parties });
  });
  return (
    <form onSubmit={begin}>
      {state.packs
        .filter((pack) => pack.id === pack.game)
        .map((pack) => (
          <label key={pack.id} class="pick">
            <input type="radio" name="game" value={pack.id} checked={pack.id === game} onChange={() => setGame(pack.id)} />
            <b>{pack.name}</b>
            <Picture icon={pack.icon} />
            <small>{pack.text}</small>
          </label>
        ))}
      {state.packs
        .filter((pack) => pack.game === game && pack.id !== game)
        .map((pack) => (
          <label key={pack.id} class="pick">
            <input type="checkbox" name="pack" value={pack.id} defaultChecked={start.packs?.includes(pack.id)} />
            <b>{words("page_with_pack", { pack: pack.name })}</b>
            <Picture icon={pack.icon} />
            <small>{pack.text}</small>
          </label>
        ))}
      <label class="pick">
        <input type="checkbox" name="parties" />
        <b>{words("page_two_parties")}</b>
        <small>{words("page_two_parties_text")}</small>
      </label>
      <label class="pick">
        <input type="checkbox" name="ironman" />
        <b>{words("page_ironman")}</b>
        <small>{words("page_ironman_text")}</small>
      </label>
      <label class="field">
        {words("page_seed")}
        <input name="seed" inputMode="numeric" defaultValue={start.seed} autocomplete="off" onInput={checkSeed} />
      </label>
      <button type="submit" class="usual">
        {words("page_begin")}
      </button>
    </form>
  );
}

/** Checks a zip, keeps it if it has no fault, and returns the report. */
async function addPack(sitting: Sitting, zip: string): Promise<string> {
  const { library } = sitting;
  const checked = await sitting.errands.check(zip, library.zips);
  if (!checked) return words("page_pack_unreadable");
  if (!checked.pack) return `${checked.report}\n${words("page_pack_refused")}`;
  const pack = checked.pack.name;
  const replaces = checked.pack.id in library.zips;
  const lasts = await library.put({ ...checked.pack, zip });
  sitting.set({ packs: library.packs });
  const added = lasts ? words("page_pack_added", { pack }) : words("page_pack_added_briefly", { pack });
  const next = replaces ? words("page_pack_replaces") : words("page_pack_choose");
  return `${checked.report}\n${added} ${next}`;
}

export function AddPack() {
  const sitting = useSitting();
  const [report, setReport] = useState("");
  const add = (file: File) => {
    const reader = new FileReader();
    reader.onload = () =>
      addPack(sitting, String(reader.result).replace(/^[^,]*,?/, "")).then(setReport, (error) => setReport(String(error)));
    setReport(words("page_checking"));
    reader.readAsDataURL(file);
  };
  const remove = async (pack: Pack) => {
    await sitting.library.put({ ...pack, zip: "" });
    sitting.set({ packs: sitting.library.packs });
  };
  return (
    <>
      <p>{words("page_pack_about")}</p>
      <FileField name={words("page_pack_zip")} accept=".zip,application/zip" onFile={add} />
      <pre role="status">{report}</pre>
      {sitting.library.added.map((pack) => (
        <section key={pack.id} class="ware">
          <h3>{pack.name}</h3>
          <p class="note">{words("page_pack_if_removed")}</p>
          <button type="button" onClick={() => remove(pack)}>
            {words("page_remove")}
          </button>
        </section>
      ))}
    </>
  );
}
