import { useEffect, useState } from "preact/hooks";
import { belongs, fromFile } from "./address";
import { useSitting } from "./context";
import { exportSave } from "./keeper";
import { forgetGame, type Kept, markDeleted } from "./storage";
import { dateInWords, words } from "./words";

export function FileField({ name, accept, onFile }: { name: string; accept: string; onFile: (file: File) => void }) {
  const picked = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  };
  return (
    <label class="field">
      {name}
      <input type="file" accept={accept} onChange={(event) => picked(event.currentTarget)} />
    </label>
  );
}

export function ImportSave() {
  const sitting = useSitting();
  return (
    <FileField
      name={words("page_import_save")}
      accept=".json,application/json"
      onFile={async (file) => sitting.importSave(await file.text())}
    />
  );
}

/** The games in this browser: this page's, those of other pages on the same host, and those that were deleted. */
export function Games() {
  const sitting = useSitting();
  const [games, setGames] = useState<Kept[]>();
  const list = () => sitting.shelf.list().then(setGames);
  useEffect(() => void list(), []);
  const all = games?.map((game) => (game.key === sitting.keeper.game?.key ? { ...sitting.keeper.game, played: game.played } : game)) ?? [];
  const living = all.filter((game) => !game.deleted);
  const deleted = all.filter((game) => game.deleted);
  const others = living.filter((game) => game.site !== undefined && !belongs(game, sitting.site));
  const entries = (some: Kept[]) => some.map((game) => <Entry key={game.key} game={game} onChange={list} />);
  return (
    <>
      {games && living.length === others.length && <p>{words("page_no_saves")}</p>}
      {entries(living.filter((game) => !others.includes(game)))}
      {others.length > 0 && (
        <details>
          <summary>{words("page_other_pages", { count: others.length })}</summary>
          {entries(others)}
        </details>
      )}
      {deleted.length > 0 && (
        <details open>
          <summary>{words("page_deleted_games", { count: deleted.length })}</summary>
          {entries(deleted)}
        </details>
      )}
      <ImportSave />
      <p class="note">{fromFile ? words("page_saves_in_file") : words("page_saves_in_site")}</p>
    </>
  );
}

function Entry({ game, onChange }: { game: Kept; onChange: () => void }) {
  const sitting = useSitting();
  const [doomed, setDoomed] = useState(false);
  const open = game.key === sitting.keeper.game?.key && sitting.state.game !== undefined;
  const button = (label: string, act: () => unknown, disabled = false) => (
    <button key={label} type="button" disabled={disabled} onClick={() => Promise.resolve(act()).then(onChange, onChange)}>
      {label}
    </button>
  );
  const facts = [
    open && words("page_open_now"),
    game.result && words(game.result === "won" ? "page_won" : "page_lost"),
    game.summary,
    game.seed && words("page_seed_of_save", { seed: game.seed }),
    dateInWords(game.played),
  ];
  return (
    <section class="ware">
      <h3>{game.copy ? words("page_copy", { game: game.name, number: game.copy }) : game.name}</h3>
      <p class="note">{facts.filter(Boolean).join(" · ")}</p>
      <p class="note">{game.story.at(-1)?.text}</p>
      <div class="items">
        {game.deleted
          ? button(words("page_bring_back"), () => markDeleted(game.key, false))
          : button(words("page_play"), () => sitting.resume(game))}
        {button(words("page_export"), () => exportSave(game))}
        {game.deleted
          ? button(words("page_erase"), () => setDoomed(!doomed))
          : button(words("page_delete"), () => markDeleted(game.key, true), open)}
      </div>
      {doomed && game.deleted && <p>{button(words("page_erase_for_good"), () => forgetGame(game.key))}</p>}
    </section>
  );
}
