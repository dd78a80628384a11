// Packs the site into one page that needs no server and makes no request.
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { esbuild, listFiles, replaced } from "./files.js";

const LOADED_LATER = /^(ouro\.wasm|css\/.*|locales\/.*\/(game|web|panels|help)\.json)$/;

/** @param {string} site */
function bundleScripts(site) {
  const folder = mkdtempSync(join(tmpdir(), "ouro-bundle-"));
  try {
    cpSync(join(site, "js"), folder, { recursive: true });
    cpSync(new URL("packed-assets.js", import.meta.url), join(folder, "assets.js"));
    return esbuild(["main.js", "--bundle", "--format=esm"], { cwd: folder });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} site */
export function singleFile(site) {
  const text = (/** @type {string} */ path) =>
    readFileSync(join(site, path), path.endsWith(".wasm") ? "base64" : "utf8");
  let page = text("index.html").replace(
    / *<link rel="(manifest|apple-touch-icon|modulepreload)".*\n/g,
    "",
  );

  const sheets = [...page.matchAll(/<link rel="stylesheet" href="(.+?)">/g)];
  const paths = listFiles(site).filter(
    (path) => LOADED_LATER.test(path) && !sheets.some((sheet) => sheet[1] === path),
  );
  const packed = JSON.stringify(Object.fromEntries(paths.map((path) => [path, text(path)])));
  const inlined = [
    ["  <title>", `<script>\n${text("config.js")}</script>\n  <title>`],
    ['<script src="js/early.js"></script>', `<script>\n${text("js/early.js")}</script>`],
    [
      'href="icons/mark.svg"',
      `href="data:image/svg+xml,${encodeURIComponent(text("icons/mark.svg"))}"`,
    ],
    ...sheets.map(([link, path]) => [link, `<style>\n${text(path)}</style>`]),
    ['<script type="module" src="js/main.js"></script>', ""],
    [
      "</body>",
      `<script type="application/json" id="packed">${packed.replaceAll("<", "\\u003c")}</script>\n` +
        `<script type="module">\n${bundleScripts(site)}</script>\n</body>`,
    ],
  ];
  for (const [piece, by] of inlined) {
    page = replaced(page, piece, by);
  }
  return page;
}
