import type { ComponentChildren } from "preact";
import { useSitting } from "./context";

export type Names = Record<string, string>;

const finders = new WeakMap<Names, RegExp>();

function finderOf(names: Names): RegExp {
  let finder = finders.get(names);
  if (!finder) {
    const words = Object.keys(names).filter((name) => name.length > 2 && name.length < 60);
    const choices = words.sort((a, b) => b.length - a.length).map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    finder = new RegExp(`(?<![\\p{L}-])(${choices.join("|") || "$^"})(?![\\p{L}-])`, "u");
    finders.set(names, finder);
  }
  return finder;
}

/** A name that shows its entry. One in running text is left out of the tab order, where a typed `look` serves. */
export function Look({ line, inText, children }: { line: string; inText?: boolean; children: ComponentChildren }) {
  const sitting = useSitting();
  return (
    <button type="button" class="look" tabIndex={inText ? -1 : undefined} onClick={() => sitting.say(line)}>
      {children}
    </button>
  );
}

/** Text, in which each name that the game knows can be tapped, and so can a command that is on offer. */
export function Linked({ text, names }: { text: string; names?: Names }) {
  const linked = (words: string) =>
    (names ? words.split(finderOf(names)) : [words]).map((part, i) =>
      i % 2 ? (
        <Look key={i} line={names?.[part] ?? ""} inText={part !== text}>
          {part}
        </Look>
      ) : (
        part
      ),
    );
  return <>{text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? <Command key={i} line={part} /> : linked(part)))}</>;
}

function Command({ line }: { line: string }) {
  const { names = {}, game, question } = useSitting().state;
  const offered = [...(game?.sheets ?? []), ...(question?.options ?? [])];
  const shows = line === "rules" || line in names || offered.some(({ id }) => id === line);
  return shows ? <Look line={line}>{line}</Look> : <code>{line}</code>;
}
