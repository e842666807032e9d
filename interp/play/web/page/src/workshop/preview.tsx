// What stands beside a part: how a player will read it, its map and its graph, how dangerous it is, and a way to play it.
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Map as Drawing, Sheet } from "../protocol";
import { Illustration } from "../sheet";
import { useOutcome } from "./asking";
import { Danger } from "./danger";
import { useDesk } from "./desk";
import { markOf } from "./faults";
import { StoryGraph } from "./graph";
import type { Part } from "./parts";
import { PictureChoice } from "./pictures";
import { PlayButton } from "./play";
import { Spot } from "./spot";

/** For each kind that can be played from: the words of its button, and the author's command that goes there. */
const ways: Record<string, [label: string, verb: string]> = {
  monster: ["Meet this foe", "meet"],
  room: ["Enter this room", "goto"],
  region: ["Go to this region", "goto"],
  dungeon: ["Play this adventure", "trigger"],
  event: ["Play this event", "trigger"],
  table: ["Roll on this table", "trigger"],
  town: ["Come to this town", "trigger"],
  class: ["Add one to a party", "enlist"],
  quest: ["Begin this quest", "trigger"],
};

export function Preview({ part }: { part: Part }) {
  const desk = useDesk();
  const isSound = desk.sound === desk.checked;
  const { shown } = useOutcome(desk.checker, isSound ? desk.sound : undefined, part.entry ? { show: part.entry } : undefined);
  const [label, verb] = ways[part.kind] ?? [];
  const title = {
    title: part.name,
    blocks: [{ text: String(part.value.get("text") ?? "") }],
    icon: String(part.value.get("icon") ?? "open-book"),
  };
  const sheet = part.kind === "pack" ? title : shown?.sheet;
  return (
    <>
      {label && <PlayButton label={label} line={`${verb} ${verb === "trigger" ? part.entry : part.entry.replace(/^\w+\./, "")}`} />}
      {!isSound && (
        <p class="note">
          {shown ? "This is how it stood before the faults." : "Once the faults are mended, you will see it here as a player will."}
        </p>
      )}
      {sheet && (
        <section class="card" aria-label="As a player reads it">
          <PictureChoice
            spot={new Spot(desk, desk.parts.findLast((piece) => piece.entry === part.entry && piece.value.has("icon")) ?? part)}
            icon={sheet.icon}
          />
          <h3>{sheet.title}</h3>
          <Illustration url={shown?.image} />
          <Blocks sheet={sheet} />
        </section>
      )}
      {part.kind === "monster" && <Danger part={part} />}
      {shown?.maps?.map((map, i) => (
        <PartMap key={i} map={map} part={part} />
      ))}
      {["dungeon", "room", "event"].includes(part.kind) && <StoryGraph part={part} />}
    </>
  );
}

function Blocks({ sheet }: { sheet: Sheet }) {
  return sheet.blocks?.map(({ heading, text, drawing, columns, rows }, i) => (
    <Fragment key={i}>
      {heading && <h4>{heading}</h4>}
      {text && <p>{text}</p>}
      {drawing && <pre>{drawing.join("\n")}</pre>}
      {rows && (
        <table>
          <tbody>
            {columns && <tr>{columns.map((column, j) => (column ? <th key={j}>{column}</th> : <td key={j} />))}</tr>}
            {rows.map((row, j) => (
              <tr key={j}>
                {row.map((cell, k) => (
                  <td key={k}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Fragment>
  ));
}

/** A map that the engine has drawn, in which each room or region has the key of its entry. */
function PartMap({ map, part }: { map: Drawing; part: Part }) {
  const desk = useDesk();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!frame.current) return;
    frame.current.innerHTML = map.svg;
    for (const place of frame.current.querySelectorAll<SVGElement>("[data-line]")) {
      const { line = "" } = place.dataset;
      const mark = markOf(desk.faults.filter((fault) => fault.part?.entry === line));
      if (mark) place.classList.add(mark);
      place.classList.toggle("open", line === part.entry);
      place.onclick = () => desk.openEntry(line);
      place.onkeydown = ({ key }) => key === "Enter" && desk.openEntry(line);
    }
  }, [map.svg, desk.faults]);
  return (
    <figure>
      <div ref={frame} />
      <figcaption class="note">{map.caption}</figcaption>
    </figure>
  );
}
