// Keeps one whole release for use offline. Pages come from the network when there is one, so a new release shows at
// once. Its worker takes over when the last old tab closes, because such a tab may yet ask for an old script.
export {};

/** Filled in by plugins/offline.ts. */
declare const RELEASE: { id: string; files: string[] };

// TypeScript's own types for a service worker cannot share a program with the DOM's.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  oninstall(event: { waitUntil(work: Promise<unknown>): void }): void;
  onactivate(event: { waitUntil(work: Promise<unknown>): void }): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
};

/** Other sites may share this origin, and its caches. */
const prefix = `farrier ${self.registration.scope} `;
const cacheName = prefix + RELEASE.id;
const patienceMilliseconds = 4000;

async function store(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const stored = (url: string) => caches.match(url, { cacheName, ignoreVary: true });

/** From the server, past the browser's own cache, unless the server is out of reach or slow. */
async function newest(request: Request): Promise<Response> {
  // Some hosts redirect learn.html to learn.
  const path = new URL(request.url).pathname;
  const kept = await stored(path.replace(/\/$/, "/index").replace(/\/[^./]+$/, "$&.html"));
  if (!kept) return fetch(request);
  // A browser refuses a stored redirect as a page.
  const copy = new Response(kept.body, kept);
  const tooSlow = new Promise<Response>((resolve) => setTimeout(resolve, patienceMilliseconds, copy));
  return Promise.race([fetch(request, { cache: "no-cache" }).catch(() => copy), tooSlow]);
}

/** Only a file that is named after its contents can never be out of date. */
async function immutable(request: Request): Promise<Response> {
  return (await stored(request.url)) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(store());
self.onactivate = (event) => event.waitUntil(takeOver());
self.onfetch = (event) => {
  const { request } = event;
  const { scope } = self.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(request.url.startsWith(`${scope}assets/`) ? immutable(request) : newest(request));
};
