// What a form shows first, and what it calls each key. Any key of the schema that is not here is still offered, under its own name.
import { titleOf } from "./parts";

const effect = "say meet then wound heal share give test chance pass fail choices mark when finish";

/** For each definition of the schema: the keys that are always shown, and those that are offered first. */
const keys: Record<string, [shown: string, likely?: string]> = {
  "": ["name text authors version", "icon colours typeface"],
  Monster: ["name text rank level count life attacks treasure reactions", "on traits tags damage reward modifiers"],
  Region: ["name text land sea roll rows"],
  Table: ["name roll rows", "from deck"],
  Item: ["name text kind price", "attack defence hands use actions modifiers"],
  Event: ["name text choices", `once ${effect}`],
  Dungeon: ["name text region", "goal"],
  Room: ["name text exits enter search", "again actions outline"],
  Class: ["name text life attack defence gear"],
  Counter: ["name text shared start max"],
  Choice: ["text", `cost ${effect}`],
  Action: ["text", `at target uses spends ${effect}`],
  Effect: ["", effect],
  Trigger: ["", effect],
  Modifier: ["to add", "when"],
  Exit: ["to", "secret door when closed"],
  Condition: ["", "marked carrying hero foe min_party_level"],
};

const split = (words = ""): string[] => words.split(" ").filter(Boolean);

export const shownKeys = (definition: string): string[] => split(keys[definition]?.[0]);
export const likelyKeys = (definition: string): string[] => split(keys[definition]?.[1]);

const labels: Record<string, string> = {
  text: "Description",
  "Choice.text": "What the player does",
  "Action.text": "What it does",
  count: "How many",
  land: "Neighbours by land",
  sea: "Neighbours by sea",
  roll: "Dice",
  rows: "What each roll finds",
  "Dungeon.region": "Entered from",
  enter: "On coming in",
  again: "On coming back",
  search: "On searching",
  on: "When something happens",
  say: "Tell the player",
  meet: "Meet a foe",
  // biome-ignore lint/suspicious/noThenProperty: It is a key of packs.
  then: "Then find or play",
  wound: "Wound the heroes",
  heal: "Heal the heroes",
  share: "Money to share",
  give: "Give each hero",
  test: "Heroes must roll",
  chance: "Leave it to chance",
  pass: "If that goes well",
  fail: "If that goes badly",
  mark: "Remember a word",
  marked: "A word is remembered",
  when: "Only when",
  finish: "End the game",
  to: "To",
  "Modifier.to": "Changes",
};

export const labelOf = (definition: string, key: string): string =>
  [labels[`${definition}.${key}`], labels[key]].find((label) => typeof label === "string") ?? titleOf(key);

/** The keys whose values may run to several lines. */
export const isProse = (key: string | number | undefined): boolean => ["text", "say", "chronicle", "outline"].includes(String(key));
