import { Engine } from "../engine";
import type { Outcome, Task } from "../protocol";
import { type Files, inPack } from "./files";

/** An engine that does an author's tasks in turn. It is sent only the files that have changed, and is replaced if it runs on. */
export class Bench {
  #engine?: Engine;
  #sent: Files = new Map();
  #last: Promise<unknown> = Promise.resolve();
  #working = false;

  /** `patience` is the most seconds that one task may take. */
  constructor(readonly patience: number) {}

  /** Starts the engine, so that the first task need not wait for it. */
  wake(): Engine {
    this.#engine ??= new Engine();
    return this.#engine;
  }

  /** Does a task on some files, unless it is no longer `wanted` when its turn comes. It never throws. */
  ask(files: Files, task: Task, wanted = () => true): Promise<Outcome> {
    const outcome = this.#last.then(() => (wanted() ? this.#do(files, task) : {}));
    this.#last = outcome;
    return outcome;
  }

  /** Ends the task under way, if there is one. */
  stop(why = "It was stopped."): void {
    if (this.#working) this.#engine?.stop(why);
  }

  async #do(files: Files, task: Task): Promise<Outcome> {
    const changed = Object.fromEntries([...files].filter(([path, file]) => inPack(path) && this.#sent.get(path) !== file));
    const removed = [...this.#sent.keys()].filter((path) => !files.has(path));
    const why = `This took more than ${this.patience} seconds, and was stopped. Does a script have a loop that never ends?`;
    const watchdog = setTimeout(() => this.stop(why), this.patience * 1000);
    this.#sent = files;
    this.#working = true;
    try {
      const { messages } = await this.wake().ask<Outcome>({ task: { ...task, changed, removed } });
      return messages[0] ?? {};
    } catch (error) {
      this.#engine = undefined;
      this.#sent = new Map();
      return { error: (error as Error).message };
    } finally {
      clearTimeout(watchdog);
      this.#working = false;
    }
  }
}
