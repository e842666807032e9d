import { classes, useSitting } from "./context";
import { Die, Icon } from "./icons";
import { Look } from "./names";
import type { Count, Member, Need, View } from "./protocol";

function Life({ life, of, lasting = 0 }: { life: number; of: number; lasting?: number }) {
  const share = (n: number) => `${(100 * Math.max(n, 0)) / Math.max(of, 1)}%`;
  return (
    <span class={classes("life", life * 3 <= of && "low")}>
      <span class="bar" style={{ "--steps": Math.min(of, 20) }}>
        <i style={{ width: share(life) }} />
        <u style={{ width: share(lasting) }} />
      </span>
      <span>
        <span class="unseen">life </span>
        {life}/{of}
      </span>
    </span>
  );
}

const counted = ({ name, count, of }: Count) => `${name} ${count}${of ? `/${of}` : ""}`;

function Needs({ name, need }: { name: "Attack" | "Defence"; need?: Need }) {
  return need ? (
    <span class="need" title={`${name}: what the die must show`}>
      <Icon name={name} />
      <span class="unseen">{name} needs </span>
      {need.sure ? "sure" : need.hopeless ? "never" : `${need.face}+`}
    </span>
  ) : null;
}

function Card({ member, view }: { member: Member; view: View }) {
  const sitting = useSitting();
  const fighter = view.fight?.fighters.find((one) => one.hero === member.id);
  const lasting = member.lasting?.reduce((sum, wound) => sum + wound.count, 0);
  const gear = [...member.gear].sort((a, b) => Number(!a.place) - Number(!b.place));
  return (
    <li class={classes("card", member.acted && "acted", view.fight?.frail?.includes(member.id) && "frail")}>
      <button type="button" class="who" onClick={() => sitting.say(`party ${member.id}`, member.id)}>
        <b>{member.name}</b> <small>{member.class_name && `${member.class_name} ${member.level}`}</small>
      </button>
      <Life life={member.life} of={member.max_life} lasting={lasting} />
      <p class="has">
        <Needs name="Attack" need={fighter?.attack} />
        <Needs name="Defence" need={fighter?.defence} />
        {fighter && !fighter.attack && <span class="need">cannot attack</span>}
        {fighter?.unreachable && <span class="need">out of reach</span>}
        {[...(member.lasting ?? []), ...member.traits.filter((trait) => trait.passing)].map((state) => (
          <span key={state.id} class="chip bad">
            {"count" in state ? counted(state) : state.name}
          </span>
        ))}
        {member.counters.map((counter) => (
          <span key={counter.id}>{counted(counter)}</span>
        ))}
        {member.powers.map((power) => (
          <span key={power.id} class={classes("chip", power.count === 0 && "spent")}>
            {counted(power)}
          </span>
        ))}
      </p>
      <p class="gear">
        {gear.map((item, i) => (
          <Look key={i} line={`look item.${item.id}`} inText>
            {item.name}
          </Look>
        ))}
      </p>
    </li>
  );
}

export function Party({ view }: { view: View }) {
  const { counters = [], fates = [], gear = [], traits = [], held_dice = [] } = view.common;
  return (
    <aside class="party" aria-label="The party" tabIndex={0}>
      <ul>
        {view.party.map((member) => (
          <Card key={member.id} member={member} view={view} />
        ))}
      </ul>
      <p class="common">
        {held_dice.map((face, i) => (
          <Die key={i} face={face} sides={6} />
        ))}
        {[...counters, ...fates].map((count) => (
          <span key={count.id}>{counted(count)}</span>
        ))}
        {[...gear, ...traits].map((thing, i) => (
          <span key={i}>{thing.name}</span>
        ))}
      </p>
    </aside>
  );
}

export function Foes({ view }: { view: View }) {
  return view.foes.length > 0 ? (
    <ul class="foes" aria-label="Foes">
      {view.foes.map((foe, i) => (
        <li key={i} class={classes("foe", foe.left === 0 && "beaten")}>
          <Look line={`look monster.${foe.monster}`}>{foe.name}</Look>
          <small>
            level {foe.level}
            {foe.attacks > 1 && `, ${foe.attacks} attacks`}
          </small>
          {foe.count > 1 && (
            <span class="ranks">
              {Array.from({ length: Math.min(foe.count, 24) }, (_, n) => (
                <i key={n} class={n < foe.left ? undefined : "down"} />
              ))}
              {foe.left} of {foe.count}
            </span>
          )}
          {foe.max_life > 1 && <Life life={foe.left > 0 ? foe.life : 0} of={foe.max_life} />}
        </li>
      ))}
    </ul>
  ) : null;
}
