// Keeps one whole version of the page for offline play.
//
// index.html names the directory of its own version, so the network and the caches cannot mix two
// versions. It comes from the network where that answers, so an update shows on the next visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const VERSION = "{{version}}";
const PATHS = "{{paths}}".split(" ");

const INDEX = "index.html";
const SCOPE = worker.registration.scope;
/** Caches are shared by the whole site, which may have other Ferrocade pages. */
const CACHE_PREFIX = `ferrocade ${SCOPE}`;
const CACHE_NAME = `${CACHE_PREFIX}${VERSION}/`;
const VERSION_DIRECTORY = /^v-[0-9a-f]{16}\//;
/** How long the network has to answer before the cached index.html is used. */
const NETWORK_TIMEOUT_MILLISECONDS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(cacheVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(activateVersion()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, "") || INDEX;
  // Anything else belongs to another page of the site.
  if (VERSION_DIRECTORY.test(path)) {
    event.respondWith(fetchCacheFirst(event.request));
  } else if (path === INDEX || PATHS.includes(path)) {
    event.respondWith(fetchNetworkFirst(event.request, path));
    event.waitUntil(deleteOldCaches());
  }
});

/** If any file fails, so does the installation, and the previous worker stays with its version. */
async function cacheVersion() {
  const paths = [...PATHS, INDEX];
  const responses = await Promise.all(paths.map(fetchForCache));
  const cache = await caches.open(CACHE_NAME);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
  await worker.skipWaiting();
}

/** @param {string} path */
async function fetchForCache(path) {
  const response = await fetch(path, { cache: VERSION_DIRECTORY.test(path) ? "default" : "no-cache" });
  const contentType = response.headers.get("content-type") ?? "";
  const body = await response.blob();
  // Some hosts answer with a page for a missing file, and index.html may be of another version.
  const isExpected =
    path === INDEX ? (await body.text()).includes(VERSION) : !contentType.startsWith("text/html");
  if (!response.ok || !isExpected) throw new Error(`the host has no ${path} of version ${VERSION}`);
  // A response that was redirected could not answer a navigation.
  return new Response(body, { headers: { "content-type": contentType } });
}

async function activateVersion() {
  await worker.clients.claim();
  await deleteOldCaches();
}

/** Spares the caches that an open page has locked, and any later one, which is being installed. */
async function deleteOldCaches() {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  const isObsolete = (/** @type {string} */ name) =>
    name.startsWith(CACHE_PREFIX) &&
    name.slice(CACHE_PREFIX.length).replace(VERSION_DIRECTORY, "") === "" &&
    !held.some((lock) => lock.name === name);
  const earlierNames = names.slice(0, Math.max(0, names.indexOf(CACHE_NAME)));
  await Promise.all(earlierNames.filter(isObsolete).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function fetchCacheFirst(request) {
  // The page reloads a file that failed, but offline the cache is still all that there is.
  if (request.cache === "reload") {
    const response = await fetch(request).catch(() => undefined);
    if (response?.ok) return response;
  }
  return (await caches.match(request)) ?? fetch(request);
}

/** @param {Request} request @param {string} path */
async function fetchNetworkFirst(request, path) {
  const cached = await caches.match(SCOPE + path, { cacheName: CACHE_NAME });
  // A stale index.html in the HTTP cache could name a directory that the host has deleted.
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  if (!cached) return fresh;
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MILLISECONDS));
  const response = await Promise.race([fresh.catch(() => undefined), timeout]);
  return response instanceof Response && response.status < 400 ? response : cached;
}
