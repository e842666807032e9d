// The answers that are more than one button.
import { useState } from "preact/hooks";
import { submitting, useSitting } from "./context";
import { Die } from "./icons";
import type { Member, NumberWanted, SplitForm } from "./protocol";
import { words } from "./words";

/** A number, with a button at each side to make it less or more. */
function Stepper(props: { label: string; value: number; min: number; max: number; onValue: (value: number) => void }) {
  const { label, value, min, max, onValue } = props;
  const step = (by: number, name: string, sign: string) => (
    <button
      type="button"
      class="step"
      aria-label={name}
      disabled={value + by < min || value + by > max}
      onClick={() => onValue((value || 0) + by)}
    >
      {sign}
    </button>
  );
  return (
    <span class="stepper">
      {step(-1, words("page_less"), "−")}
      <input
        type="number"
        inputMode={min < 0 ? undefined : "numeric"}
        aria-label={label}
        required
        min={min}
        max={max}
        value={Number.isNaN(value) ? "" : value}
        onInput={(event) => onValue(event.currentTarget.valueAsNumber)}
      />
      {step(1, words("page_more"), "+")}
    </span>
  );
}

export function NumberForm({ wanted, usual }: { wanted: NumberWanted; usual: string }) {
  const sitting = useSitting();
  const [value, setValue] = useState(Number.parseInt(usual, 10) || Math.max(wanted.min, 0));
  return (
    <form class="words" onSubmit={submitting(() => sitting.say(String(value)))}>
      <Stepper label={words("page_number", { min: wanted.min, max: wanted.max })} value={value} {...wanted} onValue={setValue} />
      <button type="submit" class="usual" data-option={String(value)}>
        {words("page_use_number")}
      </button>
      <small>{words("page_number", { min: wanted.min, max: wanted.max })}</small>
    </form>
  );
}

/** A name, which is the suggested one until it is changed. */
export function NameForm({ suggested, accept }: { suggested: string; accept: string }) {
  const sitting = useSitting();
  const send = submitting((fields) => {
    const name = String(fields.get("name")).trim();
    sitting.say(name === "" || name === suggested ? accept : name);
  });
  return (
    <form class="words" onSubmit={send}>
      <input name="name" aria-label={words("page_your_words")} defaultValue={suggested} autocomplete="off" />
      <button type="submit" class="usual" data-option={accept}>
        {words("page_accept")}
      </button>
    </form>
  );
}

/** Words of the player's own. */
export function WordsForm({ label, button, onWords }: { label: string; button: string; onWords: (typed: string) => void }) {
  return (
    <form class="words" onSubmit={submitting((fields) => onWords(String(fields.get("words"))))}>
      <label class="field">
        {label}
        <input name="words" autocomplete="off" required />
      </label>
      <button type="submit" class="usual">
        {button}
      </button>
    </form>
  );
}

/** A key for each face of a small die, and for a large one a number. */
export function Keypad({ sides }: { sides: number }) {
  const sitting = useSitting();
  if (sides > 20) return <NumberForm wanted={{ min: 1, max: sides }} usual="1" />;
  return (
    <fieldset class="keypad" aria-label={words("page_keypad")}>
      {Array.from({ length: sides }, (_, i) => (
        <button key={i} type="button" aria-label={String(i + 1)} onClick={() => sitting.say(String(i + 1))}>
          <Die face={i + 1} sides={sides} />
        </button>
      ))}
    </fieldset>
  );
}

export function SplitMoney({ form, party }: { form: SplitForm; party: Member[] }) {
  const sitting = useSitting();
  const [amounts, setAmounts] = useState(form.amounts);
  const left = amounts.reduce((rest, amount) => rest - (amount || 0), form.pot);
  const uneven = left > 0 ? words("page_split_short", { amount: left }) : words("page_split_over", { amount: -left });
  return (
    <details class="section">
      <summary>{words("page_split_own")}</summary>
      <form class="split" onSubmit={submitting(() => sitting.say(`split ${amounts.join(" ")}`))}>
        {form.heroes.map((id, i) => {
          const name = party.find((member) => member.id === id)?.name ?? id;
          return (
            <p key={id}>
              <b>{name}</b>
              <Stepper
                label={name}
                value={amounts[i] ?? 0}
                min={0}
                max={form.pot}
                onValue={(value) => setAmounts(amounts.with(i, value))}
              />
            </p>
          );
        })}
        <button type="submit" class="usual" disabled={left !== 0}>
          {left === 0 ? words("page_split_so") : uneven}
        </button>
      </form>
    </details>
  );
}
