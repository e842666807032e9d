import { useState } from "preact/hooks";
import { Choice } from "./choice";
import { useSitting } from "./context";
import { Dialog } from "./dialog";
import { Picture } from "./icons";
import type { Group, Listing } from "./protocol";
import { Blocks } from "./sheet";
import type { State } from "./state";
import { words } from "./words";

/** The sheet or the list of options that has been asked for. A hero has both. */
export function Looking({ state }: { state: State }) {
  const sitting = useSitting();
  const { sheet, listing } = state;
  if (!sheet && !listing) return null;
  const titles: Record<string, string> = {
    shop: words("page_shop"),
    orders: words("page_orders"),
    march: words("page_march"),
    more: words("page_quests_to_give_up"),
  };
  const title = sheet?.title ?? titles[listing?.of ?? ""] ?? words("page_in_short");
  const close = () => sitting.set({ sheet: undefined, listing: undefined });
  return (
    <Dialog title={title} icon={sheet?.icon} onClose={close} foot={listing && <Outcome state={state} />}>
      {sheet && <Blocks sheet={sheet} images={state.images} names={state.question && state.names} />}
      {sheet && !listing && state.question && state.printable === sheet && (
        <button type="button" onClick={() => sitting.say("print")}>
          {words("page_print")}
        </button>
      )}
      {listing && <Groups listing={listing} state={state} />}
    </Dialog>
  );
}

/** What has come of the last option that was taken from a list, since the story is covered. */
function Outcome({ state }: { state: State }) {
  const [opened] = useState(state.asked);
  const news = state.asked === opened ? [] : state.story.filter(({ n }) => n >= (state.news ?? 0));
  return (
    <p class={state.error ? "error" : "outcome"} role="status">
      {state.error ?? news.map(({ text }) => text).join(" ")}
    </p>
  );
}

function Groups({ listing, state }: { listing: Listing; state: State }) {
  const sitting = useSitting();
  const [tab, setTab] = useState(0);
  const { of, groups } = listing;
  const choices = ({ options }: Group) => (
    <div class={of === "shop" ? "choices" : "choices small"} data-question={state.question?.id}>
      {options.map((option) => (
        <Choice key={option.id} option={option} state={state} onPick={(line) => sitting.sayFromList(line, of)} />
      ))}
    </div>
  );
  if (groups.length === 0) return state.sheet ? null : <p>{words("page_nothing_to_choose")}</p>;
  if (of === "shop") {
    const buyer = groups[tab] ?? groups[0];
    return (
      <>
        <div class="buyers">
          {groups.map((group, i) => (
            <button key={i} type="button" aria-pressed={group === buyer} onClick={() => setTab(i)}>
              <Picture icon={group.icon} />
              {group.title}
            </button>
          ))}
          <p>{buyer?.note}</p>
        </div>
        {buyer && choices(buyer)}
      </>
    );
  }
  return groups.map((group, i) => (
    <details key={`${i} ${group.title}`} class="section" open={!state.sheet}>
      <summary>
        <Picture icon={group.icon} />
        {group.title}
      </summary>
      {group.note && <p class="note">{group.note}</p>}
      {choices(group)}
    </details>
  ));
}
