// Draws an adventure or an event as a graph of its rooms, events and choices. It is made from the text, so that it shows what is missing.
import { Graph, layout } from "@dagrejs/dagre";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../context";
import { Dialog } from "../dialog";
import { type Desk, useDesk } from "./desk";
import { markOf } from "./faults";
import { referencesOf } from "./links";
import type { Part } from "./parts";
import { isTable, type Path, startsWith, type Value } from "./toml";

interface Node {
  name: string;
  kind: string;
  /** The part that a click opens, and the path of what the node stands for. One that is missing has none. */
  part: Part;
  path?: Path;
}

/** A larger graph is cut short, since laying it out would hold up typing. */
const mostNodes = 120;
const [width, height, mostLetters] = [132, 30, 19];

const keyOf = (part: Part, path: Path): string => `${part.file} ${path.join(".")}`;

/** Yields the path and the value of each choice within a value. */
function* choicesIn(value: Value, path: Path): Generator<[Path, Value]> {
  if (!isTable(value) && !Array.isArray(value)) return;
  for (const [step, inner] of value.entries()) {
    if (path.at(-1) === "choices") yield [[...path, step], inner];
    if (step !== "rooms") yield* choicesIn(inner, [...path, step]);
  }
}

function graphOf(desk: Desk, starts: Part[]): { nodes: Map<string, Node>; edges: [string, string][] } {
  const nodes = new Map<string, Node>();
  const edges: [string, string][] = [];
  const dungeon = starts[0]?.within;
  const queue = new Set(starts.slice(0, mostNodes));
  for (const part of queue) {
    nodes.set(part.key, { name: part.name, kind: part.kind, part, path: part.path });
    const holders = [part.path];
    const holderOf = (path: Path) => keyOf(part, holders.findLast((holder) => startsWith(path, holder)) ?? part.path);
    for (const [path, choice] of choicesIn(part.value, part.path)) {
      edges.push([holderOf(path), keyOf(part, path)]);
      nodes.set(keyOf(part, path), { name: String((isTable(choice) && choice.get("text")) || path.at(-1)), kind: "choice", part, path });
      holders.push(path);
    }
    for (const { id, kinds, path } of referencesOf(part)) {
      if (!kinds.includes("room") && !kinds.includes("table")) continue;
      const entry = desk.entries(kinds, dungeon).find((one) => one.id === id);
      const next = desk.parts.find((one) => one === entry && ["room", "event", "table"].includes(one.kind));
      const isMissing = !entry && desk.faults.some((fault) => fault.file === part.file && fault.message.includes(`"${id}"`));
      if (next && nodes.size + queue.size < 2 * mostNodes) queue.add(next);
      if (isMissing) nodes.set(`? ${id}`, { name: `${id}?`, kind: "missing", part });
      if (isMissing || (next && queue.has(next))) edges.push([holderOf(path), next?.key ?? `? ${id}`]);
    }
  }
  return { nodes, edges };
}

function laidOut(keys: string[], edges: [string, string][]): Graph {
  const graph = new Graph().setGraph({ nodesep: 10, ranksep: 24, marginx: 4, marginy: 4 });
  for (const key of keys) graph.setNode(key, { width, height });
  for (const [from, to] of edges.toReversed()) if (from !== to) graph.setEdge(from, to, {});
  layout(graph);
  return graph;
}

export function StoryGraph({ part }: { part: Part }) {
  const desk = useDesk();
  const starts = part.kind === "event" ? [part] : desk.roomsOf(part);
  const { nodes, edges } = graphOf(desk, starts);
  const keys = [...nodes.keys()];
  const graph = useMemo(() => laidOut(keys, edges), [JSON.stringify([keys, edges])]);
  const [isLarge, setLarge] = useState(false);
  if (nodes.size < 2) return null;
  const whole = graph.graph();
  const ownFaults = ({ part: owner, path }: Node) =>
    desk.faults.filter((fault) => path && fault.part?.key === owner.key && startsWith(fault.path, path));
  const open = (node: Node) => {
    setLarge(false);
    desk.set({ showing: { part: node.part.key } });
  };
  const drawing = (
    <Centred>
      <svg
        class="graph"
        viewBox={`0 0 ${whole.width} ${whole.height}`}
        style={{ maxWidth: `${whole.width}px`, minWidth: `${0.75 * whole.width}px` }}
      >
        <title>Rooms, events and choices, from the top down</title>
        <marker id="arrow" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0 0l6 3-6 3z" />
        </marker>
        {graph.edges().map((edge, i) => (
          <polyline
            key={i}
            marker-end="url(#arrow)"
            points={graph
              .edge(edge)
              .points.map(({ x, y }: DOMPointInit) => `${x},${y}`)
              .join(" ")}
          />
        ))}
        {[...nodes].map(([key, node]) => (
          // biome-ignore lint/a11y/useSemanticElements: A drawing cannot hold a button.
          <g
            key={key}
            role="button"
            tabindex={0}
            class={classes(node.kind, node.path ? markOf(ownFaults(node)) : "broken", key === part.key && "here")}
            transform={`translate(${graph.node(key).x} ${graph.node(key).y})`}
            onClick={() => open(node)}
            onKeyDown={(event) => event.key === "Enter" && open(node)}
          >
            <title>{[node.name, ...ownFaults(node).map((fault) => fault.message)].join("\n")}</title>
            <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={node.kind === "choice" ? 15 : 3} />
            <text y={4}>{node.name.length > mostLetters ? `${node.name.slice(0, mostLetters - 1)}…` : node.name}</text>
          </g>
        ))}
      </svg>
    </Centred>
  );
  return (
    <section>
      <div class="row heading">
        <h3>Where it leads</h3>
        <button type="button" onClick={() => setLarge(true)}>
          Enlarge
        </button>
      </div>
      {isLarge ? (
        <Dialog title="Where it leads" onClose={() => setLarge(false)}>
          {drawing}
        </Dialog>
      ) : (
        drawing
      )}
      <small>Boxes are rooms and events, and the rounded ones are choices. Dashes mark a loose end.</small>
    </section>
  );
}

/** A frame that scrolls, and that opens on the part that is open, or else on the first. */
function Centred({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const node = frame.current?.querySelector(".here") ?? frame.current?.querySelector("g");
    if (!frame.current || !node) return;
    const [outer, inner] = [frame.current.getBoundingClientRect(), node.getBoundingClientRect()];
    frame.current.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 3);
  }, []);
  return (
    <div class="scrolls" ref={frame}>
      {children}
    </div>
  );
}
