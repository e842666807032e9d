// What the page shows, and how the engine's messages change it.
import type { Atlas, Game, GameEvent, Listing, Message, Odds, Pack, Question, Sheet, Standing } from "./protocol";

/** An event, with a number that is its own. */
export type Told = GameEvent & { n: number };

export type Panel = "menu" | "map" | "new" | "games" | "packs" | "house-rules" | "note" | "about";

/** Why the game is not being kept, or not where it was, or perhaps not for long. */
export type Trouble = "unsaved" | "copied" | "fragile";

export interface State {
  game?: Game;
  /** The packs on the title page. The last gives the page its look. */
  titles: Pack[];
  /** Maps each name that can be tapped to the line that looks at it. */
  names?: Record<string, string>;
  /** Maps the key of each image to its data. */
  images: Record<string, string>;
  standing?: Standing;
  atlas?: Atlas;
  question?: Question;
  /** Counts the questions, so that a form starts afresh with each. */
  asked: number;
  result?: string;
  story: Told[];
  /** The number of the first event that the last answer brought. A game that has just been opened has none. */
  news?: number;
  /** Set until the first answer of a new game. */
  opening?: boolean;
  error?: string;
  /** Why no game is open. */
  closed?: string;
  /** The engine is at work, and with "long" has been for a while. */
  busy?: "now" | "long";
  /** Set while a tap would be taken for the second half of a double tap. */
  tapped?: boolean;
  odds?: Odds;
  /** What is open over the story. A hero has both a sheet and a listing. */
  sheet?: Sheet;
  listing?: Listing;
  /** The sheet that a command has last shown, which is what `print` writes. */
  printable?: Sheet;
  panel?: Panel;
  trouble?: Trouble;
  packs: Pack[];
}

/** The change that closes whatever is open over the story. */
export const nothingOpen = { sheet: undefined, listing: undefined, panel: undefined };

/** How many events stay in the story from before the last answer. */
const mostOldEvents = 60;

let eventsTold = 0;

export const numbered = (event: GameEvent): Told => ({ ...event, n: eventsTold++ });

/** Returns the first message of a kind. */
export const find = <Kind extends keyof Message>(messages: Message[], kind: Kind): Message[Kind] =>
  messages.find((message) => message[kind] !== undefined)?.[kind];

/** Returns a story without what was told after a moment, which has been taken back. */
const upTo = (story: Told[], moment?: number): Told[] => (moment ? story.filter((event) => (event.at ?? 0) <= moment) : story);

/** Returns the change that the messages of one answer make. */
export function changeBy(messages: Message[], state: State): Partial<State> {
  const change: Partial<State> = {};
  const first = eventsTold;
  const story = () => change.story ?? state.story.slice(-mostOldEvents);
  for (const { game, event, standing, atlas, known, image, question, odds, save, end, error, failed } of messages) {
    if (game) Object.assign(change, { game, titles: game.titles });
    if (event) change.story = [...upTo(story(), event.at), numbered(event)];
    if (standing) change.standing = standing;
    if (atlas) change.atlas = atlas;
    if (known) change.names = known.names;
    if (image) change.images = { ...(change.images ?? state.images), [image.key]: image.url };
    if (question) change.question = question;
    if (question && upTo(story(), question.at).length < story().length) change.story = upTo(story(), question.at);
    if (odds) change.odds = odds;
    if (save) Object.assign(change, { asked: state.asked + 1, odds: undefined, sheet: undefined });
    if (end && end !== "quit") Object.assign(change, { result: end, question: undefined });
    if (error ?? failed) change.error = error ?? failed;
  }
  return change.story || change.asked ? { ...change, news: first } : change;
}
