import type { ComponentChildren } from "preact";
import { classes, useSitting } from "./context";
import { Look } from "./names";
import type { Chart, Dungeon, Exit, Option, Room, Square, View } from "./protocol";
import type { State } from "./sitting";

/** The map of wherever the party is, and its quests. */
export function Atlas({ state }: { state: State }) {
  const view = state.standing?.view;
  if (!view) return null;
  const moves = state.question?.options.filter((option) => option.target && !option.hero) ?? [];
  const chart = state.game?.chart;
  return (
    <>
      {view.map.dungeon ? <Plan dungeon={view.map.dungeon} moves={moves} /> : chart && <Lands chart={chart} view={view} moves={moves} />}
      {view.quests
        .filter((quest) => quest.task)
        .map((quest) => (
          <p key={quest.id} class="quest">
            <Look line="quests">{quest.name}</Look>
            {quest.task}
          </p>
        ))}
    </>
  );
}

/** Something on a map that can be tapped: to take an option if there is one, or else to give a command. */
function Spot({
  name,
  move,
  line,
  look,
  children,
}: {
  name: string;
  move?: Option;
  line?: string;
  look?: string;
  children: ComponentChildren;
}) {
  const sitting = useSitting();
  const act = () => {
    if (move) sitting.set({ panel: undefined });
    sitting.say(move?.id ?? line ?? "");
  };
  return move || line ? (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no button element.
    <g
      class={classes("spot", look, move && "open")}
      role="button"
      tabindex={move ? 0 : -1}
      aria-label={move ? `${name}: go there` : name}
      onClick={act}
      onKeyDown={(event) => event.key === "Enter" && act()}
    >
      {children}
    </g>
  ) : (
    <g class={look}>{children}</g>
  );
}

function Lands({ chart, view, moves }: { chart: Chart; view: View; moves: Option[] }) {
  return (
    <figure>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing has no fieldset. */}
      <svg class="lands" viewBox="0 0 900 620" role="group" aria-label="Map">
        <path class="land" d={chart.land} />
        {chart.routes?.map(({ from, to, sea }, i) => (
          <line key={i} class={sea ? "sea" : undefined} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
        ))}
        {chart.places.map(({ id, name, x, y }) => (
          <Spot
            key={id}
            name={name}
            move={moves.find((option) => option.target === id)}
            line={`look region.${id}`}
            look={classes(
              id === view.place.id && "here",
              view.map.trail?.includes(id) && "seen",
              view.quests.some((quest) => quest.region === id) && "goal",
            )}
          >
            <circle class="reach" cx={x} cy={y} r="44" />
            <circle class="dot" cx={x} cy={y} r={id === view.place.id ? 15 : 10} />
            <text x={Math.min(Math.max(x, 7 * name.length), 900 - 7 * name.length)} y={y - 22}>
              {name}
            </text>
          </Spot>
        ))}
      </svg>
      <figcaption>Tap a ringed place to go there, and any other to look. {chart.credit}</figcaption>
    </figure>
  );
}

const steps: Record<string, Square> = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };

/** The sizes of a square of a grid, and of a written room with the gap round it. */
const [square, wide, high, gap] = [30, 124, 56, 40];

function Plan({ dungeon, moves }: { dungeon: Dungeon; moves: Option[] }) {
  const here = dungeon.rooms.find((room) => room.here);
  const rooms = dungeon.rooms.filter((room) => room.level === here?.level);
  const boxes = (room: Room): [number, number, number, number][] =>
    room.floor?.map(([x, y]) => [x * square, y * square, square, square]) ?? [
      [room.at[0] * (wide + gap), room.at[1] * (high + gap), wide, high],
    ];
  const mouth = (room: Room, exit: Exit): Square => {
    const [dx, dy] = steps[exit.way] ?? [exit.way === "up" ? -0.7 : 0.7, -0.6];
    return room.floor
      ? [(exit.at[0] + 0.5 + dx / 2) * square, (exit.at[1] + 0.5 + dy / 2) * square]
      : [(room.at[0] + dx / 2) * (wide + gap) + wide / 2, (room.at[1] + dy / 2) * (high + gap) + high / 2];
  };
  const moveBy = (exit?: Exit) => exit && moves.find((option) => option.target === exit.way);
  const all = rooms.flatMap(boxes);
  const span = (axis: 0 | 1, least: number) => {
    const low = Math.min(...all.map((box) => box[axis])) - gap;
    const size = Math.max(...all.map((box) => box[axis] + (axis ? box[3] : box[2]))) + gap - low;
    return [low - Math.max(least - size, 0) / 2, Math.max(size, least)];
  };
  const [[left, width], [top, height]] = [span(0, 400), span(1, 280)];
  return (
    <figure>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing has no fieldset. */}
      <svg class="plan" viewBox={`${left} ${top} ${width} ${height}`} role="group" aria-label={dungeon.name}>
        {rooms.flatMap((room) =>
          room.exits.map((exit, i) => {
            const [[x, y], [box]] = [mouth(room, exit), boxes(room)];
            return (
              !room.floor &&
              box &&
              steps[exit.way] && <line key={`${room.id} ${i}`} x1={box[0] + wide / 2} y1={box[1] + high / 2} x2={x} y2={y} />
            );
          }),
        )}
        {rooms.map((room) => {
          const own = boxes(room);
          const [x = 0, y = 0, w = 0, h = 0] = own[own.length >> 1] ?? [];
          return (
            <Spot
              key={room.id}
              name={room.name}
              move={moveBy(here?.exits.find((exit) => exit.to === room.id))}
              line={room.here ? "look" : undefined}
              look={classes("room", room.here && "here", room.foes && "held")}
            >
              <path class="floor" d={own.map(([a, b, c, d]) => `M${a} ${b}h${c}v${d}h${-c}z`).join("")} />
              <path class="walls" d={room.floor ? wallsOf(room) : `M${x} ${y}h${w}v${h}h${-w}z`} />
              <text
                x={x + w / 2}
                y={y + h / 2 + 5}
                textLength={!room.floor && room.name.length > 16 ? wide - 10 : undefined}
                lengthAdjust="spacingAndGlyphs"
              >
                {room.floor ? room.id : room.name}
              </text>
            </Spot>
          );
        })}
        {rooms.flatMap((room) =>
          room.exits.map((exit, i) => {
            const [x, y] = mouth(room, exit);
            const sign =
              { up: "↑", down: "↓" }[exit.way] ?? (exit.closed ? "×" : exit.secret ? "S" : !exit.to ? "?" : exit.door ? " " : "");
            return (
              sign && (
                <Spot key={`${room.id} ${i}`} name={exit.way} move={room.here ? moveBy(exit) : undefined} look="exit">
                  <circle class="reach" cx={x} cy={y} r="20" />
                  <rect x={x - 8} y={y - 8} width="16" height="16" rx={exit.door ? 0 : 8} />
                  <text x={x} y={y + 5}>
                    {sign}
                  </text>
                </Spot>
              )
            );
          }),
        )}
      </svg>
      <figcaption>Tap a way on, or the next room. A square is a door; ? is untried, S secret and × barred.</figcaption>
    </figure>
  );
}

/** The outline of a room on a grid, which is open where an exit has no door. */
function wallsOf({ floor = [], exits }: Room): string {
  const edges = floor.flatMap(([x, y]) =>
    Object.entries(steps).map(([way, [dx, dy]]) => {
      const inner = floor.some(([a, b]) => a === x + dx && b === y + dy);
      const open = exits.some((exit) => exit.way === way && exit.at[0] === x && exit.at[1] === y && !exit.door);
      return inner || open ? "" : `M${(x + Number(dx > 0)) * square} ${(y + Number(dy > 0)) * square}${dx ? "v" : "h"}${square}`;
    }),
  );
  return edges.join("");
}
