import type { Message, Request } from "./protocol";

declare const WORKER_SOURCE: string;

interface Answer {
  lines: string;
  file: Uint8Array<ArrayBuffer>;
}

/** One worker, which answers requests in turn. */
export class Engine {
  #worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  #last: Promise<unknown>;
  #waiting?: { resolve: (answer: Answer) => void; reject: (why: Error) => void };
  #stopped?: Error;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer | { stopped: string }>) =>
      "lines" in data ? this.#waiting?.resolve(data) : this.stop(`The engine stopped: ${data.stopped}.`);
    this.#worker.onerror = (event) => this.stop(`The engine stopped: ${event.message}.`);
    this.#last = this.#post(document.querySelector<HTMLTemplateElement>("#engine")?.content.textContent ?? "").catch(() => {});
  }

  #post(message: string): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) return reject(this.#stopped);
      this.#waiting = { resolve, reject };
      this.#worker.postMessage(message);
    });
  }

  /** Fails only if the engine has stopped, after which it takes a new one. */
  async ask(request: Request): Promise<Message[]> {
    const answer = this.#last.then(() => this.#post(JSON.stringify(request)));
    this.#last = answer.catch(() => {});
    const { lines, file } = await answer;
    const messages = lines.split("\n").flatMap((line) => (line ? [JSON.parse(line) as Message] : []));
    return messages.map((message) => (message.type === "save" ? { ...message, file } : message));
  }

  stop(why: string): void {
    this.#stopped ??= new Error(why);
    this.#worker.terminate();
    this.#waiting?.reject(this.#stopped);
  }
}
