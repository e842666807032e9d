import { useOutcome } from "./asking";
import type { Edit } from "./desk";
import { Adder, Field } from "./fields";
import { rowFor } from "./making";
import { type Keyed, schemaAt } from "./schema";
import { isTable, table, type Value } from "./toml";
import { type FieldProps, Remove } from "./words";

export const percent = (share: number): string => `${(100 * share).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;

/** A table's rows from the lowest, each with its chance, and any rolls that have no row. */
export function Rows({ spot, label, shape }: FieldProps & { shape: Keyed }) {
  const { desk, value } = spot;
  const rows = isTable(value) ? value : new Map<string, Value>();
  const keys = [...rows.keys()].sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
  const roll = spot.beside("roll");
  const dice = String(roll.value ?? schemaAt(roll.path)["x-usual"] ?? "1d6");
  const { spread, fresh } = useOutcome(desk.checker, desk.checked, { chances: { dice, rows: keys } });
  if (value !== undefined && !isTable(value)) {
    return (
      <div class="row">
        <Field spot={spot} schema={shape.value} label={label} stays />
        <button type="button" class="quiet" onClick={() => spot.set(table({ "1-6": value }))}>
          Roll for it
        </button>
      </div>
    );
  }
  const gaps = rows.size > 0 ? (spread?.gaps ?? []) : [];
  const add = (result: Value, making: Edit[]) => {
    const edits = rowFor(spot.part.file, spot.path, rows, result, spread?.gaps[0]);
    if (edits.length > 0) desk.edit([...making, ...edits]);
    else desk.set({ notice: `Every roll of ${dice} has a row of its own. Use bigger dice, or add another result to a row.` });
  };
  return (
    <div class="items">
      <table class="rows" aria-busy={!fresh}>
        <thead>
          <tr>
            <th>{dice}</th>
            <th>Chance</th>
            <th colSpan={2}>Result</th>
          </tr>
        </thead>
        <tbody>
          {keys.map((key, i) => (
            <tr key={key}>
              <td>
                <input
                  aria-label={`Rolls of row ${key}`}
                  defaultValue={key}
                  onChange={({ currentTarget }) => spot.at(key).rename(currentTarget.value.trim().replace(/\s*[-‐-―−]\s*/, "-"))}
                />
              </td>
              <td>{spread?.chances.length === keys.length && percent(spread.chances[i] ?? 0)}</td>
              <td>
                <Field spot={spot.at(key)} schema={shape.value} label={`Row ${key}`} stays />
              </td>
              <td>
                <Remove what={`row ${key}`} onClick={() => spot.at(key).set(undefined)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {gaps.length > 0 && <p class="error">Nothing happens on {gaps.join(" or ")}. Add a row, or widen one.</p>}
      <Adder spot={spot} schema={shape.value} label="Add a row…" add={add} />
    </div>
  );
}
