import { useState } from "preact/hooks";
import { submitting, useSitting } from "./context";
import { Picture } from "./icons";
import type { PartyForm } from "./protocol";
import { words } from "./words";

/** Enter in a name means only that the name is done. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === "Enter") event.preventDefault();
}

export function MakeParty({ form }: { form: PartyForm }) {
  const sitting = useSitting();
  const [picked, setPicked] = useState(Array.from({ length: form.size }, (_, i) => form.offered[i] ?? ""));
  const send = submitting((fields) => {
    const heroes = picked.map((id, i) => [id, fields.get(`level${i}`) ?? 1, String(fields.get(`name${i}`)).trim()]);
    sitting.say(heroes.map((hero) => (hero[0] ? `${hero.filter(Boolean).join(":")},` : "")).join(""));
  });
  return (
    <details class="section make" onToggle={({ currentTarget: own }) => own.open && own.scrollIntoView()}>
      <summary>{words("page_make_party")}</summary>
      <form onSubmit={send}>
        {picked.map((id, i) => {
          const number = i + 1;
          const chosen = form.classes.find((one) => one.id === id);
          return (
            <div key={i} class="recruit">
              <Picture icon={chosen?.icon} />
              <select
                aria-label={words("page_class_of", { number })}
                value={id}
                onChange={(event) => setPicked(picked.with(i, event.currentTarget.value))}
              >
                {i > 0 && <option value="">{words("page_nobody")}</option>}
                {form.classes.map((one) => (
                  <option key={one.id} value={one.id}>
                    {one.label}
                  </option>
                ))}
              </select>
              {form.cap > 1 && (
                <select name={`level${i}`} aria-label={words("page_level_of", { number })} disabled={!id}>
                  {Array.from({ length: Math.min(form.cap, 99) }, (_, below) => (
                    <option key={below} value={below + 1}>
                      {words("page_level", { level: below + 1 })}
                    </option>
                  ))}
                </select>
              )}
              <input
                name={`name${i}`}
                aria-label={words("page_name_of", { number })}
                placeholder={words("page_any_name")}
                maxLength={40}
                pattern="[^,]*"
                title={words("page_name_has_no_comma")}
                disabled={!id}
                onKeyDown={holdEnter}
              />
              <small>{chosen?.text}</small>
            </div>
          );
        })}
        <button type="submit" class="usual">
          {words("page_set_out")}
        </button>
      </form>
    </details>
  );
}
