/**
 * The service worker. Every file but the page has its hash in its name, and a release is
 * cached whole or not at all, so old and new files cannot mix.
 */

const worker = /** @type {any} */ (self);
const PREFIX = `mazehunt ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
/** On a network slower than this, the cached page is shown. */
const PATIENCE_MS = 2500;

async function install() {
  const responses = await Promise.all(
    FILES.map(async ([path, integrity]) => {
      const kept = path.startsWith("assets/") && (await caches.match(path));
      return kept || fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, i) => cache.put(FILES[i][0], response)));
  await worker.skipWaiting();
}

/** The release before this one stays, for tabs that still show it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function answer(request, path) {
  if (path.startsWith("assets/")) return (await caches.match(request)) ?? fetch(request);
  const kept = await caches.match(path || "index.html", { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { scope } = worker.registration;
  const address = event.request.url.replace(/[?#].*/, "");
  const path = address.slice(scope.length);
  const ours = !path || path.startsWith("assets/") || FILES.some(([file]) => file === path);
  if (address.startsWith(scope) && ours) event.respondWith(answer(event.request, path));
};
