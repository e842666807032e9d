// The first screen: the drafts in this browser, and the ways to begin one.
import { useEffect, useState } from "preact/hooks";
import { submitting } from "../context";
import { Dialog } from "../dialog";
import { FileField } from "../games";
import { Picture } from "../icons";
import type { Model, Task } from "../protocol";
import { dateInWords } from "../words";
import { useDesk } from "./desk";
import { toBase64 } from "./files";
import { type Cover, eraseDraft, keptCovers, markDeleted } from "./store";

const mostZipMB = 64;

export function Start() {
  const desk = useDesk();
  const [model, setModel] = useState<Model>();
  const [waiting, setWaiting] = useState(false);
  const { models } = desk.site.workshop.kit;
  const begin = async (task: Task, name: string) => {
    setWaiting(true);
    const { opened, error } = await desk.checker.ask(desk.files, task);
    setWaiting(false);
    setModel(undefined);
    if (opened) desk.begin(opened, name, task.unzip?.name);
    else desk.set({ notice: error });
  };
  const openZip = async (file: File) => {
    if (file.size > mostZipMB << 20) return desk.set({ notice: `${file.name} is too large; the limit is ${mostZipMB} MB.` });
    await begin({ unzip: { name: file.name, bytes: toBase64(new Uint8Array(await file.arrayBuffer())) } }, file.name);
  };
  const copy = submitting((fields) => {
    const name = String(fields.get("name")).trim();
    if (model) begin({ copy: { from: model.id, name } }, name);
  });
  const buttons = (some: Model[]) => (
    <div class="models">
      {some.map((one) => (
        <button key={one.id} type="button" class="model" onClick={() => setModel(one)}>
          <Picture icon={one.icon || "open-book"} />
          <b>{one.name}</b>
        </button>
      ))}
    </div>
  );
  return (
    <main class="start" aria-busy={waiting}>
      <h1>Norn workshop</h1>
      <p>
        Write monsters, regions and adventures, play them at once, and see whether they are fair. Nothing leaves this browser unless you
        take it away.
      </p>
      <Drafts />
      <h2>Make something for a game</h2>
      {buttons(models.filter((one) => one.starter))}
      <h2>Or change a copy of a whole pack</h2>
      {buttons(models.filter((one) => !one.starter))}
      <h2>Or go on with a zip</h2>
      <FileField name="Open a zip" accept=".zip" onFile={openZip} />
      <details>
        <summary>Credits and licences</summary>
        <p>Norn is unofficial, and no author or publisher of these games has endorsed it.</p>
        {models.map((one) => one.starter && <p key={one.id}>{`${one.name}: ${one.text}`}</p>)}
        <pre>{document.querySelector<HTMLTemplateElement>("#notices")?.content.textContent}</pre>
      </details>
      {model && (
        <Dialog title={model.name} icon={model.icon} onClose={() => setModel(undefined)}>
          <form class="asked" onSubmit={copy}>
            <label class="field">
              What will your pack be called?
              <input name="name" required pattern=".*\S.*" autofocus autocomplete="off" />
            </label>
            <button type="submit" class="usual" disabled={waiting}>
              {waiting ? "One moment…" : "Begin"}
            </button>
          </form>
        </Dialog>
      )}
    </main>
  );
}

function Drafts() {
  const desk = useDesk();
  const [covers, setCovers] = useState<Cover[]>([]);
  const [doomed, setDoomed] = useState("");
  const list = () => keptCovers().then(setCovers, () => {});
  useEffect(() => void list(), []);
  const button = (label: string, { name }: Cover, act: () => unknown) => (
    <button type="button" aria-label={`${label} ${name}`} onClick={() => Promise.resolve(act()).finally(list)}>
      {label}
    </button>
  );
  if (covers.length === 0) return null;
  return (
    <>
      <h2>Your packs in this browser</h2>
      {covers.map((cover) => (
        <div key={cover.key} class="row draft">
          <p>
            <b>{cover.name}</b>{" "}
            <small>
              {[
                cover.deleted && "deleted",
                cover.copy && "a copy from another tab",
                cover.zip && `opened from ${cover.zip}`,
                dateInWords(cover.changed),
                cover.onlyHere && "only in this browser",
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </p>
          {cover.deleted
            ? button("Bring back", cover, () => markDeleted(cover.key, false))
            : button("Open", cover, () => desk.open(cover.key))}
          {cover.deleted ? button("Erase", cover, () => setDoomed(cover.key)) : button("Delete", cover, () => markDeleted(cover.key, true))}
          {cover.deleted && doomed === cover.key && button("Yes, erase for good", cover, () => eraseDraft(cover.key))}
        </div>
      ))}
    </>
  );
}
