import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Choice } from "./choice";
import { classes, useSitting } from "./context";
import { Keypad, NameForm, NumberForm, SplitMoney } from "./forms";
import { Picture } from "./icons";
import { MakeParty } from "./lineup";
import { Linked } from "./names";
import type { GameOption, Member, Question } from "./protocol";
import type { State } from "./state";
import { words } from "./words";

type Props = { question: Question; state: State };

/** Up to so many barred options stand beside the open ones. More are folded away. */
const mostBarredShown = 3;

/** All the ways to answer a question. */
export function Answers({ question, state }: Props) {
  const { options, barred, changes, notes, warning, name } = question;
  const party = state.standing?.party ?? [];
  const fighters = question.fight ? party.filter((member) => member.order || options.some(({ hero }) => hero === member.id)) : [];
  const inRow = (option: GameOption) => fighters.some(({ id }) => id === option.hero);
  const pressing = ({ id }: GameOption) => id === question.default || id === question.advice?.id;
  const first = options.filter((option) => pressing(option) || !(option.section || inRow(option)));
  const rest = options.filter((option) => !first.includes(option));
  const foldsBarred = question.free || question.fight || barred.length > mostBarredShown;
  const shown = [...first.filter(({ id }) => name === undefined || id !== question.default), ...(foldsBarred ? [] : barred)];
  const hinted = changes.filter(({ minor }) => !minor);
  return (
    <div data-question={question.id}>
      {warning && <p class="warning">{warning}</p>}
      {notes.map((note, i) => (
        <p key={i} class="note">
          <Linked text={note} names={state.names} />
        </p>
      ))}
      {fighters.map((member) => (
        <Fighter key={member.id} member={member} options={rest.filter(({ hero }) => hero === member.id)} state={state} />
      ))}
      {question.dice && <Keypad sides={question.dice.sides} />}
      {question.number && <NumberForm key={state.asked} wanted={question.number} usual={question.default} />}
      {name !== undefined && <NameForm key={state.asked} suggested={name} accept={question.default} />}
      <Choices options={[...shown, ...hinted]} state={state} />
      {[...new Set(rest.flatMap(({ section }) => section ?? []))].map((section) => (
        <Section key={section} title={section} options={rest.filter((option) => option.section === section)} state={state} />
      ))}
      {question.party && <MakeParty form={question.party} />}
      {question.split && <SplitMoney key={state.asked} form={question.split} party={party} />}
      <Section title={words("page_change_a_roll")} options={changes.filter(({ minor }) => minor)} state={state} />
      {foldsBarred && <Section title={words("page_not_now")} options={barred} state={state} />}
      {(question.fight || question.free) && party.length > 0 && <Lists fight={question.fight} />}
    </div>
  );
}

function Choices({ options, state }: { options: GameOption[]; state: State }) {
  return (
    <div class="choices">
      {options.map((option) => (
        <Choice key={option.id} option={option} state={state} />
      ))}
    </div>
  );
}

/** Some options under a heading. They are folded away if none is likely to be wanted. */
function Section({ title, options, state }: { title: string; options: GameOption[]; state: State }) {
  const [opened, setOpened] = useState<boolean>();
  if (options.length === 0) return null;
  const open = opened ?? options.some(({ minor, barred }) => !minor && !barred);
  return (
    <details class="section" open={open} onToggle={({ currentTarget: own }) => own.open !== open && setOpened(own.open)}>
      <summary>{title}</summary>
      {(open || options.some(({ barred }) => !barred)) && <Choices options={options} state={state} />}
    </details>
  );
}

/** A hero's row in a fight: what they will do and must roll, which opens on what else they could do. */
function Fighter({ member, options, state }: { member: Member; options: GameOption[]; state: State }) {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => details.current?.removeAttribute("open"), [state.asked]);
  const row = (
    <>
      <Picture icon={member.icon} />
      <span>
        <b>{member.name}</b> · {member.acted ? words("page_has_acted") : member.order}
        <small>{member.needs?.join(" · ")}</small>
      </span>
    </>
  );
  if (options.length === 0) return <p class={classes("fighter", member.acted && "acted")}>{row}</p>;
  return (
    <details ref={details} name="fighter" onToggle={({ currentTarget: own }) => own.open && own.scrollIntoView({ block: "nearest" })}>
      <summary class="fighter">{row}</summary>
      <Choices options={options} state={state} />
    </details>
  );
}

function Lists({ fight }: { fight?: boolean }) {
  const sitting = useSitting();
  return (
    <p class="lists">
      <button type="button" onClick={() => sitting.list("orders")}>
        {words("page_orders")}
      </button>
      {!fight && (
        <button type="button" onClick={() => sitting.list("march")}>
          {words("page_march")}
        </button>
      )}
    </p>
  );
}
