// Packs files of the site into a page, where web/js/assets.js finds them with no request.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { edit, esbuild, listFiles, replaced } from "./files.js";

/** What ouro.html may load: everything but what needs a server. */
const OF_THE_GAME = /^(\w+\.(wasm|txt)|css\/.*|locales\/.*|worker\/main\.js)$/;
const NEEDS_A_SERVER = /\b(room|course|teach|lab|lesson)\./;

/** @param {string} site @param {string} path */
const textOf = (site, path) => readFileSync(join(site, path), path.endsWith(".wasm") ? "base64" : "utf8");

/** @param {string} site @param {string[]} paths */
function packedElement(site, paths) {
  const files = JSON.stringify(Object.fromEntries(paths.map((path) => [path, textOf(site, path)])));
  return `<script type="application/json" id="packed">${files.replaceAll("<", "\\u003c")}</script>\n`;
}

/**
 * Once the browser has read the page's head and asked for the module, the line is idle for a round
 * trip. Whatever the page itself carries arrives in that time, and so costs the first board nothing.
 * @param {string} site
 */
export function packFirstFiles(site) {
  const element = packedElement(site, ["levels.txt", "locales/en/web.json", "locales/en/game.json"]);
  edit(join(site, "index.html"), "</body>", `${element}</body>`);
}

/** The whole game as one page, which needs no server and makes no request. @param {string} site */
export function singleFile(site) {
  const text = (/** @type {string} */ path) => textOf(site, path);
  const style = "css/screens.css";
  const paths = listFiles(site).filter((path) => OF_THE_GAME.test(path) && !NEEDS_A_SERVER.test(path) && path !== style);
  const script = esbuild(["web/app/main.js", "--bundle", "--format=esm"]);
  const inlined = [
    ["  <title>", `<script>\n${text("config.js")}</script>\n  <title>`],
    ['<script src="js/early.js"></script>', `<script>\n${text("js/early.js")}</script>`],
    [`<link rel="stylesheet" href="${style}">`, `<style>${text(style)}</style>`],
    ['<script type="module" src="js/main.js"></script>', ""],
    ["</body>", `${packedElement(site, paths)}<script type="module">\n${script}</script>\n</body>`],
  ];
  let page = text("index.html").replace(/ *<link rel="(manifest|apple-touch-icon|modulepreload|preload)".*\n/g, "");
  for (const [piece, by] of inlined) {
    page = replaced(page, piece, by);
  }
  return page;
}
