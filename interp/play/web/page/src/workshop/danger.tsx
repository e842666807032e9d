import { useEffect, useState } from "preact/hooks";
import { submitting } from "../context";
import type { Ranking } from "../protocol";
import { useOutcome } from "./asking";
import { type Edit, useDesk } from "./desk";
import type { Part } from "./parts";
import { withValue } from "./rewrite";
import { percent } from "./rows";
import { isTable, read, valueAt } from "./toml";

/** The milliseconds without an edit before a foe is weighed again. */
const settling = 700;

/** How dangerous a foe is among the game's own, and a way to make it as dangerous as one of them. */
export function Danger({ part }: { part: Part }) {
  const desk = useDesk();
  const { level, simulator, sound } = desk;
  const { ranking, error, fresh } = useOutcome(simulator, sound, { weigh: { foe: part.id, level } }, settling);
  useEffect(() => () => simulator.stop(), []);
  const levels = Array.from({ length: Math.min(desk.report?.cap ?? 1, 20) }, (_, i) => i + 1);
  return (
    <section class="danger" aria-busy={!fresh}>
      <h3>How dangerous is it?</h3>
      <label class="row">
        For a party of level
        <select value={level} onChange={(event) => desk.set({ level: Number(event.currentTarget.value) })}>
          {levels.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
      </label>
      {!fresh && <p class="note">Norn is playing a thousand fights…</p>}
      {fresh && error && <p class="fault">{error}</p>}
      {ranking && <Ranked name={part.name} ranking={ranking} />}
      {ranking && <Tuner part={part} ranking={ranking} />}
    </section>
  );
}

function Ranked({ name, ranking: { won, loses_hero, wounds, rivals = [] } }: { name: string; ranking: Ranking }) {
  const milder = rivals.filter((rival) => rival.wounds < wounds);
  const [below, above] = [milder.at(-1), rivals[milder.length]];
  const bars = [...milder, { id: "", name, wounds }, ...rivals.slice(milder.length)];
  const most = Math.max(...bars.map((bar) => bar.wounds), 0.1);
  return (
    <>
      <p>
        It costs a careful party <b>{wounds.toFixed(1)} life</b> on average. They win {percent(won)} of the fights, and lose a hero in{" "}
        {percent(loses_hero)}.
      </p>
      <div class="bars" aria-hidden="true">
        {bars.map((bar) => (
          <i
            key={bar.id}
            class={bar.id ? undefined : "own"}
            title={bar.name}
            style={{ height: `${4 + 96 * Math.sqrt(bar.wounds / most)}%` }}
          />
        ))}
      </div>
      {rivals.length > 0 && (
        <p>
          It is deadlier than {milder.length} of the game's {rivals.length} foes
          {below && above ? `, between ${below.name} and ${above.name}` : ""}.
        </p>
      )}
    </>
  );
}

function Tuner({ part, ranking: { rivals = [] } }: { part: Part; ranking: Ranking }) {
  const desk = useDesk();
  const [said, setSaid] = useState("");
  const [working, setWorking] = useState(false);
  const tune = submitting(async (fields) => {
    const { files, level } = desk;
    setWorking(true);
    const { ranking, error } = await desk.simulator.ask(files, { weigh: { foe: part.id, level, like: String(fields.get("like")) } });
    setWorking(false);
    const patch = valueAt(read(ranking?.patch ?? "")?.root, ["patch", "monster", part.id]);
    if (!isTable(patch)) return setSaid(error ?? "");
    if (files !== desk.files) return setSaid("The pack changed meanwhile, so it was not tuned.");
    if (patch.size > 0) desk.edit([...patch].map(([key, value]): Edit => [part.file, (doc) => withValue(doc, [...part.path, key], value)]));
    const changes = [...patch].map(([key, value]) => `its ${key} is now ${value}`).join(", and ");
    setSaid(changes ? `Tuned: ${changes}. Undo takes that back.` : "It is about as dangerous already.");
  });
  return (
    <form class="row" onSubmit={tune}>
      <label class="row">
        Make it a match for
        <select name="like">
          {rivals.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button type={working ? "button" : "submit"} onClick={() => working && desk.simulator.stop()}>
        {working ? "Stop tuning" : "Tune"}
      </button>
      <p role="status">{working ? "Trying other numbers. This can take a minute…" : said}</p>
    </form>
  );
}
