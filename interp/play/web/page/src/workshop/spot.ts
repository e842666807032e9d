import type { Desk, Edit } from "./desk";
import type { Part } from "./parts";
import { withKey, without, withValue } from "./rewrite";
import { type Path, type Value, valueAt } from "./toml";

/** One value of a part, which a field of a form shows and changes. */
export class Spot {
  constructor(
    readonly desk: Desk,
    readonly part: Part,
    readonly path: Path = part.path,
  ) {}

  get value(): Value | undefined {
    return valueAt(this.part.value, this.path.slice(this.part.path.length));
  }

  /** The id of the dungeon whose rooms it may name. */
  get dungeon(): string {
    return this.part.within ?? this.part.id;
  }

  at(step: string | number): Spot {
    return new Spot(this.desk, this.part, [...this.path, step]);
  }

  /** Returns the spot of another key in the same table. */
  beside(key: string): Spot {
    return new Spot(this.desk, this.part, [...this.path.slice(0, -1), key]);
  }

  /** Gives it a value, or with none takes it away. Any edits `before` are part of the same step. */
  set(value: Value | undefined, before: Edit[] = []): void {
    this.desk.edit([...before, this.#edit(value)]);
  }

  /** As set, but keys that follow closely are undone together. */
  type(value: Value | undefined): void {
    this.desk.edit([this.#edit(value)], this.path.join("."));
  }

  rename(key: string): void {
    if (this.beside(key).value !== undefined) this.desk.set({ notice: `${key} is there already.` });
    else this.desk.edit([[this.part.file, (doc) => withKey(doc, this.path, key)]]);
  }

  #edit(value: Value | undefined): Edit {
    return [this.part.file, (doc) => (value === undefined ? without(doc, this.path) : withValue(doc, this.path, value))];
  }
}
