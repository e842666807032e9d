import { useState } from "preact/hooks";
import { submitting } from "../context";
import { Dialog } from "../dialog";
import type { Import, Upload } from "../protocol";
import { useDesk } from "./desk";
import { freePath, toBase64 } from "./files";
import { idOf } from "./making";

const example = `Salt marsh
1-3) 1d3 Mud trolls, level 5, treasure +1
4-5) You find 2d6 coins.
6) Fog rolls in.`;

/** Takes a table as text, Markdown or CSV, or a file of any form that the importer reads. */
export function PasteTable() {
  const desk = useDesk();
  const [open, setOpen] = useState(false);
  const [outcome, setOutcome] = useState<{ error?: string; imported?: Import }>({});
  const [text, setText] = useState("");
  const { imported, error } = outcome;
  const read = submitting(async (fields) => {
    const file = fields.get("file");
    const source = file instanceof File && file.name ? file : new File([text], "pasted");
    const upload: Upload = { name: source.name, bytes: toBase64(new Uint8Array(await source.slice(0, (4 << 20) + 1).arrayBuffer())) };
    const id = idOf(String(fields.get("name")) || "pasted", [], "table");
    const done = await desk.checker.ask(desk.files, { import: { ...upload, id, region: fields.has("region") } });
    setOutcome(done);
    if (!done.imported) return;
    setText("");
    const path = freePath(desk.files, `${id}.toml`);
    desk.draft?.change([[path, { text: done.imported.toml }]]);
    desk.openEntry(/^\[(\w+\.[\w-]+)/m.exec(done.imported.toml)?.[1] ?? "");
  });
  const close = () => {
    setOpen(false);
    setOutcome({});
  };
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Paste a table
      </button>
      {open && (
        <Dialog title="Paste a table" onClose={close}>
          {imported ? (
            <div class="asked">
              <p>
                It is in your pack. Rows: {imported.rows}. Foes: {imported.foes}.
              </p>
              {imported.notes?.map(({ line, message }, i) => (
                <p key={i} class="fault mild">
                  Line {line}: {message}
                </p>
              ))}
              <button type="button" class="usual" onClick={close}>
                Done
              </button>
            </div>
          ) : (
            <form class="asked" onSubmit={read}>
              <label class="field">
                The table, as text, Markdown or CSV
                <textarea
                  name="text"
                  class="drawing"
                  rows={8}
                  placeholder={example}
                  value={text}
                  onInput={(event) => setText(event.currentTarget.value)}
                />
              </label>
              <label class="field">
                Or a file, which may also be a workbook
                <input name="file" type="file" />
              </label>
              <label class="field">
                Its name, if it has no title
                <input name="name" autocomplete="off" />
              </label>
              <label class="row">
                <input name="region" type="checkbox" /> Make it a region
              </label>
              {error && (
                <p class="fault" role="alert">
                  {error}
                </p>
              )}
              <button type="submit" class="usual">
                Add it to the pack
              </button>
            </form>
          )}
        </Dialog>
      )}
    </>
  );
}
