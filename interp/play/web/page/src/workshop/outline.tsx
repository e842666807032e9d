// The list of a pack's parts and files, with the buttons that add to it.
import { useState } from "preact/hooks";
import { classes, submitting } from "../context";
import { Dialog } from "../dialog";
import { useDesk } from "./desk";
import { markOf } from "./faults";
import { FileList } from "./filelist";
import { exitTo, make, nounOf, pluralOf, usualKinds } from "./making";
import { type Part, titleOf } from "./parts";
import { PasteTable } from "./paste";
import { helpOf, schemaAt } from "./schema";

const changes = "Changes to the game";

const groupOf = (part: Part): string =>
  part.patch ? changes : part.kind === "pack" ? "" : titleOf(pluralOf(part.within ? "dungeon" : part.kind));

export function Outline() {
  const desk = useDesk();
  const parts = desk.parts
    .filter((part) => !part.main)
    .flatMap((part) =>
      part.within && !part.patch
        ? []
        : [part, ...(part.kind === "dungeon" && !part.patch ? desk.roomsOf(part).filter((room) => !room.patch) : [])],
    );
  const groups = [...Map.groupBy(parts, groupOf)].sort(([a], [b]) => Number(a === changes) - Number(b === changes) || a.localeCompare(b));
  const faults = Map.groupBy(desk.faults, (fault) => fault.part?.entry);
  const hasParty = desk.entries(["reaction"]).length > 0;
  const ownKinds = new Set(parts.filter((part) => !part.patch && part.kind !== "pack").map((part) => part.kind));
  const open = desk.part;
  return (
    <nav class="outline" aria-label="The pack">
      <div class="makers">
        {(hasParty ? Object.keys(usualKinds) : [...ownKinds]).map((kind) => kind !== "room" && <NewPart key={kind} kind={kind} />)}
        {hasParty && <NewPart />}
        {hasParty && <PasteTable />}
      </div>
      {groups.map(([heading, some]) => (
        <section key={heading}>
          {heading && <h2>{heading}</h2>}
          {some.map((part) => (
            <button
              key={part.key}
              type="button"
              class={classes("part", part.within && "within", markOf(faults.get(part.entry) ?? []))}
              aria-current={part.entry === open?.entry}
              onClick={() => desk.set({ showing: { part: part.key } })}
            >
              {part.name}
            </button>
          ))}
        </section>
      ))}
      <FileList />
    </nav>
  );
}

/** A button that asks for a name, and makes a part. With no kind it asks for that too. A room is joined to the one that it is made `from`. */
export function NewPart({ kind, from }: { kind?: string; from?: Part }) {
  const desk = useDesk();
  const [asking, setAsking] = useState(false);
  const title = kind ? `New ${nounOf(kind)}` : "Something else";
  const create = submitting((fields) => {
    const { id, entry, edit } = make(
      desk,
      kind ?? String(fields.get("kind")),
      String(fields.get("name")).trim(),
      from && (from.within ?? from.id),
    );
    setAsking(false);
    if (desk.edit([edit, ...(from?.within ? exitTo(desk, from, id) : [])])) desk.openEntry(entry);
  });
  const others = Object.entries(schemaAt(["patch"]).properties ?? {}).filter(([other]) => !(other in usualKinds) && other !== "rules");
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {title}
      </button>
      {asking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          <form class="asked" onSubmit={create}>
            <label class="field">
              What is it called?
              <input name="name" required pattern=".*\S.*" autofocus autocomplete="off" />
            </label>
            {!kind && (
              <label class="field">
                What is it?
                <select name="kind">
                  {others.map(([other, schema]) => (
                    <option key={other} value={other} selected={other === "class"}>
                      {titleOf(other)}: {helpOf(schema).split(". ")[0]}
                    </option>
                  ))}
                </select>
              </label>
            )}
            <button type="submit" class="usual">
              Make it
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
