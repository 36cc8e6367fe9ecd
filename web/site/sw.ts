// The service worker. It keeps one whole version of the site, and answers from that.
declare const self: ServiceWorkerGlobalScope;

// The build fills these in.
declare const FILES: string[];
/** These are kept only once the page has asked for them. */
declare const ON_DEMAND: string[];
declare const VERSION: string;

/** Other folders of the host may hold other copies of the site. */
const PREFIX = `klondike ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function download(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOldVersions(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/(?:index\.html)?(?:[?#].*)?$/, "");
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && ON_DEMAND.some((file) => url === new URL(file, self.registration.scope).href)) {
    // A full cache must not cost the page its answer.
    await (await caches.open(CACHE)).put(url, response.clone()).catch(console.error);
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export type {};
