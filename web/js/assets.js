// Fetches the site's files. A page may carry some of them inside itself, and those cost no request:
// index.html carries a few that the first board needs, and ouro.html carries all. See tools/site/packing.js.

/** Each file's text by its path, with WebAssembly in base64. @type {Record<string, string>} */
const packed = JSON.parse(globalThis.document?.getElementById("packed")?.textContent ?? "{}");

/** False in ouro.html, which has no server behind it. */
export const SERVED = !("ouro.wasm" in packed);

/** ouro.html cannot read its own file, so it keeps a copy of itself from before any script changed it. */
export const pageAsLoaded = SERVED ? undefined : document.documentElement.cloneNode(true);

/** @param {string} path From the site's root. */
export const addressOf = (path) => (SERVED ? new URL(`../${path}`, import.meta.url).href : path);

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/**
 * A phone that changes from one network to another loses the requests under way, and the next ones work.
 * @template T
 * @param {() => Promise<T>} request
 */
const tryTwice = (request) => request().catch(request);

/** @param {string} path */
export async function load(path) {
  if (path in packed) {
    return new Response(path.endsWith(".wasm") ? bytesOf(packed[path]) : packed[path]);
  }
  const response = await tryTwice(() => fetch(addressOf(path)));
  if (!response.ok) {
    throw new Error(`${path}: ${response.status}`);
  }
  return response;
}

/** Fetches a WebAssembly module and compiles it. @param {string} path */
export const compile = async (path) => WebAssembly.compile(await (await load(path)).arrayBuffer());

/**
 * A browser may never fetch an address again once its script has failed, so a retry has a new one.
 * @param {string} path
 */
export const importAgain = (path) => import(addressOf(`${path}?${Date.now()}`));

/** Adds an element to the page's head, and waits until it has loaded. @param {string} tag @param {object} properties */
const attach = (tag, properties) =>
  tryTwice(
    () =>
      new Promise((onload, onerror) => {
        document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
      }),
  );

/** @param {string} path */
export const loadStyle = (path) =>
  path in packed ? attach("style", { textContent: packed[path] }) : attach("link", { rel: "stylesheet", href: addressOf(path) });

/** The query keeps a cache from hiding an edit. In ouro.html, config.js is a script at the top, and has run. */
export const runConfig = async () => SERVED && attach("script", { src: addressOf(`config.js?${Date.now()}`) });
