// What a form shows first, and what it calls each key. Any key of the schema that is not here is still offered, under its own name.
import { titleOf } from "./parts";

const effect = "say meet then wound heal share give test who chance pass fail choices mark when finish";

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
  on: "Special rules",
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
  who: "Who it falls on",
  carrying: "The party carries",
  "Exit.when": "Locked unless",
  "Exit.closed": "While it is locked, say",
  "Modifier.add": "By how much",
  to: "To",
  "Modifier.to": "Changes",
};

export const labelOf = (definition: string, key: string): string =>
  [labels[`${definition}.${key}`], labels[key]].find((label) => typeof label === "string") ?? titleOf(key);

/** The keys whose values may run to several lines. */
export const isProse = (key: string | number | undefined): boolean => ["text", "say", "chronicle", "outline"].includes(String(key));

/** Help for the keys whose descriptions in the reference speak of how TOML is written. */
const hints: Record<string, string> = {
  name: "",
  text: "",
  "Monster.level": "A hero's attack must reach this, and a defence must beat it. Most foes have 2 to 6.",
  "Monster.count": "A number, or dice such as 1d6+1.",
  "Monster.treasure": "Added to its treasure roll. Type none if it has no treasure.",
  "Monster.reactions": "What it does on meeting the party. A bribe takes an amount, as in: bribe 1d6.",
  rows: "Each roll needs a row. Press a result to choose another, or to make a new one.",
  exits: "An exit runs both ways, so add it in only one of its two rooms.",
  choices: "What the player may do, and what comes of each.",
  on: "A special rule: pick the moment, and say what happens then.",
  meet: "A monster, or a table that gives one.",
  test: "The number that each hero must roll. Then add what follows if that goes well, or badly. That comes once for each hero, so for one hero's try add Who it falls on, and choose one.",
  who: "With one, the player picks a hero. First and last go by the marching order.",
  enter: "This happens on the first visit. If the player may turn away from something that they need, put it under On coming back too.",
  // biome-ignore lint/suspicious/noThenProperty: It is a key of packs.
  then: "An item is found, an event is played, a foe is met, or a table is rolled on.",
  pass: "",
  fail: "",
  "Exit.to": "",
  "Exit.when": "",
  "Exit.closed": "With no words here, the exit is hidden until it opens.",
  "Class.attack": "A number, or: level, or: half level.",
  "Modifier.to": "A roll, such as attack, defence or save.",
  "Item.price": "A plain number. With none, it is not traded.",
};

export const hintOf = (definition: string, key: string): string | undefined =>
  [hints[`${definition}.${key}`], hints[key]].find((hint) => typeof hint === "string");

/** The moments that most special rules are about, in an author's words. */
const moments = new Map([
  ["wounding_blow", "When its blow wounds a hero"],
  ["fumbled_defence", "When a hero defends with a 1"],
  ["foe_turn", "When it is about to attack"],
  ["after_attack", "After a hero attacks"],
  ["fight_start", "When the fight begins"],
  ["foe_defeated", "When it is defeated"],
  ["fight_end", "When the fight ends"],
]);

export const likelyFirst = (all: string[]): string[] => [...new Set([...[...moments.keys()].filter((key) => all.includes(key)), ...all])];

/** Names one of a table's own keys: a moment, a side, or a choice by its text. */
export const headingOf = (key: string, text?: unknown): string =>
  moments.get(key) ?? (typeof text === "string" && text ? text : titleOf(key));
