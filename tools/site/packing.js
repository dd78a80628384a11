// Packs files of the site into a page, so that they cost no request. Scripts and styles take the place of
// their tags, and web/js/assets.js finds the others.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { esbuild, listFiles, replaced } from "./files.js";

/** What ouro.html may load: everything but what needs a server. */
const OF_THE_GAME = /^(\w+\.(wasm|txt)|css\/.*|locales\/.*|worker\/main\.js)$/;
const NEEDS_A_SERVER = /\b(room|course|teach|lab|lesson)\./;

const EARLY = "js/early.js";
const STYLE = "css/screens.css";
const MAIN = "main.js";

/** @param {string} site @param {string} path */
const textOf = (site, path) => readFileSync(join(site, path), path.endsWith(".wasm") ? "base64" : "utf8");

/** @param {string} site @param {string[]} paths */
function packedElement(site, paths) {
  const files = JSON.stringify(Object.fromEntries(paths.map((path) => [path, textOf(site, path)])));
  return `<script type="application/json" id="packed">${files.replaceAll("<", "\\u003c")}</script>\n`;
}

/**
 * The page with its styles and its first scripts inside it.
 * @param {string} site
 * @param {string} main The script that starts the game.
 * @param {string[]} paths The other files to carry.
 */
function packedPage(site, main, paths) {
  const changes = [
    [`<script src="${EARLY}"></script>`, `<script>${textOf(site, EARLY)}</script>`],
    [`<link rel="stylesheet" href="${STYLE}">`, `<style>${textOf(site, STYLE)}</style>`],
    [`<script type="module" src="${MAIN}"></script>`, ""],
    ["</body>", `${packedElement(site, paths)}<script type="module">${main}</script>\n</body>`],
  ];
  return changes.reduce((page, [piece, by]) => replaced(page, piece, by), textOf(site, "index.html"));
}

/**
 * Once the browser has read the page's head and asked for the module, the line is idle for a round
 * trip. Whatever the page itself carries arrives in that time, and so costs the first board nothing.
 * The script that main.js shares with later.js stays a file, since one inside a page cannot be imported.
 * @param {string} site
 */
export function packFirstFiles(site) {
  const page = packedPage(site, textOf(site, MAIN), ["levels.txt", "locales/en/web.json", "locales/en/game.json"]);
  writeFileSync(join(site, "index.html"), page);

  // A Content-Security-Policy allows what is inside a page by its hash. src/server/http/site.c reads these.
  const hash = (/** @type {string} */ path) => `'sha256-${createHash("sha256").update(textOf(site, path)).digest("base64")}'`;
  writeFileSync(join(site, "inline-hashes.txt"), `${hash(EARLY)} ${hash(MAIN)}\n${hash(STYLE)}\n`);
  rmSync(join(site, MAIN));
  rmSync(join(site, STYLE));
}

/** The whole game as one page, which needs no server and makes no request. @param {string} site */
export function singleFile(site) {
  const paths = listFiles(site).filter((path) => OF_THE_GAME.test(path) && !NEEDS_A_SERVER.test(path) && path !== STYLE);
  const page = packedPage(site, esbuild(["web/app/main.js", "--bundle", "--format=esm"]), paths);
  const unlinked = page.replace(/^ *<link rel="(manifest|apple-touch-icon|modulepreload|preload)".*\n/gm, "");
  return replaced(unlinked, "  <title>", `<script>\n${textOf(site, "config.js")}</script>\n  <title>`);
}
