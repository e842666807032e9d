import { useDesk } from "./desk";
import type { Placed } from "./parts";

const sentence = (clause: string): string => clause.replace(/^[a-z]+ (?!=)/, (word) => word.charAt(0).toUpperCase() + word.slice(1));

export function FaultLine({ fault }: { fault: Placed }) {
  return <p class={fault.warning ? "fault mild" : "fault"}>{sentence(fault.message)}</p>;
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
