import { useState } from "preact/hooks";
import { classes, useSitting } from "./context";
import { WordsForm } from "./forms";
import { Icon, Picture } from "./icons";
import type { GameOption } from "./protocol";
import type { State } from "./state";
import { words } from "./words";

/** An option's button, with all that should be known before it is tapped. `onPick` takes the place of saying its line. */
export function Choice({ option, state, onPick }: { option: GameOption; state: State; onPick?: (line: string) => void }) {
  const sitting = useSitting();
  const [filling, setFilling] = useState(false);
  const { id, label, text, cost, warning, icon, barred, opens, takes, chosen } = option;
  const { question, odds } = state;
  const advice = question?.advice?.id === id ? question.advice.why : undefined;
  const prospect = odds?.options.find((one) => one.id === id)?.summary;
  const send = onPick ?? ((line: string) => sitting.say(line));
  const pick = () => {
    if (opens) sitting.list(opens);
    else if (takes) setFilling(!filling);
    else send(id);
  };
  return (
    <>
      <button
        type="button"
        class={classes("choice", id === question?.default && "usual", advice && "advised", odds?.best === id && "best")}
        data-option={id}
        data-number={option.number}
        disabled={barred !== undefined}
        aria-pressed={chosen}
        onClick={pick}
      >
        <Picture icon={icon} />
        <span class="says">
          <b>{label}</b>
          {cost && <span class="cost">{cost}</span>}
          {(barred ?? text) && <small>{barred ?? text}</small>}
          {warning && !barred && (
            <small class="warning">
              <Icon name="Warning" />
              {warning}
            </small>
          )}
          {advice && (
            <small class="advice">
              <Icon name="Advice" />
              {words("page_advised", { why: advice })}
            </small>
          )}
          {prospect && (
            <small class="prospect">
              <Icon name="Odds" />
              {prospect}
            </small>
          )}
        </span>
      </button>
      {filling && <WordsForm label={text ?? label} button={label} onWords={(typed) => send(`${id} ${typed}`.trim())} />}
    </>
  );
}
