import { useDesk } from "./desk";
import type { Draft } from "./draft";
import { FileEditor } from "./editor";
import { FaultList } from "./faults";
import { PartForm } from "./form";
import { Outline } from "./outline";
import { PlayButton, TrialFrame } from "./play";
import { Preview } from "./preview";
import { Start } from "./start";
import { TakeAway } from "./takeaway";

export function App() {
  const desk = useDesk();
  return (
    <>
      {desk.draft ? <Work draft={desk.draft} /> : <Start />}
      {desk.notice && (
        <div class="notice row" role="alert">
          <p>{desk.notice}</p>
          <button type="button" onClick={() => desk.set({ notice: undefined })}>
            Close
          </button>
        </div>
      )}
    </>
  );
}

function Work({ draft }: { draft: Draft }) {
  const desk = useDesk();
  const { part, showing, trial } = desk;
  const file = "file" in showing && desk.files.has(showing.file) ? showing : undefined;
  const leave = () => {
    if (draft.trouble !== "unsaved" || confirm("This browser has not kept your latest work. Leave it all the same?")) desk.close();
  };
  return (
    <div class="workshop">
      <header class="row">
        <button type="button" onClick={leave}>
          Packs
        </button>
        <h1>{draft.cover.name}</h1>
        <Safety draft={draft} />
        <button type="button" disabled={!draft.canUndo} onClick={() => draft.undo()}>
          Undo
        </button>
        <button type="button" disabled={!draft.canRedo} onClick={() => draft.redo()}>
          Redo
        </button>
        <PlayButton label="Play" line="" />
        <TakeAway />
      </header>
      <Outline />
      <main>
        {part && <PartForm key={part.key} part={part} />}
        {file && <FileEditor key={file.file} file={file.file} line={file.line} />}
        {!part && !file && <p class="form note">Choose a part or a file of the pack. Undo brings back whatever was deleted.</p>}
        <FaultList />
      </main>
      {(trial || part) && (
        <aside aria-label="Beside your work">
          {trial && <TrialFrame trial={trial} />}
          {part && !trial && <Preview key={part.key} part={part} />}
        </aside>
      )}
    </div>
  );
}

/** Says whether the work exists anywhere but here, and offers the zip. */
function Safety({ draft }: { draft: Draft }) {
  const desk = useDesk();
  const troubles = {
    unsaved: "This browser is not keeping your work.",
    copied: "Another tab changed this pack, so this is now a copy of its own.",
  };
  if (!draft.trouble && !draft.cover.onlyHere) return null;
  return (
    <p class={draft.trouble ? "safety urgent" : "safety"} role={draft.trouble && "alert"}>
      {draft.trouble ? troubles[draft.trouble] : "This work is only in this browser."}{" "}
      <button type="button" class="quiet" onClick={() => desk.saveZip()}>
        Save a zip
      </button>
    </p>
  );
}
