// Part of the service worker. It keeps the files of earlier versions for the tabs that still run
// them.
//
// When a new version takes over, Workbox deletes the old files, and the host may have deleted them
// too. An open tab may yet ask for one of its bundles, workers or wasm modules.

/**
 * @typedef {{ waitUntil(work: Promise<unknown>): void }} Extendable
 * @typedef {Extendable & { request: Request, respondWith(response: Promise<Response>): void }} Fetch
 * @type {{
 *   registration: ServiceWorkerRegistration,
 *   clients: { matchAll(): Promise<unknown[]> },
 *   addEventListener(kind: "install" | "fetch", listener: (event: Fetch) => void): void,
 * }}
 */
const worker = /** @type {never} */ (self);

const { scope } = worker.registration;
const WORKBOX_CACHE = `workbox-precache-v2-${scope}`;
const EARLIER_CACHE = `slidepath-earlier-${scope}`;

/** The name of each file here holds a hash of its contents, so versions never clash. */
const ASSETS = `${scope}assets/`;

/** A network's weights are left to Workbox, which stores them on first use, for all versions. */
const WEIGHTS_ENDING = ".bin";

worker.addEventListener("install", (event) => event.waitUntil(keepCurrentAssets()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.waitUntil(deleteIfUnused());
  else if (request.url.startsWith(ASSETS) && !request.url.endsWith(WEIGHTS_ENDING)) {
    // Workbox's listener, which comes next, knows only the current version's files.
    event.respondWith(fromAnyVersion(request));
  }
});

/** Copies the active version's assets to a cache that Workbox does not clean. */
async function keepCurrentAssets() {
  if (!worker.registration.active) return;
  const current = await caches.open(WORKBOX_CACHE);
  const earlier = await caches.open(EARLIER_CACHE);
  for (const request of await current.keys()) {
    const response = request.url.startsWith(ASSETS) && (await current.match(request));
    if (response) await earlier.put(request, response);
  }
}

/** @param {Request} request */
async function fromAnyVersion(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * Deletes the earlier versions when the site is opened with no other tab, and no update under way.
 */
async function deleteIfUnused() {
  const { installing, waiting } = worker.registration;
  const tabs = await worker.clients.matchAll();
  if (tabs.length === 0 && !installing && !waiting) await caches.delete(EARLIER_CACHE);
}
