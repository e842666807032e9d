import { useMemo } from "preact/hooks";
import { Answers } from "./answers";
import { useSitting } from "./context";
import { Linked } from "./names";
import type { State } from "./state";
import { words } from "./words";

/** The question, or what stands in its place when there is none. */
export function Asking({ state }: { state: State }) {
  const { question, busy, tapped, odds } = state;
  const answers = useMemo(() => question && <Answers key={question.id} question={question} state={state} />, [question, odds]);
  return (
    <section class="asking" aria-label={words("page_your_move")} aria-busy={busy !== undefined || tapped === true}>
      <h2 aria-live="polite">{question ? <Linked text={question.text} /> : whyNoQuestion(state)}</h2>
      <Status state={state} />
      {answers}
      {!question && !busy && <WhatNext ended={state.result !== undefined} />}
    </section>
  );
}

function whyNoQuestion({ result, busy, closed }: State): string {
  if (result) return result === "won" ? words("page_won") : words("page_lost");
  return busy ? words("page_waking") : (closed ?? words("page_no_game"));
}

function WhatNext({ ended }: { ended: boolean }) {
  const sitting = useSitting();
  const chronicle = sitting.state.game?.chronicle;
  return (
    <div class="choices">
      <button type="button" class="choice usual" onClick={() => sitting.set({ panel: "new" })}>
        <b>{words("page_new_game")}</b>
      </button>
      <button type="button" class="choice" onClick={() => (ended ? sitting.saga("sheet") : sitting.set({ panel: "games" }))}>
        <b>{ended ? words("page_read_chronicle", { chronicle: chronicle?.toLowerCase() }) : words("page_saved_games")}</b>
      </button>
    </div>
  );
}

function Status({ state: { error, odds, busy, listing } }: { state: State }) {
  const sitting = useSitting();
  return (
    <div class="status" role="status">
      {error && !listing && (
        <p class="error">
          <Linked text={error} />
        </p>
      )}
      {odds && (
        <p class="verdict">
          {odds.final ? odds.why : words("page_first_figures")}{" "}
          <button type="button" class="look" onClick={() => sitting.set({ sheet: odds.sheet })}>
            {words("page_all_figures")}
          </button>
        </p>
      )}
      {busy === "long" && (
        <p>
          {words("page_taking_long")}{" "}
          <button type="button" onClick={() => sitting.interrupt()}>
            {words("page_stop")}
          </button>
        </p>
      )}
    </div>
  );
}
