import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Listed, Opened, PackFile, Report, Site, Workshop } from "../protocol";
import { download, newKey } from "../storage";
import { Bench } from "./bench";
import { type Changes, Draft } from "./draft";
import { type Files, filesOf, zip } from "./files";
import { docOf, fileOf, manifest, type Part, type Placed, partsOf, place } from "./parts";
import { keptDraft, nothingKept } from "./store";
import { type Doc, read } from "./toml";

/** The milliseconds after a key before the pack is checked, and after which a check gives way to a newer edit. */
const [checkDelay, staleCheck] = [120, 4000];

const tabKey = "norn workshop draft";

/** What is open: a part's form, or a file's text, perhaps at a line. */
export type Showing = { part: string } | { file: string; line?: number };

/** What the trial is to do: play the pack with a party, from a line that is typed at its first free prompt. */
export type Trial = { party: string; line: string };

/** An edit of one TOML file, which returns its new text. */
export type Edit = [file: string, rewrite: (doc: Doc) => string];

/** Holds the draft that is open, and all that is known of it. Components only draw it, and call it. */
export class Desk {
  draft?: Draft;
  showing: Showing = { part: `${manifest} ` };
  parts: Part[] = [];
  /** The entries of the packs that the draft extends. */
  others: Listed[] = [];
  report?: Report;
  faults: Placed[] = [];
  /** The files that the report is of, and the last that had no fault. */
  checked?: Files;
  sound?: Files;
  /** The level of the party that foes are tried against. */
  level = 1;
  trial?: Trial;
  /** Why the last thing asked for was not done. */
  notice?: string;
  onChange = () => {};

  readonly checker = new Bench(30);
  /** A second engine, for the simulator, which must not hold up a check. */
  readonly simulator = new Bench(180);

  #pause?: ReturnType<typeof setTimeout>;
  #checkBegan?: number;

  constructor(readonly site: Site & { workshop: Workshop }) {}

  set(change: Partial<Pick<Desk, "showing" | "level" | "trial" | "notice">>): void {
    Object.assign(this, { notice: undefined }, change);
    this.onChange();
  }

  get files(): Files {
    return this.draft?.files ?? nothingKept.files;
  }

  get part(): Part | undefined {
    const { showing } = this;
    return "part" in showing ? this.parts.find((part) => part.key === showing.part) : undefined;
  }

  /** Opens the draft that this tab showed before it was reloaded. */
  async start(): Promise<void> {
    this.checker.wake();
    await this.open(remembered()).catch(() => {});
    this.onChange();
  }

  async open(key: string): Promise<void> {
    const kept = await keptDraft(key);
    if (kept) this.#adopt(new Draft(kept.cover, kept, kept));
  }

  /** Opens a new draft. One that is not from a zip is only here from the start. */
  begin(opened: Opened, name: string, zip?: string): void {
    const cover = { key: newKey(), name, folder: opened.folder, revision: 0, changed: Date.now(), onlyHere: !zip, zip };
    this.#adopt(new Draft(cover, { files: filesOf(opened), steps: [] }, nothingKept));
  }

  close(): void {
    this.#adopt(undefined);
  }

  #adopt(draft: Draft | undefined): void {
    this.simulator.stop();
    Object.assign(this, { draft, others: [], report: undefined, faults: [], checked: undefined, sound: undefined, trial: undefined });
    Object.assign(this, { parts: [], level: 1, notice: undefined, showing: { part: `${manifest} ` } });
    if (draft) draft.onChange = () => this.#changed();
    this.#changed();
  }

  #changed(): void {
    remember(this.draft?.cover.key ?? "");
    this.notice = undefined;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#check(), checkDelay);
    if ("part" in this.showing) this.#index(); // Text that is being typed is not read until the typing pauses.
    this.onChange();
  }

  #index(): void {
    this.parts = partsOf(this.files, this.parts);
    const name = this.parts.find((part) => part.kind === "pack")?.name;
    if (name && this.draft && name !== this.draft.cover.name) this.draft.keep({ name });
  }

  async #check(): Promise<void> {
    const { draft, files } = this;
    if (!draft || files === this.checked) return;
    if (this.report && Date.now() - (this.#checkBegan ?? Number.POSITIVE_INFINITY) > staleCheck) this.checker.stop();
    this.#checkBegan ??= Date.now();
    const isCurrent = () => files === this.files;
    const { report, error } = await this.checker.ask(files, { check: true, listed: this.others.length > 0 }, isCurrent);
    this.#checkBegan = undefined;
    if (draft === this.draft && report?.others) this.others = report.others;
    if (!isCurrent()) return;
    this.#index();
    const found = report ?? { faults: [{ file: manifest, line: 1, message: error ?? "" }], plays: false };
    this.report = { ...this.report, ...found };
    this.faults = found.faults
      .map((fault) => place(fault, files, this.parts))
      .sort((a, b) => Number(a.warning ?? false) - Number(b.warning ?? false));
    this.checked = files;
    if (found.plays) this.sound = files;
    this.onChange();
  }

  /** Makes some edits as one step, with any other changes. If one cannot be made, none is. */
  edit(edits: Edit[], place = "", changes: Changes = []): boolean {
    const changed = new Map<string, PackFile | undefined>(changes);
    for (const [path, rewrite] of edits) {
      const before = docOf(changed.get(path) ?? this.files.get(path) ?? { text: "" });
      const after = before && attempt(() => read(rewrite(before)));
      if (!after) {
        this.set({
          notice: `A form cannot change ${path} as it is written. Open that file, and mend any fault in it or make the change there.`,
        });
        return false;
      }
      changed.set(path, fileOf(after));
    }
    this.draft?.change([...changed], place);
    this.#index();
    return true;
  }

  /** Opens the form of the entry or the room with a key, if the pack has it. */
  openEntry(entry: string): void {
    this.#index();
    const part = this.parts.find((one) => one.entry === entry && !one.main);
    if (part) this.set({ showing: { part: part.key } });
  }

  /** Lists the entries of some kinds, with the pack's own first. Rooms are those of one dungeon. */
  entries(kinds: string[], dungeon?: string): Listed[] {
    const own = this.parts.filter((part) => !part.patch && !part.main && (part.kind !== "room" || part.within === dungeon));
    return [...own, ...this.others].filter(({ kind }) => kinds.includes(kind));
  }

  /** Lists the rooms of a dungeon, or of the one that a room is in. */
  roomsOf(part: Part): Part[] {
    return this.parts.filter((room) => room.within === (part.within ?? part.id) && !room.main);
  }

  get id(): string {
    return String(docOf(this.files.get(manifest))?.root.get("id") ?? "pack");
  }

  saveZip(): void {
    if (!this.draft) return;
    download(`${this.id}.zip`, zip(this.files, this.draft.cover.folder));
    this.draft.keep({ onlyHere: false });
    this.onChange();
  }
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

// With no storage there is no draft to come back to.
const remembered = (): string => attempt(() => sessionStorage.getItem(tabKey)) ?? "";
const remember = (key: string): void => attempt(() => sessionStorage.setItem(tabKey, key));

export const DeskContext = createContext<{ desk: Desk } | undefined>(undefined);

export function useDesk(): Desk {
  const held = useContext(DeskContext);
  if (!held) throw new Error("no desk");
  return held.desk;
}
