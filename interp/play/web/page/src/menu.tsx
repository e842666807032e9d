import { useSitting } from "./context";
import { ImportSave } from "./games";
import { exportSave } from "./keeper";
import { focusLine, hasKeyboard } from "./keyboard";
import type { PhraseID } from "./protocol";
import type { Panel, State } from "./state";
import { words } from "./words";

export function Menu({ state }: { state: State }) {
  const sitting = useSitting();
  const { game, standing, question, atlas } = state;
  const playing = question !== undefined && !question.aside;
  const chronicle = game?.chronicle.toLowerCase();
  const kept = sitting.keeper.game;
  const item = (label: string, act: () => void, can = true) => (
    <button key={label} type="button" disabled={!can} onClick={act}>
      {label}
    </button>
  );
  const opens = (title: PhraseID, panel: Panel, can = true) => item(words(title), () => sitting.set({ panel }), can);
  const switches = (title: PhraseID, command: string, now: string | undefined, values: Record<string, PhraseID>) => (
    <fieldset class="switch" disabled={!playing}>
      <legend>{words(title)}</legend>
      {Object.entries(values).map(([value, label]) => (
        <button key={value} type="button" aria-pressed={value === now} onClick={() => sitting.say(`${command} ${value}`)}>
          {words(label)}
        </button>
      ))}
    </fieldset>
  );
  const showLine = () => {
    sitting.set({ panel: undefined });
    focusLine();
  };
  return (
    <>
      {game?.party &&
        switches("page_advice", "advice", standing?.advice, {
          off: "page_advice_off",
          show: "page_advice_show",
          follow: "page_advice_follow",
        })}
      {switches("page_pace", "pace", standing?.pace, { steady: "page_steady", brisk: "page_brisk" })}
      {switches("page_dice", "dice", standing?.manual ? "manual" : "auto", { auto: "page_norn_rolls", manual: "page_real_dice" })}
      <h3>{words("page_this_game")}</h3>
      <div class="items">
        {item(words("page_read_chronicle", { chronicle }), () => sitting.saga("sheet"), !!game)}
        {opens("page_write_note", "note", playing)}
        {game?.sheets.map(({ id, label }) => item(label, () => sitting.say(id), playing))}
        {!!atlas?.quests.length && item(words("page_quests_to_give_up"), () => sitting.list("more"), playing)}
        {opens("page_house_rules", "house-rules", playing && !!game?.settings.length)}
        {item(words("page_export_chronicle", { chronicle }), () => sitting.saga(".html"), !!game)}
        {item(words("page_export_markdown"), () => sitting.saga(".md"), !!game)}
        {item(words("page_export_save"), () => kept && exportSave(kept), !!kept)}
        {hasKeyboard() ? item(words("page_all_commands"), () => sitting.say("help"), playing) : item(words("page_line"), showLine, playing)}
      </div>
      <h3>{words("page_other_games")}</h3>
      <div class="items">
        {opens("page_new_game", "new")}
        {opens("page_saved_games", "games")}
        {opens("page_add_pack", "packs")}
        {opens("page_about", "about")}
      </div>
      <ImportSave />
    </>
  );
}
