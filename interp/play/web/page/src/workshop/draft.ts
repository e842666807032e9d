import type { PackFile } from "../protocol";
import type { Files } from "./files";
import { type Contents, type Cover, keepDraft, type Step } from "./store";

/** How many steps can be undone, and the most milliseconds between two keys of one step. */
const [mostSteps, typingPause] = [200, 1500];

export type Changes = [string, PackFile | undefined][];

/** A pack that is being written. Every change can be undone, and is kept in the browser as it is made. */
export class Draft {
  files: Files;
  /** Why it is not being kept, or not where it was. */
  trouble?: "unsaved" | "copied";
  onChange = () => {};

  #steps: readonly Step[];
  #undone: Changes[] = [];
  #typing = { place: "", at: 0 };
  #kept: Contents;
  #due = false;
  #writing = false;

  constructor(
    public cover: Cover,
    contents: Contents,
    kept: Contents,
  ) {
    this.files = contents.files;
    this.#steps = contents.steps;
    this.#kept = kept;
    if (kept !== contents) this.keep();
  }

  /** Replaces or removes some files. Changes that are typed in one `place` without a pause are one step. */
  change(changes: Changes, place = ""): void {
    const goesOn = place !== "" && place === this.#typing.place && Date.now() - this.#typing.at < typingPause;
    const before = this.#apply(changes);
    if (!goesOn) this.#addStep(before);
    this.#typing = { place, at: Date.now() };
    this.#undone = [];
    this.#changed();
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  undo(): void {
    const step = this.#steps.at(-1);
    if (!step) return;
    this.#steps = this.#steps.slice(0, -1);
    this.#undone.push(this.#apply(step.before));
    this.#typing.place = "";
    this.#changed();
  }

  redo(): void {
    const changes = this.#undone.pop();
    if (!changes) return;
    this.#addStep(this.#apply(changes));
    this.#changed();
  }

  /** Set while some change is not in the browser's storage. */
  get isAtRisk(): boolean {
    return this.#writing || this.trouble === "unsaved";
  }

  #apply(changes: Changes): Changes {
    const before: Changes = changes.map(([path]) => [path, this.files.get(path)]);
    const files = new Map(this.files);
    for (const [path, file] of changes) {
      if (file) files.set(path, file);
      else files.delete(path);
    }
    this.files = files;
    return before;
  }

  #addStep(before: Changes): void {
    this.#steps = [...this.#steps.slice(1 - mostSteps), { n: (this.#steps.at(-1)?.n ?? 0) + 1, before }];
  }

  #changed(): void {
    this.keep({ changed: Date.now(), onlyHere: true });
    this.onChange();
  }

  /** Writes the draft, with any change to its cover. Writes never overlap, so each has the revision of the last. */
  async keep(change?: Partial<Cover>): Promise<void> {
    this.cover = { ...this.cover, ...change };
    this.#due = true;
    if (this.#writing) return;
    this.#writing = true;
    const { trouble } = this;
    while (this.#due) {
      this.#due = false;
      await this.#write();
    }
    this.#writing = false;
    if (trouble !== this.trouble) this.onChange();
  }

  async #write(): Promise<void> {
    const now = { files: this.files, steps: this.#steps };
    try {
      const { key, revision, copy } = await keepDraft(this.cover, now, this.#kept);
      if (key !== this.cover.key) this.trouble = "copied";
      else if (this.trouble === "unsaved") this.trouble = undefined;
      this.cover = { ...this.cover, key, revision, copy };
      this.#kept = now;
    } catch {
      this.trouble = "unsaved";
    }
  }
}
