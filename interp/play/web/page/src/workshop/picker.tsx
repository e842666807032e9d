import { useState } from "preact/hooks";
import { submitting } from "../context";
import { Dialog } from "../dialog";
import type { Listed } from "../protocol";
import { type Edit, useDesk } from "./desk";
import { make, nounOf, usualKinds } from "./making";
import { titleOf } from "./parts";

interface Props {
  title: string;
  kinds: string[];
  dungeon?: string;
  /** Given the id, and the edits that write the entry if it is new. */
  onPick: (id: string, making: Edit[]) => void;
  onClose: () => void;
}

/** Offers the entries of some kinds that exist, and a new one under whatever name has been typed. */
export function Picker({ title, kinds, dungeon, onPick, onClose }: Props) {
  const desk = useDesk();
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const found = desk.entries(kinds, dungeon).filter((entry) => `${entry.name} ${entry.id}`.toLowerCase().includes(name.toLowerCase()));
  const isOwn = (entry: Listed) => !desk.others.includes(entry);
  const groups: [string, Listed[]][] = [
    ["In your pack", found.filter(isOwn)],
    ...kinds.map((kind): [string, Listed[]] => [
      `${titleOf(nounOf(kind))}: the game's`,
      found.filter((one) => !isOwn(one) && one.kind === kind),
    ]),
  ];
  const pick = (id: string, making: Edit[] = []) => {
    onClose();
    onPick(id, making);
  };
  const makeable = kinds.filter((kind) => kind in usualKinds);
  const create = (kind: string) => {
    const { id, edit } = make(desk, kind, name || `New ${nounOf(kind)}`, dungeon);
    pick(id, [edit]);
  };
  const takeOnly = () => {
    if (found.length === 1 && found[0]) pick(found[0].id);
    else if (found.length === 0 && makeable.length === 1 && makeable[0]) create(makeable[0]);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="field picker" onSubmit={submitting(() => takeOnly())}>
        <label class="field">
          {makeable.length > 0 ? "Type a name, to find it or to make it" : "Type a name to find it"}
          <input autofocus value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
      </form>
      <div class="row">
        {makeable.map((kind) => (
          <button key={kind} type="button" class={name && found.length === 0 ? "usual" : undefined} onClick={() => create(kind)}>
            New {nounOf(kind)}
          </button>
        ))}
      </div>
      {groups
        .filter(([, entries]) => entries.length > 0)
        .map(([heading, entries]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <div class="row">
              {entries.map((entry) => (
                <button key={`${entry.kind}.${entry.id}`} type="button" title={entry.id} onClick={() => pick(entry.id)}>
                  {entries.some((other) => other !== entry && other.name === entry.name) ? `${entry.name} (${entry.id})` : entry.name}
                  {entry.text && <small class="gloss">{entry.text}</small>}
                </button>
              ))}
            </div>
          </section>
        ))}
    </Dialog>
  );
}
