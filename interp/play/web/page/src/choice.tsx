import { classes, label, useSitting } from "./context";
import type { Option } from "./protocol";
import type { State } from "./sitting";

const percent = (chance: number) => `${Math.round(100 * chance)}%`;

/** An option's words, with names in place of ids. */
function wordsOf(option: Option, state: State, without?: string): string {
  const view = state.standing?.view;
  const known = [...(view?.party ?? []), ...(view?.map.regions ?? []), ...(view?.foes ?? [])];
  const words = option.id.split(" ");
  if (without && words.length > 1) words.splice(words.indexOf(without), Number(words.includes(without)));
  return label(words.map((word) => known.find((named) => named.id === word)?.name ?? word).join(" "));
}

interface Props {
  option: Option;
  state: State;
  /** The hero under whose name it stands. */
  under?: string;
  /** Leaves out its text, which its neighbour has. */
  brief?: boolean;
  title?: string;
  onPick?: () => void;
}

export function Choice({ option, state, under, brief, title, onPick }: Props) {
  const sitting = useSitting();
  const { question, odds, busy } = state;
  const usual = option.id === question?.default;
  const number = (question?.options.findIndex((other) => other.id === option.id) ?? -1) + 1;
  const weighed = typeof odds === "object" ? odds : undefined;
  const prospect = weighed?.options?.find((other) => other.id === option.id);
  // The Enter key is an empty line, as in a terminal, so that it warns before it loses a hero.
  const pick = (event: MouseEvent) => sitting.say(usual && event.detail === 0 && event.isTrusted ? "" : option.id);
  return (
    <button
      type="button"
      class={classes("choice", usual && "usual", weighed?.best === option.id && "best")}
      data-option={option.id}
      disabled={option.why !== undefined}
      aria-disabled={busy ? true : undefined}
      title={brief ? option.text : undefined}
      onClick={onPick ?? pick}
    >
      {number > 0 && !question?.dice && !/^-?\d+$/.test(option.id) && <kbd>{number}</kbd>}
      <b>{title ?? wordsOf(option, state, under)}</b>
      {usual && <span class="mark">default</span>}
      {weighed?.best === option.id && <span class="mark">advised</span>}
      {(option.why || (!brief && option.text)) && <small>{option.why ?? option.text}</small>}
      {prospect && (
        <small class="odds">
          {prospect.unseen ? "leads into the unknown" : `wins ${percent(prospect.win)}, loses a hero ${percent(prospect.lose_hero)}`}
        </small>
      )}
    </button>
  );
}
