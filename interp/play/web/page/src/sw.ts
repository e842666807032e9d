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
const shelf = `norn ${scope} NORN_VERSION`;
const files = ["./", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
const on = (type: string, handle: (event: Lasting) => void) => addEventListener(type, (event) => handle(event as Lasting));

async function install(): Promise<void> {
  await (await caches.open(shelf)).addAll(files.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(`norn ${scope} `) && name !== shelf);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const kept = await caches.match(request.url.replace(/index\.html(?=\?|$)/, ""), { cacheName: shelf, ignoreSearch: true });
  return kept ?? fetch(request);
}

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));
on("fetch", (event) => event.respondWith(answer(event.request)));

export {};
