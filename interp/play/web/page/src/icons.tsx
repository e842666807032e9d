import { words } from "./words";

const paths = {
  Undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  Odds: "M12 4v16M7 20h10M5 7h14M5 7l-3 7a3 3 0 0 0 6 0zM19 7l-3 7a3 3 0 0 0 6 0z",
  Map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  Rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  Menu: "M4 6h16M4 12h16M4 18h16",
  Close: "M6 6l12 12M18 6 6 18",
  Send: "M4 12h15M13 6l6 6-6 6",
  Down: "M6 9l6 6 6-6",
  Warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
  Advice: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
};

/** A sign of the page's own. */
export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

let outlines: Map<string, string> | undefined;

/** Maps the name of each picture to its outline. The page has them as lines of a name and a path. */
export function pictures(): Map<string, string> {
  outlines ??= new Map(
    (document.querySelector<HTMLTemplateElement>("#icons")?.content.textContent ?? "")
      .split("\n")
      .map((line) => [line.slice(0, line.indexOf(" ")), line.slice(line.indexOf(" ") + 1)]),
  );
  return outlines;
}

/** The picture of something in a game. */
export function Picture({ icon }: { icon?: string }) {
  if (!icon) return null;
  return (
    <svg class="picture" viewBox="0 0 512 512" aria-hidden="true">
      <path d={pictures().get(icon)} />
    </svg>
  );
}

/** Where the pips of each face lie, on a grid of three by three. */
const pips = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ face, sides }: { face: number; sides: number }) {
  const spots = sides === 6 ? pips[face - 1] : undefined;
  return (
    <svg class={face === sides ? "die top" : "die"} viewBox="0 0 24 24" role="img" aria-label={words("page_die", { sides, face })}>
      {spots ? <rect x="1" y="1" width="22" height="22" rx="5" /> : <path d="M12 1l10 5.500v11L12 23 2 17.500v-11z" />}
      {spots ? (
        [...spots].map((at) => <circle key={at} cx={6.5 + (+at % 3) * 5.5} cy={6.5 + Math.floor(+at / 3) * 5.5} r="2.100" />)
      ) : (
        <text x="12" y="16" font-size={face > 99 ? 9 : 12}>
          {face}
        </text>
      )}
    </svg>
  );
}
