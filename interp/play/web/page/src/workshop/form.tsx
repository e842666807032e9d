import { useState } from "preact/hooks";
import { submitting } from "../context";
import type { Listed } from "../protocol";
import { useDesk } from "./desk";
import { FaultLine } from "./faults";
import { FieldSet } from "./fields";
import { referencesOf } from "./links";
import { freeID, nounOf, shareRolls } from "./making";
import { NewPart } from "./outline";
import { docOf, type Part, titleOf } from "./parts";
import { without, withValue } from "./rewrite";
import { type Fields, rootSchema, schemaAt, shapeOf } from "./schema";
import { Spot } from "./spot";
import { isTable, lineOfPath } from "./toml";

/** Returns a part's fields. A kind of the pack's own has none but those that are written. */
function fieldsOfPart(part: Part): Fields {
  const shape = shapeOf(schemaAt(part.path));
  if (shape.is !== "fields") return { is: "fields", name: "Record", fields: {} };
  const isOfManifest = ([key]: [string, unknown]) => !["patch", "case"].includes(key) && !rootSchema.properties?.patch?.properties?.[key];
  return part.kind === "pack" ? { ...shape, fields: Object.fromEntries(Object.entries(shape.fields).filter(isOfManifest)) } : shape;
}

export function PartForm({ part }: { part: Part }) {
  const desk = useDesk();
  const spot = new Spot(desk, part);
  const doc = docOf(desk.files.get(part.file));
  const hidden = part.kind === "pack" ? ["id", "format", "extends"] : ["rooms", "icon", "image"];
  const isOnAField = (path: Part["path"]) => path.length > part.path.length && !hidden.includes(String(path[part.path.length]));
  const faults = desk.faults.filter((fault) => fault.part?.key === part.key && !isOnAField(fault.path));
  const pieces = desk.parts.filter((other) => other.entry === part.entry && other !== part);
  const remove = () => desk.edit([part, ...(part.main ? [] : pieces)].map(({ file, path }) => [file, (text) => without(text, path)]));
  const duplicate = () => {
    const name = `${part.name} again`;
    const id = freeID(desk, name, part.kind);
    desk.edit([[part.file, (file) => withValue(file, [...part.path.slice(0, -1), id], new Map([...part.value, ["name", name]]))]]);
    desk.openEntry(part.entry.replace(/[^.]*$/, id));
  };
  return (
    <article class="form">
      <div class="row heading">
        <h2>
          {part.name} <small>{part.patch && !part.main ? `a change to the game's ${nounOf(part.kind)}` : nounOf(part.kind)}</small>
        </h2>
        <button type="button" onClick={() => desk.set({ showing: { file: part.file, line: doc && lineOfPath(doc, part.path) } })}>
          Edit as text
        </button>
        {part.kind !== "pack" && !part.patch && !part.main && (
          <button type="button" onClick={duplicate}>
            Duplicate
          </button>
        )}
        {part.kind !== "pack" && (
          <button type="button" onClick={remove}>
            Delete
          </button>
        )}
      </div>
      {part.kind === "pack" && (
        <p class="note">
          This is your pack's title page. Choose a part of the pack to change it, or add one with a New button. What is there already is a
          sample, to change or to delete.
        </p>
      )}
      {!doc && <p class="fault">This form is out of date until the fault in its file is mended. Press Edit as text, or Undo.</p>}
      <FieldSet spot={spot} shape={fieldsOfPart(part)} hidden={hidden} />
      {part.kind === "room" && <WaysIn room={part} />}
      {["dungeon", "room"].includes(part.kind) && <Rooms part={part} />}
      {["monster", "event", "item", "table", "quest"].includes(part.kind) && !part.patch && <Whereabouts part={part} />}
      {pieces.length > 0 && (
        <p class="row note">
          More of it is in
          {pieces.map((piece) => (
            <button key={piece.key} type="button" class="quiet" onClick={() => desk.set({ showing: { part: piece.key } })}>
              {piece.file}
            </button>
          ))}
        </p>
      )}
      {faults.map((fault, i) => (
        <FaultLine key={i} fault={fault} />
      ))}
    </article>
  );
}

/** Names the rooms that hold the exits to this one, since an exit is written in only one of its rooms. */
function WaysIn({ room }: { room: Part }) {
  const desk = useDesk();
  const leading = desk
    .roomsOf(room)
    .filter((other) => referencesOf(other).some(({ id, path }) => id === room.id && path.includes("exits")));
  return leading.length > 0 && <p class="note">It is also joined by an exit of {leading.map(({ name }) => name).join(", and of ")}.</p>;
}

function Rooms({ part }: { part: Part }) {
  const desk = useDesk();
  const rooms = desk.roomsOf(part);
  return (
    <section>
      <h3>Rooms</h3>
      <div class="row">
        {rooms.map((room) => (
          <button key={room.key} type="button" disabled={room === part} onClick={() => desk.set({ showing: { part: room.key } })}>
            {room.name}
          </button>
        ))}
        <NewPart kind="room" from={part.kind === "room" ? part : (rooms.at(-1) ?? part)} />
      </div>
    </section>
  );
}

/** Lists the parts that lead to this one, and lets it share some rolls of a region or a table. */
function Whereabouts({ part }: { part: Part }) {
  const desk = useDesk();
  const [chosen, setChosen] = useState(-1);
  const leading = desk.parts.filter((other) => referencesOf(other).some(({ id, kinds }) => id === part.id && kinds.includes(part.kind)));
  const rollsOf = (holder: Listed): string[] => {
    const rows = desk.parts.find((own) => own === holder)?.value.get("rows");
    return isTable(rows) ? [...rows.keys()] : (holder.rolls ?? []);
  };
  const holders = desk.entries(["region", "table"]).filter((holder) => holder !== part && rollsOf(holder).length > 0);
  const holder = holders[chosen];
  const add = submitting((fields) => {
    if (holder) desk.edit([shareRolls(desk, part, holder, String(fields.get("rolls")))]);
    setChosen(-1);
  });
  return (
    <section>
      <h3>Where it turns up</h3>
      <div class="row">
        {leading.length === 0 && <p class="note">Nothing in your pack leads to it yet.</p>}
        {leading.map((other) => (
          <button key={other.key} type="button" onClick={() => desk.set({ showing: { part: other.key } })}>
            {other.name}
          </button>
        ))}
      </div>
      <form class="row" onSubmit={add}>
        <select aria-label="Add it to" value={chosen} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
          <option value={-1}>Add it to a region or a table…</option>
          {holders.map((one, i) => (
            <option key={i} value={i}>
              {one.name === titleOf(one.id) || one.kind === "region" ? one.name : `${one.name} (${one.id})`}
            </option>
          ))}
        </select>
        {holder && (
          <>
            <select name="rolls" aria-label="On a roll of">
              {rollsOf(holder).map((rolls) => (
                <option key={rolls} value={rolls}>
                  on {rolls}
                </option>
              ))}
            </select>
            <button type="submit" class="usual">
              Add
            </button>
          </>
        )}
      </form>
    </section>
  );
}
