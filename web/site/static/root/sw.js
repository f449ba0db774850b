// Keeps the game working with no network. The build fills in the two constants.
//
// Each build's files lie in a folder named by their content, so a page can only ever get the files
// of its own build. An update takes over at once, but old caches stay while any tab may need them.

const ASSETS = "%ASSETS%";
const FILES = "%FILES%".split(" ");

/** How long a page may take to arrive before the kept one is shown instead, in milliseconds. */
const PATIENCE = 1500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the game may share an origin.
const PREFIX = `mineshaft ${scope} `;
const CACHE = PREFIX + ASSETS;
const PAGE = new URL("index.html", scope).href;

/** This build's files of the languages that an earlier build kept. */
async function languagesInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const files = kept.flat().flatMap(({ url }) => url.match(/language-\w+\.json$/) ?? []);
  return [...new Set(files)].map((file) => `${ASSETS}/${file}`);
}

/** @param {string[]} addresses The files of the languages that a page has loaded. */
async function keepLanguages(addresses) {
  const cache = await caches.open(CACHE);
  for (const address of addresses.filter((address) => address.startsWith(scope + ASSETS))) {
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
  }
}

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(ASSETS)) throw new Error("The site is being updated.");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, ...(await languagesInUse())]);
  await cache.put(PAGE, new Response(html, { headers: page.headers }));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function openPage(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  /** @type {Promise<Response>} */
  const fallback = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh, fallback]);
}

/**
 * Keeps what another app has shared, where the page looks for it. It never reaches the server.
 * @param {Request} request
 */
async function takeShared(request) {
  const form = await request.formData();
  const picture = form.get("picture");
  const shared = picture instanceof File && picture.size > 0 ? picture : String(form.get("text") ?? "");
  await (await caches.open("mineshaft pictures")).put("shared", new Response(shared));
  return Response.redirect(`${scope}?shared`, 303);
}

/** Runs as a page opens. If no other tab is open, none is using an older build. */
async function dropOldBuilds() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  // Caches are listed oldest first. The one before ours may serve the tab that is being replaced.
  const old = names.slice(0, Math.max(names.indexOf(CACHE) - 1, 0));
  await Promise.all(old.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(keepLanguages(event.data)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method === "POST" && address === `${scope}share`) {
    event.respondWith(takeShared(request));
  } else if (request.mode === "navigate" && [scope, PAGE].includes(address)) {
    event.respondWith(openPage(request));
    event.waitUntil(dropOldBuilds());
  } else if (request.method === "GET" && address.startsWith(`${scope}assets/`)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
