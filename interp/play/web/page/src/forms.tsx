import { useState } from "preact/hooks";
import { Choice } from "./choice";
import { label, useSitting } from "./context";
import { Die } from "./icons";
import { Look } from "./names";
import type { Member, Option, PartyForm, SplitForm } from "./protocol";
import type { State } from "./sitting";

/** Returns a form's handler, which is given its fields. */
export const submitting = (act: (fields: FormData) => void) => (event: SubmitEvent) => {
  event.preventDefault();
  act(new FormData(event.target as HTMLFormElement));
};

export function MakeParty({ form }: { form: PartyForm }) {
  const sitting = useSitting();
  const [picked, setPicked] = useState(Array.from({ length: form.size }, (_, i) => form.offered[i] ?? ""));
  const send = submitting((fields) => {
    const heroes = picked.map((id, i) => [id, fields.get(`level${i}`), String(fields.get(`name${i}`)).trim()]);
    sitting.say(heroes.map((hero) => (hero[0] ? `${hero.filter(Boolean).join(":")},` : "")).join(""));
  });
  return (
    <form class="make" onSubmit={send}>
      <h3>Or make your own</h3>
      {picked.map((id, i) => (
        <div key={i} class="recruit">
          <select
            aria-label={`Class of hero ${i + 1}`}
            value={id}
            onChange={(event) => setPicked(picked.with(i, event.currentTarget.value))}
          >
            {i > 0 && <option value="">Nobody</option>}
            {form.classes.map((one) => (
              <option key={one.id} value={one.id}>
                {one.name}
              </option>
            ))}
          </select>
          <input
            name={`name${i}`}
            aria-label={`Name of hero ${i + 1}`}
            placeholder="Any name"
            maxLength={40}
            pattern="[^,]*"
            title="A name has no comma"
            disabled={!id}
          />
          <select name={`level${i}`} aria-label={`Level of hero ${i + 1}`} disabled={!id}>
            {Array.from({ length: Math.min(form.cap, 99) }, (_, level) => (
              <option key={level} value={level + 1}>
                Level {level + 1}
              </option>
            ))}
          </select>
          <small>{form.classes.find((one) => one.id === id)?.text}</small>
        </div>
      ))}
      <button type="submit">Set out with these</button>
    </form>
  );
}

export function Split({ form, party }: { form: SplitForm; party: Member[] }) {
  const sitting = useSitting();
  const [amounts, setAmounts] = useState(form.amounts);
  const left = amounts.reduce((rest, amount) => rest - amount, form.pot);
  return (
    <form class="split" onSubmit={submitting(() => sitting.say(`split ${amounts.join(" ")}`))}>
      {form.heroes.map((id, i) => (
        <label key={id}>
          {party.find((member) => member.id === id)?.name}
          <input
            type="number"
            inputMode="numeric"
            min={0}
            max={form.pot}
            defaultValue={form.amounts[i]}
            onInput={(event) => setAmounts(amounts.with(i, event.currentTarget.valueAsNumber || 0))}
          />
        </label>
      ))}
      <button type="submit" disabled={left !== 0}>
        {left === 0 ? "Split it so" : left > 0 ? `${left} still to give` : `${-left} too many`}
      </button>
    </form>
  );
}

export function Shop({ wares, state }: { wares: Option[]; state: State }) {
  const party = state.standing?.view.party ?? [];
  const items = [...new Set(wares.map((ware) => ware.target))].map((id) => wares.filter((ware) => ware.target === id));
  const open = (offers: Option[]) => offers.find((offer) => !offer.why);
  return (
    <>
      {[...items.filter(open), ...items.filter((offers) => !open(offers))].map((offers) => {
        const first = open(offers) ?? offers[0];
        return (
          <section key={first?.target} class="ware">
            <h3>
              <Look line={`look item.${first?.target}`}>{first?.name}</Look>
            </h3>
            <p class="note">{first?.text}</p>
            <div class="choices">
              {(open(offers) ? offers : offers.slice(0, 1)).map((offer) => (
                <Choice
                  key={offer.id}
                  option={offer}
                  state={state}
                  brief
                  title={`For ${party.find((one) => one.id === offer.hero)?.name ?? "the party"}: ${offer.price}`}
                />
              ))}
            </div>
          </section>
        );
      })}
    </>
  );
}

/** An option that takes words of the player's own. */
export function Words({ form }: { form: Option }) {
  const sitting = useSitting();
  return (
    <form class="words" onSubmit={submitting((fields) => sitting.say(`${form.id} ${fields.get("words")}`.trim()))}>
      <label>
        {label(form.text || form.id)}
        <input name="words" placeholder={form.tail?.toLowerCase()} autocomplete="off" required />
      </label>
      <button type="submit">{label(form.id || "answer")}</button>
    </form>
  );
}

/** A key for each face of a small die, and for a large one a number. */
export function Keypad({ sides }: { sides: number }) {
  const sitting = useSitting();
  return sides > 20 ? (
    <form class="words" onSubmit={submitting((fields) => sitting.say(String(fields.get("face"))))}>
      <label>
        The face of the d{sides}
        <input name="face" inputMode="numeric" autocomplete="off" required />
      </label>
      <button type="submit">That is it</button>
    </form>
  ) : (
    <fieldset class="keypad" aria-label="The face that you rolled">
      {Array.from({ length: sides }, (_, i) => (
        <button key={i} type="button" aria-label={String(i + 1)} onClick={() => sitting.say(String(i + 1))}>
          <Die face={i + 1} sides={sides} />
        </button>
      ))}
    </fieldset>
  );
}
