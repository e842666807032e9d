import type { GameRequest, Message, Task } from "./protocol";
import { words } from "./words";

declare const WORKER_SOURCE: string;

/** What the engine answers a request with. `file` is the save, if one of the messages says that there is one. */
export interface Answer<Line = Message> {
  messages: Line[];
  file: Uint8Array<ArrayBuffer>;
}

interface Posted {
  lines: string;
  file: Uint8Array<ArrayBuffer>;
}

/** One worker, which answers requests in turn. */
export class Engine {
  #worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  #last: Promise<unknown>;
  #waiting?: { resolve: (answer: Posted) => void; reject: (why: Error) => void };
  #stopped?: Error;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Posted | { stopped: string }>) =>
      "lines" in data ? this.#waiting?.resolve(data) : this.stop(words("page_engine_stopped", { why: data.stopped }));
    this.#worker.onerror = (event) => this.stop(words("page_engine_stopped", { why: event.message }));
    this.#last = this.#post(document.querySelector<HTMLTemplateElement>("#engine")?.content.textContent ?? "").catch(() => {});
  }

  #post(message: string): Promise<Posted> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) return reject(this.#stopped);
      this.#waiting = { resolve, reject };
      this.#worker.postMessage(message);
    });
  }

  /** Fails only if the engine has stopped, after which it takes a new one. */
  async ask<Line = Message>(request: GameRequest | { task: Task }): Promise<Answer<Line>> {
    const answer = this.#last.then(() => this.#post(JSON.stringify(request)));
    this.#last = answer.catch(() => {});
    const { lines, file } = await answer;
    const messages = lines.split("\n").flatMap((line) => (line ? [JSON.parse(line) as Line] : []));
    return { messages, file };
  }

  stop(why: string): void {
    this.#stopped ??= new Error(why);
    this.#worker.terminate();
    this.#waiting?.reject(this.#stopped);
  }
}
