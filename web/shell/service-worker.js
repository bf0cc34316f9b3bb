// Keeps one whole version of the site for playing offline. Online, the host's page comes first.

// `web/build` fills these in.
const FOLDER = "";
const FILES = [""];
/** The length of the wasm and of each language's pack, by its file's name. @type {Record<string, number>} */
const BYTES = {};

/** How long a bad connection may hold up the page or an asset before the kept one is used. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PAGE = `${SCOPE}index.html`;
/** All folders of a host share their caches, so the name says whose this is. */
const PREFIX = `tictactoe ${SCOPE} `;
const CACHE = PREFIX + FOLDER;
/** Of all the languages' packs, a worker downloads only the one in use. */
const PACKS = `${FOLDER}languages/`;
const PACK_IN_USE = `${PACKS}${new URLSearchParams(worker.location.search).get("language")}.bin`;

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const address = request.url.replace(/[?#].*/, "");
  if (address === SCOPE || address === PAGE) return event.respondWith(newestFile(PAGE, request));
  const file = FILES.find((file) => address === addressOf(file));
  // A plugin's assets keep their names from one version to the next, as the page does.
  if (file) event.respondWith((file.startsWith("assets/") ? newestFile : keptFile)(address, request));
});

/** @param {string} file */
function addressOf(file) {
  return new URL(file.replace(/[%?#\\]/g, encodeURIComponent), SCOPE).href;
}

/** All or nothing: if this fails, the version before stays and the next visit tries again. */
async function keepThisVersion() {
  const files = FILES.filter((file) => !file.startsWith(PACKS) || file === PACK_IN_USE);
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(addressOf(files[index]), response)));
  await worker.skipWaiting();
}

/** @param {string} file */
async function download(file) {
  // Nothing in the version's folder ever changes, so a kept copy will do, or the one that the page has just fetched.
  const versioned = file.startsWith(FOLDER);
  const kept = versioned && (await caches.match(addressOf(file), { cacheName: CACHE }));
  if (kept) return kept;
  const response = await fetch(addressOf(file), { cache: versioned ? "default" : "no-cache" });
  const body = await response.blob();

  // Halfway through an upload, a host may give another version's page, or a page for a missing file.
  const isPage = /^<!doctype html/i.test(await body.slice(0, 20).text());
  const belongs = file === "index.html" ? (await body.text()).includes(FOLDER) : !isPage;
  const isWhole = !versioned || body.size === (BYTES[file.replace(/.*\//, "")] ?? body.size);
  if (!response.ok || !belongs || !isWhole) throw new Error(`${file} is missing, damaged, or from another version`);

  // A new response forgets any redirect, which a browser would refuse for a page.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} address
 * @param {Request} request
 */
async function newestFile(address, request) {
  const kept = await caches.match(address, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (!navigator.onLine) return kept;

  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect }).then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh, late]);
}

/**
 * @param {string} address
 * @param {Request} request
 */
async function keptFile(address, request) {
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}
