import { Component } from "preact";
import { classes } from "./context";
import { Die, Picture } from "./icons";
import { Linked } from "./names";
import { Blocks, Illustration } from "./sheet";
import type { State, Told } from "./state";
import { words } from "./words";

export function Story({ state }: { state: State }) {
  const first = state.news ?? Number.POSITIVE_INFINITY;
  return (
    <div class="story" role="log" aria-live="polite" aria-label={words("page_story")}>
      {state.story.map((event) => (
        <Line key={event.n} event={event} state={state} turn={event.n - first} />
      ))}
    </div>
  );
}

/** `turn` is the event's place among those of the last answer, and is below 0 for an older one. */
type Props = { event: Told; state: State; turn: number };

/** An event is drawn once, since it never changes, and its arithmetic only when that is asked for. */
class Line extends Component<Props, { opened?: boolean }> {
  override shouldComponentUpdate = (_: Props, next: { opened?: boolean }) => next.opened !== this.state.opened;

  render() {
    const { event, state, turn } = this.props;
    const { kind, text = "", tone, moment, data, why, dice, icon, image, n } = event;
    const look = classes("told", `is-${kind}`, tone && `tone-${tone}`, moment && "moment", turn >= 0 && "fresh", turn === 0 && "first");
    const marks = { "data-told": n, style: { "--turn": Math.max(Math.min(turn, 8), 0) } };
    if (kind === "sheet") {
      return (
        <section class={`${look} sheet`} {...marks}>
          {data?.title && <h2>{data.title}</h2>}
          <Blocks sheet={data ?? {}} images={state.images} />
        </section>
      );
    }
    if (!dice?.length && !why?.length) {
      return (
        <div class={look} {...marks}>
          <Illustration url={state.images[image ?? ""]} />
          <Picture icon={icon} />
          <p>
            {moment && <strong>{moment}</strong>}
            <Linked text={text} names={kind === "note" ? undefined : state.names} />
          </p>
        </div>
      );
    }
    const open = ({ currentTarget: roll }: { currentTarget: HTMLDetailsElement }) =>
      this.setState({ opened: roll.open }, () => roll.open && roll.scrollIntoView({ block: "nearest" }));
    return (
      <details class={`${look} roll`} onToggle={open} {...marks}>
        <summary>
          <span class="dice">
            {dice?.map((die, i) => (
              <Die key={i} {...die} />
            ))}
          </span>
          <span>
            {moment && <strong>{moment}</strong>}
            {text}
          </span>
        </summary>
        <ul>
          {(this.state.opened ? (why ?? [text]) : []).map((line, i) => (
            <li key={i}>
              <Linked text={line} names={state.names} />
            </li>
          ))}
        </ul>
      </details>
    );
  }
}
