// What the page and the engine say to each other. Go's package web has the other side of each type.

export interface Open {
  save?: string;
  game?: string;
  packs?: string[];
  settings?: Record<string, string>;
  seed?: string;
  party?: string;
  ironman?: boolean;
  undo_to?: string;
  for_odds?: boolean;
}

/** Zips are in base 64, by id. */
export type Zips = Record<string, string>;

export type Request = { line: string } | { saga: string } | { open: Open; zips: Zips } | { check: string; zips: Zips };

export interface Named {
  id: string;
  name: string;
  text?: string;
}

export interface Pack extends Named {
  game: string;
  colours: string[];
}

/** What `norn publish` has put in the page. */
export interface Site {
  title: string;
  packs: Pack[];
  zips: Zips;
  start: Open;
  installs: boolean;
  runtime: string;
  /** The ids that no added pack can take. */
  reserved: string[];
}

export interface Point {
  x: number;
  y: number;
}

export interface Chart {
  land: string;
  credit: string;
  routes: { from: Point; to: Point; sea: boolean }[] | null;
  places: (Point & Named)[];
}

export interface Game extends Pack {
  settings: (Named & { value: string; values?: string[] })[];
  chart?: Chart;
  homebrew: string[];
  sheets: string[];
  party: boolean;
}

export interface Count extends Named {
  count: number;
  of?: number;
}

export interface Member extends Named {
  class?: string;
  class_name?: string;
  level: number;
  life: number;
  max_life: number;
  lasting?: Count[];
  counters: Count[];
  gear: (Named & { place?: string })[];
  traits: (Named & { passing?: boolean })[];
  powers: Count[];
  acted?: boolean;
}

export interface Foe extends Named {
  monster: string;
  count: number;
  left: number;
  level: number;
  life: number;
  max_life: number;
  attacks: number;
}

export interface Need {
  face?: number;
  sure?: boolean;
  hopeless?: boolean;
}

export interface Fighter {
  hero: string;
  attack?: Need;
  defence?: Need;
  unreachable?: boolean;
}

export type Square = [number, number];

export interface Exit {
  way: string;
  to?: string;
  at: Square;
  door?: boolean;
  secret?: boolean;
  closed?: string;
}

export interface Room extends Named {
  at: Square;
  level: number;
  floor?: Square[];
  exits: Exit[];
  here?: boolean;
  way_out?: boolean;
  foes?: string;
}

export interface Dungeon extends Named {
  grid?: Square;
  rooms: Room[];
}

export interface View {
  party: Member[];
  fallen: Member[];
  common: { counters?: Count[]; gear?: Named[]; traits?: Named[]; held_dice?: number[]; fates?: Count[] };
  foes: Foe[];
  fight?: { round: number; fighters: Fighter[]; frail?: string[] };
  place: Named;
  quests: (Named & { state: string; task?: string; region?: string })[];
  map: { regions: Named[]; trail?: string[]; dungeon?: Dungeon };
}

export interface Standing {
  view: View;
  place: string;
  pace: string;
  manual: boolean;
  undo: boolean;
}

export interface Option {
  id: string;
  text: string;
  verb: string;
  hero?: string;
  target?: string;
  group?: string;
  name?: string;
  price?: string;
  tail?: string;
  why?: string;
}

export interface PartyForm {
  size: number;
  cap: number;
  classes: Named[];
  offered: string[];
}

export interface SplitForm {
  pot: number;
  heroes: string[];
  amounts: number[];
}

export interface Question {
  id: string;
  text: string;
  notes: string[];
  warning: string;
  default: string;
  routine: boolean;
  aside: boolean;
  options: Option[];
  barred: Option[];
  forms: Option[];
  extras: Option[];
  wares?: Option[];
  party?: PartyForm;
  split?: SplitForm;
  dice?: { sides: number };
}

export interface Block {
  heading?: string;
  text?: string;
  kind?: string;
  columns?: string[];
  rows?: string[][];
  drawing?: string[];
}

export interface Sheet {
  title?: string;
  blocks?: Block[];
}

export interface Odds extends Sheet {
  options?: { id: string; win: number; lose_hero: number; unseen?: boolean }[];
  best?: string;
  why?: string;
}

export interface Roll {
  dice?: string;
  faces?: number[];
  hero?: string;
  total?: number;
  need?: number;
  against?: number;
  under?: boolean;
}

export interface GameEvent {
  kind: string;
  text?: string;
  tone?: string;
  moment?: string;
  why?: string[];
  data: Roll & Odds;
}

export interface Save {
  game: string;
  packs: string[];
  summary: string;
  result: string;
  /** The first release kept none of these three. */
  seed?: string;
  mid_turn?: boolean;
  ironman?: boolean;
  /** The very file that the terminal reads. */
  file: Uint8Array<ArrayBuffer>;
}

export type Message =
  | ({ type: "event" } & GameEvent)
  | ({ type: "game" } & Game)
  | ({ type: "view" } & Standing)
  | ({ type: "question" } & Question)
  | ({ type: "save"; steps: number } & Save)
  | { type: "names"; names: Record<string, string> }
  | { type: "error" | "refused" | "failed" | "declined"; text: string }
  | { type: "end"; result: string }
  | { type: "file"; name: string; content: string }
  | { type: "checked"; pack?: Pack; report: string }
  | { type: "odds" | "state" };
