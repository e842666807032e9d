import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Choice } from "./choice";
import { useSitting } from "./context";
import { Dialog } from "./dialog";
import { Keypad, MakeParty, Shop, Split, Words } from "./forms";
import { Icon } from "./icons";
import { Linked } from "./names";
import type { Option, Question } from "./protocol";
import type { State } from "./sitting";

/** The question, and the line that can always be typed. */
export function Asking({ state }: { state: State }) {
  const sitting = useSitting();
  const { question, error, busy, result, odds } = state;
  const panel = useRef<HTMLElement>(null);
  const scrolled = useRef(false); // Scrolling for nothing would lay the page out twice.
  useLayoutEffect(() => {
    if (scrolled.current) panel.current?.querySelector(".scroll")?.scrollTo(0, 0);
    scrolled.current = false;
    if (state.asked > 1 && (document.activeElement === document.body || document.activeElement?.matches(".choice"))) {
      panel.current?.querySelector<HTMLElement>(".choice")?.focus({ preventScroll: true });
    }
  }, [state.asked, question?.id]);
  const waiting = busy ? "Waking the game…" : (state.closed ?? "No game is open.");
  return (
    <section class="asking" ref={panel} aria-label="Your move" aria-busy={busy !== undefined || state.tapped === true}>
      <div
        class="scroll"
        onScroll={() => {
          scrolled.current = true;
        }}
      >
        <h2 aria-live="polite">{question?.text ?? (result ? `The game is ${result}.` : waiting)}</h2>
        {question && <Answers key={`${state.asked} ${question.id}`} question={question} state={state} />}
        {!question && !busy && (
          <div class="choices">
            <button type="button" class="choice usual" onClick={() => sitting.set({ panel: "new" })}>
              <b>New game</b>
            </button>
            {!result && (
              <button type="button" class="choice" onClick={() => sitting.set({ panel: "games" })}>
                <b>Saved games</b>
              </button>
            )}
            {result && (
              <button type="button" class="choice" onClick={() => sitting.saga("sheet")}>
                <b>Read the saga</b>
              </button>
            )}
          </div>
        )}
      </div>
      <div class="status" role="status">
        {error && (
          <p class="error">
            <Linked text={error} />
          </p>
        )}
        {odds && (
          <p>
            <Linked
              text={odds === "weighing" ? "Weighing the odds. You can play on." : `${odds.why} Tap Odds again for all the figures.`}
            />
          </p>
        )}
        {busy === "long" && (
          <p>
            This is taking long.{" "}
            <button type="button" onClick={() => sitting.interrupt()}>
              Stop it
            </button>
          </p>
        )}
      </div>
      {question && <TypedLine />}
    </section>
  );
}

function TypedLine() {
  const sitting = useSitting();
  const send = async (event: SubmitEvent) => {
    event.preventDefault();
    const input = (event.target as HTMLFormElement).querySelector("input");
    if (!input || sitting.state.busy) return;
    const line = input.value;
    input.value = "";
    await sitting.say(line);
    if (sitting.state.error && input.value === "") input.value = line;
    if (input.value === line) input.select();
  };
  return (
    <form class="line" onSubmit={send}>
      <input id="line" aria-label="Type a line" placeholder="Or type a line, such as help" autocomplete="off" autocapitalize="none" />
      <button type="submit" aria-label="Send">
        <Icon name="Send" />
      </button>
    </form>
  );
}

function Answers({ question, state }: { question: Question; state: State }) {
  const [shopping, setShopping] = useState(false);
  const [filling, setFilling] = useState<Option>();
  const { options, wares, routine } = question;
  const party = state.standing?.view.party ?? [];
  const owner = (option: Option) =>
    routine && option.id !== question.default && party.find(({ id }) => id === (option.hero ?? option.target));
  const notes = question.notes.map((note, i) => (
    <p key={i} class="note">
      <Linked text={note} names={state.names} />
    </p>
  ));
  const choice = (option: Option, under?: string, brief?: boolean) => {
    const fills = option.tail && !option.tail.startsWith("[") ? () => setFilling(option) : undefined;
    const shops = wares?.[0]?.verb === option.id ? () => setShopping(true) : undefined;
    return <Choice key={option.id} option={option} state={state} under={under} brief={brief} onPick={shops ?? fills} />;
  };
  const barred = question.barred.filter(
    (option, i, all) => !routine || all.findIndex((other) => other.verb === option.verb && other.hero === option.hero) === i,
  );
  return (
    <div data-question={question.id}>
      {question.warning && <p class="warning">{question.warning}</p>}
      {!routine && notes}
      {question.dice && <Keypad sides={question.dice.sides} />}
      <div class="choices">
        {[...options.filter((option) => !owner(option)), ...(routine || barred.length > 4 ? [] : barred)].map((option) => choice(option))}
      </div>
      {routine && notes}
      {party.map((member) => {
        const own = options.filter((option) => owner(option) === member);
        return (
          own.length > 0 && (
            <fieldset key={member.id} class="hero">
              <legend>{member.name}</legend>
              {own.map((option) => choice(option, member.id, true))}
            </fieldset>
          )
        );
      })}
      {[...question.forms, ...(filling ? [filling] : [])].map((form) => (
        <Words key={form.id} form={form} />
      ))}
      {question.party && <MakeParty form={question.party} />}
      {question.split && <Split form={question.split} party={party} />}
      {(routine || barred.length > 4) && barred.length > 0 && (
        <details>
          <summary>Not now ({barred.length})</summary>
          <div class="choices">{barred.map((option) => choice(option))}</div>
        </details>
      )}
      {shopping && wares && (
        <Dialog title="For sale" onClose={() => setShopping(false)}>
          <Shop wares={wares} state={state} />
        </Dialog>
      )}
    </div>
  );
}
