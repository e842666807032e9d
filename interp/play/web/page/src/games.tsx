import { useEffect, useState } from "preact/hooks";
import { belongs, fromFile } from "./address";
import { useSitting } from "./context";
import { forgetGame, type Kept, markDeleted } from "./storage";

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
  return <FileField name="Import a save" accept=".json,application/json" onFile={async (file) => sitting.importSave(await file.text())} />;
}

/** The games in this browser: this page's, those of other pages on the same host, and those that were deleted. */
export function Games() {
  const sitting = useSitting();
  const [games, setGames] = useState<Kept[]>();
  const list = () => sitting.shelf.list().then(setGames);
  useEffect(() => void list(), []);
  const all = games?.map((game) => (game.key === sitting.game?.key ? { ...sitting.game, played: game.played } : game)) ?? [];
  const living = all.filter((game) => !game.deleted);
  const deleted = all.filter((game) => game.deleted);
  const others = living.filter((game) => game.site !== undefined && !belongs(game, sitting.site));
  const entries = (some: Kept[]) => some.map((game) => <Entry key={game.key} game={game} onChange={list} />);
  return (
    <>
      {games && living.length === others.length && <p>This page has no saved game yet.</p>}
      {entries(living.filter((game) => !others.includes(game)))}
      {others.length > 0 && (
        <details>
          <summary>Games of other pages ({others.length})</summary>
          {entries(others)}
        </details>
      )}
      {deleted.length > 0 && (
        <details open>
          <summary>Deleted games ({deleted.length})</summary>
          {entries(deleted)}
        </details>
      )}
      <ImportSave />
      <p class="note">
        {fromFile
          ? "Some browsers, such as Firefox, keep games under this file's name and folder. If one is missing, open the file from where you played it, and export the game there."
          : "A browser may clear a site's games after a week without a visit, unless the site is on your home screen. Export any that you care about."}
      </p>
    </>
  );
}

function Entry({ game, onChange }: { game: Kept; onChange: () => void }) {
  const sitting = useSitting();
  const [doomed, setDoomed] = useState(false);
  const open = game.key === sitting.game?.key && sitting.state.game !== undefined;
  const button = (words: string, act: () => unknown, disabled = false) => (
    <button key={words} type="button" disabled={disabled} onClick={() => Promise.resolve(act()).then(onChange, onChange)}>
      {words}
    </button>
  );
  const facts = [open && "Open now", game.result, game.summary, game.seed && `seed ${game.seed}`, new Date(game.played).toLocaleString()];
  return (
    <section class="ware">
      <h3>{game.copy ? `${game.name} (copy ${game.copy})` : game.name}</h3>
      <p class="note">{facts.filter(Boolean).join(" · ")}</p>
      <p class="note">{game.story.at(-1)?.text}</p>
      <div class="items">
        {game.deleted ? button("Bring back", () => markDeleted(game.key, false)) : button("Play", () => sitting.resume(game))}
        {button("Export", () => sitting.exportSave(game))}
        {game.deleted ? button("Erase…", () => setDoomed(!doomed)) : button("Delete", () => markDeleted(game.key, true), open)}
      </div>
      {doomed && game.deleted && <p>{button("Erase this game for good", () => forgetGame(game.key))}</p>}
    </section>
  );
}
