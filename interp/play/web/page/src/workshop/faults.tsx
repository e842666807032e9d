import { useDesk } from "./desk";
import type { Placed } from "./parts";

const sentence = (clause: string): string => clause.replace(/^[a-z]+ (?!=)/, (word) => word.charAt(0).toUpperCase() + word.slice(1));

/** Cures that speak of text or of the terminal, each with how it is done in a form. */
const curesInForms: [RegExp, string][] = [
  [/^\S+ is unused: .*/, "Nothing leads to this yet. Choose it in a row or a room, or use Where it turns up."],
  [/; define it, or look its id up.*/, "; choose another in its place, or undo its deletion."],
  [/; add one, such as exits.*/, "; add an exit between it and another room."],
  [/; name it in a row, under give.*/, "; have a room or an event lead to it, with Then find or play."],
  [
    /^(pass|fail) follows a test.*/i,
    "Add Heroes must roll, Leave it to chance or Meet a foe, so that there is something to go well or badly.",
  ],
];

export function FaultLine({ fault }: { fault: Placed }) {
  const inForms = "part" in useDesk().showing;
  const message = inForms ? curesInForms.reduce((text, [cure, other]) => text.replace(cure, other), fault.message) : fault.message;
  return <p class={fault.warning ? "fault mild" : "fault"}>{sentence(message)}</p>;
}

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** All that the check has found. A click goes to the place. */
export function FaultList() {
  const desk = useDesk();
  const { faults, showing } = desk;
  const warnings = faults.filter((fault) => fault.warning).length;
  const found = [faults.length > warnings && count(faults.length - warnings, "fault"), warnings > 0 && count(warnings, "loose end")];
  const verdict = found.filter(Boolean).join(", ") || "No faults";
  const open = ({ part, file, line }: Placed) => desk.set({ showing: part && "part" in showing ? { part: part.key } : { file, line } });
  return (
    <details class="faults" aria-busy={desk.checked !== desk.files}>
      <summary class={faults.length > warnings ? "error" : undefined}>
        <span role="status">{desk.report ? verdict : "Checking…"}</span>
      </summary>
      <ul>
        {faults.map((fault, i) => (
          <li key={i}>
            <button type="button" class="quiet" onClick={() => open(fault)}>
              {fault.part?.name || `${fault.file}, line ${fault.line}`}
            </button>
            <FaultLine fault={fault} />
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Returns the class that marks something with some faults. */
export const markOf = (faults: Placed[]): string | undefined =>
  faults.length === 0 ? undefined : faults.every((fault) => fault.warning) ? "loose" : "broken";
