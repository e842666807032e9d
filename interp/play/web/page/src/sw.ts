// Keeps a site's files, so that it plays offline. It never touches a game: those are in IndexedDB.

interface Lasting extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};
const { scope } = worker.registration;
const cacheOf = (runtime: string) => `norn ${scope} ${runtime}`;
const newest = "NORN_RUNTIME";
const files = ["./", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
const on = (type: string, handle: (event: Lasting) => void) => addEventListener(type, (event) => handle(event as Lasting));

/** Returns a file with no trace of any redirect, since a browser will not open a page from one that has. */
async function fetchPlain(name: string): Promise<[string, Response]> {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} is missing`);
  return [name, new Response(await response.blob(), { headers: { "content-type": response.headers.get("content-type") ?? "" } })];
}

/** Older builds stay, since a turn may be under way in one. The page drops them. */
async function install(): Promise<void> {
  const fetched = await Promise.all(files.map(fetchPlain));
  const cache = await caches.open(cacheOf(newest));
  await Promise.all(fetched.map(([name, response]) => cache.put(name, response)));
  await worker.skipWaiting();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/index\.html(?=[?#]|$)/, "");
  const from = (runtime: string) => caches.match(url, { cacheName: cacheOf(runtime), ignoreSearch: true });
  return (await from(new URL(url).searchParams.get("runtime") ?? newest)) ?? (await from(newest)) ?? fetch(request);
}

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(worker.clients.claim()));
on("fetch", (event) => event.respondWith(answer(event.request)));

export {};
