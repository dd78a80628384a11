// Takes the place of web/js/assets.js in ouro.html, where every file is already in the page.

export const SERVED = false;

/** Text as it is, and the WebAssembly in base64. @type {Record<string, string>} */
const files = JSON.parse(document.getElementById("packed")?.textContent ?? "{}");

/** @param {string} path */
export const addressOf = (path) => path;

/** @param {string} path */
export async function load(path) {
  const binary = path.endsWith(".wasm");
  return new Response(
    binary ? Uint8Array.from(atob(files[path]), (letter) => letter.charCodeAt(0)) : files[path],
  );
}

/** @param {string} path */
export async function loadStyle(path) {
  document.head.appendChild(document.createElement("style")).textContent = files[path];
}

/** @param {string} path */
export const importAgain = (path) => Promise.reject(new Error(`${path} failed`));

/** config.js is a script at the top of the page, and has run. */
export async function runConfig() {}
