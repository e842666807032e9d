import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Asking } from "./asking";
import { Icon, Picture } from "./icons";
import { Linked } from "./names";
import type { Pack } from "./protocol";
import type { State } from "./state";
import { Story } from "./story";
import { words } from "./words";

/** The one thing that scrolls: the title, the story, and the choices at its end. */
export function Column({ state }: { state: State }) {
  const { story, news, asked, titles, error } = state;
  const column = useRef<HTMLDivElement>(null);
  const [choicesBelow, setChoicesBelow] = useState(false);
  const told = useMemo(() => <Story state={state} />, [story]);
  useLayoutEffect(() => (state.opening ? column.current?.scrollTo(0, 0) : showNews(column.current, news)), [story, asked]);
  useLayoutEffect(() => column.current?.querySelector(".error")?.scrollIntoView({ block: "nearest" }), [error]);
  useEffect(() => {
    const choices = column.current?.querySelector(
      "[data-question] > :is(form, .keypad), :is(.asking, [data-question]) > .choices > .choice",
    );
    const watcher = new IntersectionObserver(
      (seen) =>
        setChoicesBelow(
          seen.slice(-1).some((one) => one.boundingClientRect.top > (one.rootBounds?.bottom ?? 0) - 40 && one.intersectionRatio < 0.5),
        ),
      { root: column.current, threshold: [0, 0.5] },
    );
    if (choices) watcher.observe(choices);
    return () => watcher.disconnect();
  }, [asked, state.question?.id]);
  const readOn = () => column.current?.scrollBy({ top: 0.88 * column.current.clientHeight, behavior: scrolling() });
  return (
    <div class="reading">
      <div class="column" ref={column} tabIndex={0}>
        <Title titles={titles} />
        {told}
        <Asking state={state} />
      </div>
      {choicesBelow && (
        <button type="button" class="read-on" onClick={readOn}>
          {words("page_read_on")}
          <Icon name="Down" />
        </button>
      )}
    </div>
  );
}

const scrolling = (): ScrollBehavior => (matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth");

/** Scrolls as far as it can while the first new line, or else the question, stays in view. */
function showNews(column: HTMLElement | null, news?: number): void {
  if (!column) return;
  const lines = [...column.querySelectorAll<HTMLElement>("[data-told]")];
  const first = lines.find((line) => Number(line.dataset.told) >= (news ?? Number.POSITIVE_INFINITY));
  const asking = column.querySelector<HTMLElement>(".asking");
  const top = first ? first.offsetTop : Math.max((asking?.offsetTop ?? 0) - column.clientHeight / 4, 0);
  column.scrollTop = top - 8;
}

function Title({ titles }: { titles: Pack[] }) {
  const [game] = titles;
  const main = titles.at(-1);
  return (
    <section class="title">
      <Picture icon={main?.icon} />
      <h2>{main?.name}</h2>
      {game !== main && <p class="game">{game?.name}</p>}
      <p>
        <Linked text={main?.text ?? ""} />
      </p>
    </section>
  );
}
