import { Component } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./context";
import { Die } from "./icons";
import { Linked, type Names } from "./names";
import type { Roll, View } from "./protocol";
import { Blocks } from "./sheet";
import type { Told } from "./sitting";

interface Props {
  view?: View;
  names?: Names;
}

export function Story({ story, view, names }: Props & { story: Told[] }) {
  const log = useRef<HTMLDivElement>(null);
  const scrolled = useRef(false);
  const last = story.at(-1)?.n;
  // It is laid out from the bottom, so 0 is its end.
  useLayoutEffect(() => {
    if (scrolled.current) log.current?.scrollTo({ top: 0 });
    scrolled.current = false;
  }, [last]);
  return (
    <div
      class="story"
      ref={log}
      onScroll={() => {
        scrolled.current = true;
      }}
      role="log"
      aria-live="polite"
      aria-label="The story so far"
      tabIndex={0}
    >
      <div>
        {story.map((event) => (
          <Line key={event.n} event={event} view={view} names={names} />
        ))}
      </div>
    </div>
  );
}

/** An event is drawn once, since it never changes, and its arithmetic only when that is asked for. */
class Line extends Component<Props & { event: Told }, { opened?: boolean }> {
  override shouldComponentUpdate = (_: Props, next: { opened?: boolean }) => next.opened !== this.state.opened;

  render() {
    const { event, view, names } = this.props;
    const { kind, text = "", tone, moment, data, why } = event;
    if (kind === "sheet") {
      return (
        <section class="told sheet">
          {data.title && <h2>{data.title}</h2>}
          <Blocks sheet={data} />
        </section>
      );
    }
    const look = classes("told", `is-${kind}`, tone && `tone-${tone}`, moment && "moment");
    if (!data.faces?.length) {
      return (
        <p class={look}>
          {moment && <strong>{moment}</strong>}
          <Linked text={text} names={kind === "note" ? undefined : names} />
        </p>
      );
    }
    const hero = view && [...view.party, ...view.fallen].find((member) => member.id === data.hero);
    const bar = data.against ?? data.need;
    return (
      <details class={`${look} roll`} onToggle={() => this.setState({ opened: true })}>
        <summary>
          <Dice roll={data} />
          {hero && bar !== undefined && text.includes(": ") ? (
            <span>
              <b>{hero.name}</b> <small>{kind.replaceAll("-", " ")}</small> {data.total} <small>{data.under ? "under" : "against"}</small>{" "}
              {bar}: <em>{text.slice(text.lastIndexOf(": ") + 2)}</em>
            </span>
          ) : (
            <span>{text}</span>
          )}
        </summary>
        <ul>
          {(this.state.opened ? [text, ...(why ?? [])] : []).map((line, i) => (
            <li key={i}>
              <Linked text={line} names={names} />
            </li>
          ))}
        </ul>
      </details>
    );
  }
}

function Dice({ roll }: { roll: Roll }) {
  const written = Number(/d(\d+)/.exec(roll.dice ?? "")?.[1] ?? 6);
  return (
    <span class="dice">
      {roll.faces?.slice(0, 8).map((face, i) => (
        <Die key={i} face={face} sides={written === 66 ? 6 : written} />
      ))}
    </span>
  );
}
