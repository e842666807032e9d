// The fields that hold one value: text, a number, dice, a choice of words, or the id of an entry.
import { useId, useState } from "preact/hooks";
import { isProse } from "./labels";
import { Picker } from "./picker";
import type { Schema } from "./schema";
import type { Spot } from "./spot";
import type { Value } from "./toml";

export interface FieldProps {
  spot: Spot;
  schema: Schema;
  label: string;
  /** Set if emptying the field must not take its key away, as in a list or a row. */
  stays?: boolean;
}

/** Reports whether a value can only be the id of an entry, and not also a tag or a phrase. */
export const isID = (schema: Schema): boolean =>
  schema["x-ids"] !== undefined && (/\b(id|trait)$/.test(schema.title ?? "") || schema["x-ids"].includes("room"));

export function Word(props: FieldProps) {
  const { schema } = props;
  if (isID(schema)) return <EntryID {...props} />;
  if (schema.enum) return <OneOf {...props} options={schema.enum} />;
  const isFlag = schema.type?.[0] === "boolean" ? typeof props.spot.value !== "string" : typeof props.spot.value === "boolean";
  return isFlag ? <OneOf {...props} options={[true, false]} /> : <Typed {...props} />;
}

const inWords = (value: Value): string => ({ true: "Yes", false: "No" })[String(value)] ?? String(value);

function OneOf({ spot, schema, label, stays, options }: FieldProps & { options: Value[] }) {
  const { value } = spot;
  const all = value === undefined || options.includes(value) ? options : [value, ...options];
  const usual = schema["x-usual"];
  return (
    <select
      aria-label={label}
      value={value === undefined ? "" : all.indexOf(value)}
      onChange={(event) => spot.set(all[Number.parseInt(event.currentTarget.value, 10)])}
    >
      {!stays && <option value="">{usual ? `As usual (${inWords(usual)})` : "As usual"}</option>}
      {all.map((option, i) => (
        <option key={i} value={i}>
          {inWords(option)}
        </option>
      ))}
    </select>
  );
}

/** Shows what has been typed for as long as it has the focus, since the file may hold that in another form. */
function Typed({ spot, schema, label, stays }: FieldProps) {
  const [typed, setTyped] = useState<{ text: string; value?: Value }>();
  const [isLong] = useState(/\n|.{40}/.test(String(spot.value)));
  const list = useId();
  const takesNumbers = schema.type?.includes("integer") ?? true;
  const entries = spot.desk.entries(schema["x-ids"] ?? []);
  const onInput = ({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) => {
    const number =
      takesNumbers && /^\s*[-+]?\d{1,15}\s*\+?$/.test(text) && !schema.title?.includes("rolls") ? Number.parseInt(text, 10) : undefined;
    const named = entries.find(({ id, name }) => [name, id.replaceAll("-", " ")].some((word) => word.toLowerCase() === text.toLowerCase()));
    const value = text === "" && !stays ? undefined : (number ?? named?.id ?? text);
    setTyped({ text, value });
    spot.type(value);
  };
  const shown = typed && typed.value === spot.value ? typed.text : String(spot.value ?? "");
  const shared = { "aria-label": label, value: shown, placeholder: schema["x-usual"], onInput, onBlur: () => setTyped(undefined) };
  const key = spot.path.at(-1);
  if (isProse(key) || isLong) return <textarea {...shared} class={key === "outline" ? "drawing" : undefined} rows={1} />;
  const suggested = [...(schema.examples ?? []), ...entries.map(({ id }) => id)];
  return (
    <>
      <input
        {...shared}
        list={suggested.length > 0 ? list : undefined}
        autocomplete="off"
        autocapitalize={takesNumbers ? "off" : undefined}
      />
      {suggested.length > 0 && (
        <datalist id={list}>
          {[...new Set(suggested)].map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      )}
    </>
  );
}

function EntryID({ spot, schema, label, stays }: FieldProps) {
  const [picking, setPicking] = useState(false);
  const { desk, value } = spot;
  const kinds = schema["x-ids"] ?? [];
  const entry = desk.entries(kinds, spot.dungeon).find(({ id }) => id === value);
  const own = desk.parts.find((part) => part === entry);
  const name = entry?.name ?? (value ? String(value) : "Choose…");
  return (
    <div class="row">
      <button type="button" class="chosen" aria-label={`${label}: ${name}`} onClick={() => setPicking(true)}>
        {name}
      </button>
      {own && (
        <button type="button" class="quiet" aria-label={`Open ${name}`} onClick={() => desk.openEntry(own.entry)}>
          Open
        </button>
      )}
      {value !== undefined && !stays && <Remove what={label} onClick={() => spot.set(undefined)} />}
      {picking && (
        <Picker
          title={label}
          kinds={kinds}
          dungeon={spot.dungeon}
          onPick={(id, making) => spot.set(id, making)}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

export function Remove({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <button type="button" class="quiet remove" aria-label={`Remove ${what}`} title="Remove" onClick={onClick}>
      ×
    </button>
  );
}
