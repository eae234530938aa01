// The service worker. It keeps one whole build, and takes over only once it has all of it.

/** Other sites may share the host, and so the caches. */
const scope = Reflect.get(self, "registration").scope;
const OURS = `picklepond ${scope} `;
const CACHE = OURS + OFFLINE.build;
/** A page is asked of the host first, so that a reload finds a new build. */
const PATIENCE_MS = 1500;

/**
 * @typedef {Event & {waitUntil(work: Promise<unknown>): void}} Lasting
 * @typedef {Event & {request: Request, respondWith(reply: Promise<Response>): void}} Asking
 */

/** @param {string} path */
function addressOf(path) {
  return scope + path.split("/").map(encodeURIComponent).join("/");
}

/**
 * A file in `static` is named after its contents, so any earlier build's copy will do.
 * @param {Cache} cache
 * @param {string} path
 */
async function keep(cache, path) {
  const [address, fixed] = [addressOf(path), path.startsWith("static/")];
  const kept = fixed && (await caches.match(address));
  const reply = kept || (await fetch(address, { cache: fixed ? "force-cache" : "no-cache" }));
  const body = await reply.blob();
  // A host in the middle of an upload may still have the old page.
  const fits = !OFFLINE.pages.includes(path) || (await body.text()).includes(OFFLINE.build);
  if (!reply.ok || !fits) throw new Error(`${address} is not of this build.`);
  // Made anew, since a redirected reply may not answer for a page.
  await cache.put(address, new Response(body, { headers: { "Content-Type": body.type } }));
}

async function install() {
  const cache = await caches.open(CACHE);
  try {
    for (const path of [...OFFLINE.files, ...OFFLINE.pages]) await keep(cache, path);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await Reflect.get(self, "skipWaiting").call(self);
}

/** The build before this one stays, for a tab that still runs it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await Reflect.get(self, "clients").claim();
}

/**
 * The site's own file that an address names, if any. Some hosts leave ".html" out.
 * @param {string} url
 */
function pathOf(url) {
  if (!url.startsWith(scope)) return undefined;
  const written = url.slice(scope.length).replace(/[?#].*/, "");
  let path = written;
  try {
    path = decodeURIComponent(written);
  } catch {
    return undefined;
  }
  const isOurs = (/** @type {string} */ name) =>
    name.startsWith("static/") || OFFLINE.pages.includes(name) || OFFLINE.files.includes(name);
  return [path, `${path}.html`, `${path}index.html`].find(isOurs);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  if (path.startsWith("static/")) return (await caches.match(addressOf(path))) ?? fetch(request);
  const kept = await caches.match(addressOf(path), { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).then(
    (reply) => (reply.ok || reply.type === "opaqueredirect" ? reply : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE_MS, kept))]);
}

addEventListener("install", (event) => /** @type {Lasting} */ (event).waitUntil(install()));
addEventListener("activate", (event) => /** @type {Lasting} */ (event).waitUntil(activate()));
addEventListener("fetch", (event) => {
  const asking = /** @type {Asking} */ (event);
  const path = asking.request.method === "GET" && pathOf(asking.request.url);
  if (path) asking.respondWith(answer(asking.request, path));
});
