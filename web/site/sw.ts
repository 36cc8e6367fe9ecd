// The service worker. It keeps one whole version of the site, and answers from that.
declare const self: ServiceWorkerGlobalScope;

// The build fills these in.
declare const FILES: string[];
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
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export type {};
