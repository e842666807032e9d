// Code generated from packages web and workshop by `go test ./interp/play/web/site -update`. DO NOT EDIT.

export interface Pack {
  id: string;
  name: string;
  text: string;
  game: string;
  colours: string[];
  typeface?: string;
  icon?: string;
}

export interface Part {
  mark: string;
  text?: string;
  capital?: boolean;
  sides?: Part[][];
}

export interface Wording {
  language: string;
  parts: Part[];
}

export interface Words {
  language: string;
  phrases: Record<string, Wording>;
}

export interface Open {
  save?: string;
  game?: string;
  packs?: string[];
  settings?: Record<string, string>;
  seed?: string;
  party?: string;
  parties?: number;
  ironman?: boolean;
  undo_to?: string;
  for_odds?: boolean;
}

export interface Die {
  face: number;
  sides: number;
}

export interface Block {
  heading?: string;
  text?: string;
  kind?: string;
  columns?: string[];
  rows?: string[][];
  image?: string;
  drawing?: string[];
}

export interface Sheet {
  title?: string;
  blocks?: Block[];
  icon?: string;
  image?: string;
}

export interface GameEvent {
  kind: string;
  text?: string;
  tone?: string;
  moment?: string;
  why?: string[];
  dice?: Die[];
  icon?: string;
  image?: string;
  at?: number;
  data?: Sheet;
}

export interface Advice {
  id: string;
  why: string;
}

export interface GameOption {
  id: string;
  label: string;
  text?: string;
  cost?: string;
  warning?: string;
  icon?: string;
  number?: number;
  hero?: string;
  section?: string;
  barred?: string;
  opens?: string;
  takes?: boolean;
  chosen?: boolean;
  minor?: boolean;
}

export interface PartyForm {
  size: number;
  cap: number;
  classes: GameOption[];
  offered: string[];
}

export interface SplitForm {
  pot: number;
  heroes: string[];
  amounts: number[];
}

export interface DiceForm {
  sides: number;
}

export interface NumberWanted {
  min: number;
  max: number;
}

export interface Question {
  id: string;
  text: string;
  notes: string[];
  warning?: string;
  default: string;
  advice?: Advice;
  at?: number;
  aside?: boolean;
  fight?: boolean;
  free?: boolean;
  can_weigh?: boolean;
  options: GameOption[];
  barred: GameOption[];
  changes: GameOption[];
  party?: PartyForm;
  split?: SplitForm;
  dice?: DiceForm;
  number?: NumberWanted;
  name?: string;
}

export interface FirstScreen {
  story: GameEvent[];
  question?: Question;
}

export interface Model {
  id: string;
  name: string;
  text: string;
  icon: string;
  starter?: boolean;
}

export interface LuaName {
  class: string;
  name: string;
  signature: string;
  doc: string;
  method?: boolean;
}

export interface Kit {
  schema: string;
  models: Model[];
  lua: LuaName[];
}

export interface Workshop {
  kit: Kit;
  game_page: string;
  trial_page: string;
}

export interface Site {
  title: string;
  packs: Pack[];
  zips: Record<string, string>;
  words: Words;
  start: Open;
  first_screen?: FirstScreen;
  reserved: string[];
  installs: boolean;
  runtime: string;
  workshop?: Workshop;
}

export interface GameRequest {
  line?: string;
  open?: Open;
  check?: string;
  saga?: string;
  list?: string;
  zips?: Record<string, string>;
}

export interface Setting {
  id: string;
  name: string;
  text: string;
  value: string;
  values?: string[];
}

export interface Game {
  id: string;
  name: string;
  text: string;
  game: string;
  colours: string[];
  typeface?: string;
  icon?: string;
  titles: Pack[];
  words: Words;
  chronicle: string;
  settings: Setting[];
  sheets: GameOption[];
  homebrew: string[];
  party: boolean;
}

export interface Chip {
  text: string;
  icon?: string;
  harm?: boolean;
  look?: string;
}

export interface Member {
  id: string;
  name: string;
  title: string;
  icon: string;
  life: number;
  max_life: number;
  lasting?: number;
  states: Chip[];
  purse?: string;
  marches?: boolean;
  order?: string;
  needs?: string[];
  acted?: boolean;
  frail?: boolean;
}

export interface Foe {
  id: string;
  name: string;
  icon: string;
  look: string;
  figures: string;
  count: number;
  left: number;
  life: number;
  max_life: number;
}

export interface Standing {
  turn?: string;
  place: string;
  icon?: string;
  party: Member[];
  foes: Foe[];
  common: Chip[];
  held_dice?: number[];
  pace: string;
  advice: string;
  manual: boolean;
  undo: boolean;
}

export interface Map {
  svg: string;
  caption: string;
}

export interface Atlas {
  map?: Map;
  quests: Chip[];
}

export interface Known {
  names: Record<string, string>;
}

export interface GameImage {
  key: string;
  url: string;
}

export interface Group {
  title: string;
  note?: string;
  icon?: string;
  options: GameOption[];
}

export interface Listing {
  of: string;
  groups: Group[];
}

export interface Prospect {
  id: string;
  then?: string;
  win?: number;
  lose_hero: number;
  lose_all: number;
  fate: number;
  lasting: number;
  wounds: number;
  reward: number;
  finds: number;
  unseen?: boolean;
  runs: number;
  error: number;
  summary?: string;
}

export interface Odds {
  options: Prospect[];
  best?: string;
  why?: string;
  sheet: Sheet;
  final?: boolean;
}

export interface Save {
  game: string;
  packs: string[];
  summary: string;
  result: string;
  seed: string;
  mid_turn: boolean;
  ironman: boolean;
  steps: number;
}

export interface GameFile {
  name: string;
  content: string;
}

export interface Checked {
  pack?: Pack;
  report: string;
}

export interface Message {
  game?: Game;
  event?: GameEvent;
  standing?: Standing;
  atlas?: Atlas;
  known?: Known;
  image?: GameImage;
  question?: Question;
  listing?: Listing;
  odds?: Odds;
  save?: Save;
  file?: GameFile;
  checked?: Checked;
  end?: string;
  error?: string;
  refused?: string;
  failed?: string;
  declined?: string;
}

export interface PackFile {
  text?: string;
  bytes?: string;
}

export interface Rolls {
  dice: string;
  rows: string[];
}

export interface Weighing {
  foe: string;
  level: number;
  like?: string;
}

export interface Paste {
  name: string;
  bytes: string;
  id: string;
  region?: boolean;
}

export interface Copy {
  from: string;
  name: string;
}

export interface Upload {
  name: string;
  bytes: string;
}

export interface Task {
  changed?: Record<string, PackFile>;
  removed?: string[];
  check?: boolean;
  listed?: boolean;
  show?: string;
  chances?: Rolls;
  weigh?: Weighing;
  import?: Paste;
  copy?: Copy;
  unzip?: Upload;
  book?: boolean;
  offer?: boolean;
}

export interface Fault {
  file: string;
  line: number;
  message: string;
  warning?: boolean;
}

export interface Listed {
  kind: string;
  id: string;
  name: string;
  text?: string;
  rolls?: string[];
}

export interface Report {
  faults: Fault[];
  plays: boolean;
  party?: string[];
  cap?: number;
  region?: string;
  others?: Listed[];
}

export interface Shown {
  sheet: Sheet;
  image?: string;
  maps?: Map[];
}

export interface Spread {
  chances: number[];
  gaps: string[];
}

export interface Rival {
  id: string;
  name: string;
  wounds: number;
}

export interface Ranking {
  won: number;
  loses_hero: number;
  wounds: number;
  rivals?: Rival[];
  patch?: string;
}

export interface Note {
  line: number;
  message: string;
}

export interface Import {
  toml: string;
  notes: Note[];
  rows: number;
  foes: number;
}

export interface Opened {
  files: Record<string, PackFile>;
  folder: string;
}

export interface Offer {
  title: string;
  packs: Pack[];
  zips: Record<string, string>;
  words: Words;
  start: Open;
  first_screen?: FirstScreen;
  reserved: string[];
}

export interface Outcome {
  error?: string;
  report?: Report;
  shown?: Shown;
  spread?: Spread;
  ranking?: Ranking;
  imported?: Import;
  opened?: Opened;
  book?: string;
  offer?: Offer;
}

export type PhraseID =
  | "page_about"
  | "page_about_norn"
  | "page_about_pictures"
  | "page_accept"
  | "page_add_pack"
  | "page_advice"
  | "page_advice_follow"
  | "page_advice_off"
  | "page_advice_show"
  | "page_advised"
  | "page_all_commands"
  | "page_all_figures"
  | "page_answer_stopped"
  | "page_any_name"
  | "page_atlas"
  | "page_bad_seed"
  | "page_bad_seed_in_address"
  | "page_begin"
  | "page_bring_back"
  | "page_brisk"
  | "page_cannot_undo"
  | "page_change_a_roll"
  | "page_checking"
  | "page_class_of"
  | "page_close"
  | "page_copied"
  | "page_copy"
  | "page_delete"
  | "page_deleted_games"
  | "page_dice"
  | "page_die"
  | "page_download_save"
  | "page_engine_stopped"
  | "page_erase"
  | "page_erase_for_good"
  | "page_export"
  | "page_export_chronicle"
  | "page_export_markdown"
  | "page_export_save"
  | "page_first_figures"
  | "page_foes"
  | "page_fragile"
  | "page_has_acted"
  | "page_house_rules"
  | "page_import_save"
  | "page_in_short"
  | "page_ironman"
  | "page_ironman_text"
  | "page_keypad"
  | "page_less"
  | "page_level"
  | "page_level_of"
  | "page_licences"
  | "page_life"
  | "page_line"
  | "page_line_hint"
  | "page_lost"
  | "page_make_party"
  | "page_map"
  | "page_march"
  | "page_menu"
  | "page_more"
  | "page_name_has_no_comma"
  | "page_name_of"
  | "page_new_game"
  | "page_no_game"
  | "page_no_saves"
  | "page_nobody"
  | "page_norn_rolls"
  | "page_not_now"
  | "page_note"
  | "page_nothing_to_choose"
  | "page_number"
  | "page_odds"
  | "page_off"
  | "page_on"
  | "page_open_now"
  | "page_orders"
  | "page_other_games"
  | "page_other_pages"
  | "page_pace"
  | "page_pack_about"
  | "page_pack_added"
  | "page_pack_added_briefly"
  | "page_pack_choose"
  | "page_pack_if_removed"
  | "page_pack_refused"
  | "page_pack_replaces"
  | "page_pack_unreadable"
  | "page_pack_zip"
  | "page_party"
  | "page_play"
  | "page_play_on"
  | "page_print"
  | "page_quests_to_give_up"
  | "page_read_chronicle"
  | "page_read_on"
  | "page_real_dice"
  | "page_remove"
  | "page_rule_holds_next"
  | "page_rules"
  | "page_saved_games"
  | "page_saves_in_file"
  | "page_saves_in_site"
  | "page_see_both"
  | "page_seed"
  | "page_seed_of_save"
  | "page_send"
  | "page_set_out"
  | "page_shop"
  | "page_split_over"
  | "page_split_own"
  | "page_split_short"
  | "page_split_so"
  | "page_steady"
  | "page_stop"
  | "page_story"
  | "page_taking_long"
  | "page_this_game"
  | "page_tools"
  | "page_two_parties"
  | "page_two_parties_text"
  | "page_understood"
  | "page_undo"
  | "page_unsaved"
  | "page_use_number"
  | "page_waking"
  | "page_with_pack"
  | "page_won"
  | "page_write_it"
  | "page_write_note"
  | "page_your_move"
  | "page_your_words"
  | "page_zoom_in"
  | "page_zoom_out";
