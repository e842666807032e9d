import { useRef } from "preact/hooks";
import { classes, useSitting } from "./context";
import { Picture } from "./icons";
import { Look } from "./names";
import type { Chip, Member, Standing } from "./protocol";
import { words } from "./words";

export function Party({ standing }: { standing: Standing }) {
  return (
    <section class="party" aria-label={words("page_party")}>
      <ul>
        {standing.party.map((member) => (
          <Card key={member.id} member={member} />
        ))}
      </ul>
      <Chips chips={standing.common} />
    </section>
  );
}

function Card({ member }: { member: Member }) {
  const sitting = useSitting();
  return (
    <li>
      <button type="button" class={classes("card", member.frail && "frail")} onClick={() => sitting.list(`gear ${member.id}`)}>
        <Picture icon={member.icon} />
        <b>{member.name}</b>
        <small class="who">{[member.title, member.purse].filter(Boolean).join(" · ")}</small>
        <Life life={member.life} most={member.max_life} lasting={member.lasting} />
        <span class="states">
          {member.states.map(({ text, icon, harm }) => (
            <span key={text} class={classes("chip", harm && "harm")}>
              <Picture icon={icon} />
              <span>{text}</span>
            </span>
          ))}
        </span>
      </button>
    </li>
  );
}

/** A bar of life, on which each change lands as a number. */
export function Life({ life, most, lasting = 0 }: { life: number; most: number; lasting?: number }) {
  const last = useRef({ life, change: 0 });
  if (last.current.life !== life) last.current = { life, change: life - last.current.life };
  const { change } = last.current;
  const share = (part: number) => `${(100 * part) / (most + lasting || 1)}%`;
  return (
    <span class={classes("life", life * 3 <= most && "low")} role="img" aria-label={words("page_life", { life, most })}>
      <span class="bar">
        <i style={{ width: share(life) }} />
        <u style={{ width: share(lasting) }} />
      </span>
      {life}/{most}
      {change !== 0 && (
        <span key={life} class={classes("landing", change > 0 && "healed")} data-change={change > 0 ? `+${change}` : change} />
      )}
    </span>
  );
}

export function Chips({ chips }: { chips: Chip[] }) {
  return (
    <p class="chips">
      {chips.map(({ text, icon, harm, look }, i) => (
        <span key={i} class={classes("chip", harm && "harm")}>
          <Picture icon={icon} />
          {look ? <Look line={look}>{text}</Look> : text}
        </span>
      ))}
    </p>
  );
}
