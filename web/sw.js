// Keeps the game for offline use, a whole version at a time.
//
// Each version has a cache of its own, filled before it is used. A page is pinned to the version
// that it was opened with, so a new one reaches the next visit and never a game under way, and
// script and WebAssembly always match. Nothing outside FILES is kept: no reply of the server's API.

// The build fills these in. FILES has each file's path and hash.
const VERSION = "";
/** @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const FAMILY = `ouro ${ROOT} `; // other copies of the game may share this host
const CACHE = FAMILY + VERSION;
const PAGE = "index.html";
const CONFIG = "config.js";
const OPTIONAL = /^(course\/|lab[/.]|locales\/(?!en\/)|.*\/lab\.json)/; // kept once a page asks for them
const PATIENCE_MS = 1500;

/** The caches of this site, the oldest first. */
const versions = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** @param {string} clientId */
const pinOf = (clientId) => `${ROOT}pinned-to/${clientId}`;

/** The name of the cache that a page is pinned to, if any. @param {string} clientId */
async function findPin(clientId) {
  for (const cacheName of await versions()) {
    if (await kept(pinOf(clientId), cacheName)) {
      return cacheName;
    }
  }
}

/** @param {string} clientId */
const pin = async (clientId, cacheName = CACHE) =>
  (await caches.open(cacheName)).put(pinOf(clientId), new Response());

/**
 * The cache for a new page. A browser may keep the next worker waiting for minutes while pages ask
 * this one for files, so this one serves that worker's version, which is whole once it has a PAGE.
 */
async function newest() {
  const last = (await versions()).at(-1);
  return last && worker.registration.waiting && (await kept(PAGE, last)) ? last : CACHE;
}

/** @param {string} path @param {Response} response */
async function store(path, response) {
  // Else the browser would answer from its memory with what another page got, of another version.
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-store");
  await (await caches.open(CACHE)).put(path, new Response(response.body, { headers }));
}

/** @param {string} path */
const kept = (path, cacheName = CACHE) => caches.match(path, { cacheName });

/**
 * Adds a file of this version to its cache. Fails if the host has another version.
 * @param {string} path
 */
async function keep(path) {
  if (!(await kept(path))) {
    const integrity = FILES[path];
    await store(
      path,
      await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" })),
    );
  }
}

/**
 * The page and config.js have no hash: a server adds to the one, and a learner edits the other.
 * Keeps the host's file unless it belongs to another version, and tells whether it did.
 * @param {string} path
 */
async function renew(path) {
  const response = await fetch(path === PAGE ? ROOT : path, { cache: "no-store" });
  const fits =
    response.ok && (path === CONFIG || (await response.clone().text()).includes(VERSION));
  if (fits) {
    await store(path, response);
  }
  return fits;
}

async function install() {
  for (const path of Object.keys(FILES)) {
    if (!OPTIONAL.test(path) || (await caches.match(path))) {
      await keep(path);
    }
  }
  await renew(CONFIG);
  if (!(await renew(PAGE))) {
    throw new Error("the site changed while it was being copied");
  }
  await worker.skipWaiting();
}

/** Forgets the pages that have closed, and the earlier versions that no page uses. */
async function tidy() {
  const names = await versions();
  for (const name of names.slice(0, names.indexOf(CACHE) + 1)) {
    const cache = await caches.open(name);
    let used = name === CACHE;
    for (const { url } of (await cache.keys()).filter(({ url }) => url.startsWith(pinOf("")))) {
      if (await worker.clients.get(url.slice(pinOf("").length))) {
        used = true;
      } else {
        await cache.delete(url);
      }
    }
    if (!used) {
      await caches.delete(name);
    }
  }
}

/** A page of the first visit was opened before there was a worker to pin it. */
async function activate() {
  await worker.clients.claim();
  for (const { id } of await worker.clients.matchAll()) {
    if (!(await findPin(id))) {
      await pin(id);
    }
  }
  await tidy();
}

/** @param {string} path @param {FetchEvent} event */
async function answer(path, { request, clientId, resultingClientId }) {
  if (path === PAGE || path === CONFIG) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([renew(path).catch(() => {}), patience]);
  }
  const pinned = path === CONFIG ? CACHE : request.mode !== "navigate" && (await findPin(clientId));
  const cacheName = pinned || (await newest());
  if (resultingClientId) {
    await pin(resultingClientId, cacheName).catch(() => {}); // a full disk must not stop the page
  }
  return (await kept(path, cacheName)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// A page names the optional folders that it uses.
worker.addEventListener("message", (event) => {
  /** @type {string[]} */
  const folders = event.data;
  const paths = Object.keys(FILES).filter((path) =>
    folders.some((folder) => path.startsWith(folder)),
  );
  event.waitUntil(Promise.allSettled([tidy(), ...paths.map(keep)]));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.slice(ROOT.length).replace(/(^|\/)$/, `$1${PAGE}`);
  // A page of another version may ask for a file that this one does not have.
  const ours = Object.hasOwn(FILES, path) || /^(index\.html|config\.js|\w+\.wasm)$|^(js|css)\//.test(path);
  if (event.request.method === "GET" && address.startsWith(ROOT) && ours) {
    event.respondWith(answer(path, event));
  }
});
