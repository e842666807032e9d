import type { Message, Request } from "./protocol";

declare const WORKER_SOURCE: string;

/** One worker, which answers requests in turn. */
export class Engine {
  #worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  #last: Promise<unknown>;
  #waiting?: { resolve: (answer: string) => void; reject: (why: Error) => void };
  #stopped?: Error;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<string | { stopped: string }>) =>
      typeof data === "string" ? this.#waiting?.resolve(data) : this.stop(`The engine stopped: ${data.stopped}.`);
    this.#worker.onerror = (event) => this.stop(`The engine stopped: ${event.message}.`);
    this.#last = this.#post(document.querySelector<HTMLTemplateElement>("#engine")?.content.textContent ?? "").catch(() => {});
  }

  #post(message: string): Promise<string> {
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
    const lines = (await answer).split("\n");
    const messages: Message[] = [];
    for (let line = lines.shift(); line; line = lines.shift()) {
      const message = JSON.parse(line) as Message;
      messages.push(message.type === "save" ? { ...message, file: `${lines.shift()}\n` } : message);
    }
    return messages;
  }

  stop(why: string): void {
    this.#stopped ??= new Error(why);
    this.#worker.terminate();
    this.#waiting?.reject(this.#stopped);
  }
}
