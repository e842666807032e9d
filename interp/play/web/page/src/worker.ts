// Runs the engine. Its first message is the engine itself, gzipped and in base 64, and the rest are requests.

/** Go's own glue defines this, and is put before this file. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare const nornAsk: (request: string) => void;

async function run(packed: string): Promise<void> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  // In a page that is a file, WebKit cannot read a Blob from a worker.
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const go = new Go();
  const response = new Response(unpacked, { headers: { "content-type": "application/wasm" } });
  await go.run((await WebAssembly.instantiateStreaming(response, go.importObject)).instance);
}

function stopped(why: unknown): void {
  postMessage({ stopped: String(why ?? "it has ended") });
}

/** A save, if there is one, is the last line. It is handed over as it is, since it grows with the game and the page only keeps it. */
function nornAnswer(answer: Uint8Array): void {
  const decoder = new TextDecoder();
  const last = answer.lastIndexOf(10, -2) + 1;
  const end = decoder.decode(answer.subarray(last, last + 9)) === '{"format"' ? last : answer.length;
  const file = answer.slice(end);
  postMessage({ lines: decoder.decode(answer.subarray(0, end)), file }, { transfer: [file.buffer] });
}

Object.assign(globalThis, { nornAnswer });

self.onmessage = (first: MessageEvent<string>) => {
  self.onmessage = (next: MessageEvent<string>) => nornAsk(next.data);
  run(first.data).then(stopped, stopped);
};
