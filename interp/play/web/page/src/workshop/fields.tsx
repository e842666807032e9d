// The fields that hold other fields: a table of fixed keys, a list, and a table whose keys are the author's.
import { useRef, useState } from "preact/hooks";
import { submitting } from "../context";
import type { Edit } from "./desk";
import { FaultLine } from "./faults";
import { headingOf, hintOf, labelOf, likelyFirst, likelyKeys, shownKeys } from "./labels";
import { idOf } from "./making";
import { titleOf } from "./parts";
import { Picker } from "./picker";
import { Rows } from "./rows";
import { type Fields, helpOf, type Keyed, type Schema, shapeOf, wordOf } from "./schema";
import type { Spot } from "./spot";
import { each, isTable, startsWith, table, type Value } from "./toml";
import { type FieldProps, isID, Remove, Word } from "./words";

export function Field(props: FieldProps) {
  const shape = shapeOf(props.schema, props.spot.value);
  if (shape.is === "word") return <Word {...props} />;
  if (shape.is === "list") return <List {...props} item={shape.item} />;
  if (shape.is === "fields") return <Nested {...props} shape={shape} />;
  return shape.rows && !props.spot.part.patch ? <Rows {...props} shape={shape} /> : <KeyedTable {...props} shape={shape} />;
}

/** A table within a part. While a lone value stands for it, only that is shown. */
function Nested({ shape, ...props }: FieldProps & { shape: Fields }) {
  const { spot, label } = props;
  const { short } = shape;
  if (!short || isTable(spot.value)) return <FieldSet spot={spot} shape={shape} />;
  return (
    <div class="row">
      <Field {...props} schema={shape.fields[short] ?? {}} />
      {spot.value !== undefined && (
        <button
          type="button"
          class="quiet"
          aria-label={`More about ${label}`}
          onClick={() => spot.set(table({ [short]: spot.value ?? "" }))}
        >
          More
        </button>
      )}
      {shape.name === "Exit" && spot.value !== undefined && <Lock spot={spot} />}
    </div>
  );
}

/** A button that has a plain exit need a key. */
function Lock({ spot }: { spot: Spot }) {
  const lock = (key: Value, making: Edit[]) =>
    spot.set(table({ to: spot.value ?? "", when: table({ carrying: key }), closed: "It is locked." }), making);
  return <Adder spot={spot} schema={{ "x-ids": ["item"] }} label="Lock it with a key…" add={lock} />;
}

/** Moves the focus to the last box under an element, once what has just been added there is drawn. */
function focusNew(under: Element | null, selector: string): void {
  setTimeout(() => [...(under?.querySelectorAll(selector) ?? [])].at(-1)?.querySelector<HTMLElement>("input, textarea")?.focus());
}

/** The fields of a table: those that are always shown, those that are written, and a list of the rest to add. */
export function FieldSet({ spot, shape, hidden = [] }: { spot: Spot; shape: Fields; hidden?: string[] }) {
  const [added, setAdded] = useState<string[]>([]);
  const { part, desk, value } = spot;
  const isTop = spot.path === part.path;
  const usual =
    isTop && (part.patch || part.main || part.value.has("like")) ? [] : shownKeys(shape.name).filter((key) => key in shape.fields);
  const wanted = [...usual, ...(isTable(value) ? value.keys() : []), ...added].filter((key) => !hidden.includes(key));
  // A field keeps its place while the form is open, whatever the order in which they are filled in.
  const order = useRef<string[]>([]);
  const keys = [...new Set([...order.current.filter((key) => wanted.includes(key)), ...wanted])];
  order.current = keys;
  const reveal = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    setAdded([...added, currentTarget.value]);
    focusNew(currentTarget.parentElement, ":scope > fieldset");
  };
  const offered = Object.keys(shape.fields).filter((key) => !keys.includes(key) && !hidden.includes(key));
  const likely = [...shownKeys(shape.name), ...likelyKeys(shape.name)].filter((key) => offered.includes(key));
  const options = (some: string[]) =>
    some.map((key) => (
      <option key={key} value={key} title={helpOf(shape.fields[key] ?? {})}>
        {labelOf(shape.name, key)}
      </option>
    ));
  const remove = (key: string) => {
    setAdded(added.filter((other) => other !== key));
    if (spot.at(key).value !== undefined) spot.at(key).set(undefined);
  };
  const prompt = isTop ? "Add something…" : likelyKeys(shape.name).includes("meet") ? "Add what happens…" : "Add a detail…";
  return (
    <div class={isTop ? "fields" : "fields nested"}>
      {keys.map((key) => {
        const [inner, label] = [spot.at(key), labelOf(shape.name, key)];
        const schema = (Object.hasOwn(shape.fields, key) && shape.fields[key]) || {};
        const faults = isTop ? desk.faults.filter((fault) => fault.part?.key === part.key && startsWith(fault.path, inner.path)) : [];
        return (
          <fieldset key={key} data-key={key} onFocusIn={() => added.includes(key) || setAdded([...added, key])}>
            <legend>{label}</legend>
            <div class="value">
              <Field spot={inner} schema={schema} label={label} stays={!usual.includes(key) && isID(wordOf(schema) ?? {})} />
              <small>{hintOf(shape.name, key) ?? helpOf(schema)}</small>
              {faults.map((fault, i) => (
                <FaultLine key={i} fault={fault} />
              ))}
            </div>
            {!usual.includes(key) && <Remove what={label} onClick={() => remove(key)} />}
          </fieldset>
        );
      })}
      {offered.length > 0 && (
        <select class="adder" aria-label={prompt} value="" onChange={reveal}>
          <option value="">{prompt}</option>
          {options(likely)}
          <optgroup label="Less often">{options(offered.filter((key) => !likely.includes(key)))}</optgroup>
        </select>
      )}
    </div>
  );
}

/** Returns what a new value of some schema begins as. */
function blankOf(schema: Schema): Value {
  const word = wordOf(schema);
  return word ? (word.enum?.[0] ?? (word.type?.[0] === "integer" ? 1 : "")) : new Map();
}

interface AdderProps {
  spot: Spot;
  schema: Schema;
  label: string;
  add: (value: Value, making: Edit[]) => void;
}

/** A button that adds a value. If that names an entry, it first asks which. */
export function Adder({ spot, schema, label, add }: AdderProps) {
  const [picking, setPicking] = useState(false);
  const word = wordOf(schema) ?? {};
  const begin = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    if (word["x-ids"] && !word["x-ids"].includes("roll")) return setPicking(true);
    add(blankOf(schema), []);
    focusNew(currentTarget.parentElement, ":scope > .item");
  };
  return (
    <>
      <button type="button" class="adder" onClick={begin}>
        {label}
      </button>
      {picking && (
        <Picker title={label} kinds={word["x-ids"] ?? []} dungeon={spot.dungeon} onPick={add} onClose={() => setPicking(false)} />
      )}
    </>
  );
}

function List({ spot, schema, label, item, stays }: FieldProps & { item: Schema }) {
  const { value } = spot;
  const edits = isTable(value) && spot.part.patch ? [...value.keys()] : [];
  if (edits.length > 0 && edits.every((key) => key === "add" || key === "remove")) {
    return <FieldSet spot={spot} shape={{ is: "fields", name: "Edit", fields: { add: schema, remove: schema } }} />;
  }
  const isList = Array.isArray(value);
  const add = (one: Value, making: Edit[]) => (isList ? spot.at(value.length).set(one, making) : spot.set([...each(value), one], making));
  const isAlone = stays && each(value).length === 1;
  return (
    <div class={isAlone && !isTable(each(value)[0]) ? "row" : "items"}>
      {each(value).map((_, i) => {
        const inner = isList ? spot.at(i) : spot;
        return (
          <div key={i} class="row item">
            <Field spot={inner} schema={item} label={label} stays />
            {!isAlone && <Remove what={`${label} ${i + 1}`} onClick={() => inner.set(undefined)} />}
          </div>
        );
      })}
      <Adder spot={spot} schema={item} label={value === undefined ? "Add…" : isAlone ? "And…" : "Add another…"} add={add} />
    </div>
  );
}

/** A table whose keys the author picks from a list, or names. */
function KeyedTable({ spot, label, shape }: FieldProps & { shape: Keyed }) {
  const [pending, setPending] = useState("");
  const { value } = spot;
  if (value !== undefined && !isTable(value)) return <Field spot={spot} schema={shape.value} label={label} />;
  const keys = [...(value?.keys() ?? [])];
  const word = wordOf(shape.value) ?? {};
  const add = (key: string, begun = blankOf(shape.value)) => (isID(word) ? setPending(key) : spot.at(key).set(begun));
  const addNamed = submitting((fields) => {
    const name = String(fields.get("name")).trim();
    const begun = blankOf(shape.value);
    if (name) add(shape.rows ? name : idOf(name, keys, "choice"), isTable(begun) ? table({ text: name }) : begun);
  });
  return (
    <div class="items">
      {keys.map((key) => (
        <fieldset key={key} data-key={key} class="keyed">
          <legend>{shape.rows ? key : headingOf(key, spot.at(key).at("text").value)}</legend>
          <Field spot={spot.at(key)} schema={shape.value} label={titleOf(key)} stays />
          <Remove what={titleOf(key)} onClick={() => spot.at(key).set(undefined)} />
        </fieldset>
      ))}
      {shape.keys ? (
        <select class="adder" aria-label={`Add to ${label}`} value="" onChange={(event) => add(event.currentTarget.value)}>
          <option value="">Add…</option>
          {likelyFirst(shape.keys)
            .filter((key) => !keys.includes(key))
            .map((key) => (
              <option key={key} value={key}>
                {headingOf(key)}
              </option>
            ))}
        </select>
      ) : (
        <form key={keys.length} class="row" onSubmit={addNamed}>
          <input
            name="name"
            aria-label={`A new one of ${label}`}
            placeholder={shape.rows ? "Rolls, such as 2-4" : "Name another"}
            autocomplete="off"
          />
          <button type="submit">Add</button>
        </form>
      )}
      {pending && (
        <Picker
          title={titleOf(pending)}
          kinds={word["x-ids"] ?? []}
          dungeon={spot.dungeon}
          onPick={(id, making) => spot.at(pending).set(id, making)}
          onClose={() => setPending("")}
        />
      )}
    </div>
  );
}
