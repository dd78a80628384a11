// Packs the site into one page that needs no server and makes no request.
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { esbuild, listFiles, replaced } from "./files.js";

const LOADED_LATER = /^(\w+\.(wasm|txt)|css\/.*|locales\/.*|(?!source|teach|lab)\w+\/main\.js)$/;
/** What needs a server, and the styles that are in the page itself. */
const LEFT_OUT = /\b(room|course|teach|lab|lesson|screens)\./;

function bundleScripts() {
  const folder = mkdtempSync(join(tmpdir(), "ouro-bundle-"));
  try {
    cpSync("web", folder, { recursive: true });
    cpSync(new URL("packed-assets.js", import.meta.url), join(folder, "js/assets.js"));
    const needServer = ["--external:./course.js", "--external:./room.js"];
    return esbuild(["app/main.js", "--bundle", "--format=esm", ...needServer], folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} site */
export function singleFile(site) {
  const text = (/** @type {string} */ path) =>
    readFileSync(join(site, path), path.endsWith(".wasm") ? "base64" : "utf8");
  let page = text("index.html").replace(
    / *<link rel="(manifest|apple-touch-icon|modulepreload|preload)".*\n/g,
    "",
  );

  const paths = listFiles(site).filter((path) => LOADED_LATER.test(path) && !LEFT_OUT.test(path));
  const packed = JSON.stringify(Object.fromEntries(paths.map((path) => [path, text(path)])));
  const inlined = [
    ["  <title>", `<script>\n${text("config.js")}</script>\n  <title>`],
    ['<script src="js/early.js"></script>', `<script>\n${text("js/early.js")}</script>`],
    [
      'href="icons/mark.svg"',
      `href="data:image/svg+xml,${encodeURIComponent(text("icons/mark.svg"))}"`,
    ],
    ['<link rel="stylesheet" href="css/screens.css">', `<style>${text("css/screens.css")}</style>`],
    ['<script type="module" src="js/main.js"></script>', ""],
    [
      "</body>",
      `<script type="application/json" id="packed">${packed.replaceAll("<", "\\u003c")}</script>\n` +
        `<script type="module">\n${bundleScripts()}</script>\n</body>`,
    ],
  ];
  for (const [piece, by] of inlined) {
    page = replaced(page, piece, by);
  }
  return page;
}
