// Fetches the site's files. In ouro.html, tools/site/packed-assets.js takes this file's place.

/** False in ouro.html. @type {boolean} */
export const SERVED = true;

/** @param {string} path From the site's root. */
export const addressOf = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path */
export async function load(path) {
  const response = await fetch(addressOf(path));
  if (!response.ok) {
    throw new Error(`${path}: ${response.status}`);
  }
  return response;
}

/**
 * A browser may never fetch an address again once its script has failed, so a retry has a new one.
 * @param {string} path
 */
export const importAgain = (path) => import(addressOf(`${path}?${Date.now()}`));

/** @param {string} tag @param {object} properties @returns {Promise<unknown>} */
const attach = (tag, properties) =>
  new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement(tag), properties, { onload, onerror }),
    );
  });

/** @param {string} path */
export const loadStyle = (path) => attach("link", { rel: "stylesheet", href: addressOf(path) });

/** The query keeps a cache from hiding an edit. */
export const runConfig = () => attach("script", { src: addressOf(`config.js?${Date.now()}`) });
