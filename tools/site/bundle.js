// Bundles and shrinks the site's scripts, styles and words. Scripts keep source maps for a debugger.
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { edit, esbuild, listFiles } from "./files.js";

/** The game's entry points, each after its address in the site. main.js is beside the page, since it moves into it. */
const ENTRIES = ["main=web/app/main.js", "js/game=web/app/start.js", "js/later=web/app/later.js"];

/** What the game's entry points share goes to js/shared-HASH.js. @param {string} site */
function bundleScripts(site) {
  const flags = ["--bundle", "--minify", "--format=esm", `--outdir=${site}`];
  esbuild([...ENTRIES, ...flags, "--sourcemap", "--splitting", "--chunk-names=js/shared-[hash]"]);
  // A folder with a main.js is a page or a worker of its own.
  const apart = readdirSync("web").filter((name) => name !== "app" && existsSync(`web/${name}/main.js`));
  for (const name of apart) {
    // The lab's map would be 2 MB of CodeMirror, in every executable.
    esbuild([`${name}/main=web/${name}/main.js`, ...flags, ...(name === "lab" ? [] : ["--sourcemap"])]);
  }
  esbuild(["js/early=web/js/early.js", "--minify", "--target=es5", `--outdir=${site}`]);

  const shared = readFileSync(join(site, "main.js"), "utf8").match(/shared-\w+\.js/g) ?? [];
  const preloads = shared.map((file) => `  <link rel="modulepreload" href="js/${file}">\n`);
  edit(join(site, "index.html"), "</head>", `${preloads.join("")}</head>`);
}

/** A style sheet that another imports becomes part of that one. @param {string} site */
function bundleStyles(site) {
  const sheets = listFiles(site).filter((path) => path.endsWith(".css"));
  /** @param {string} path */
  const importsOf = (path) =>
    [...readFileSync(join(site, path), "utf8").matchAll(/^@import "(.+)"/gm)].map(([, part]) => join(dirname(path), part));
  const parts = new Set(sheets.flatMap(importsOf));
  esbuild([...sheets.filter((path) => !parts.has(path)), "--bundle", "--minify", "--outdir=.", "--allow-overwrite"], site);
  parts.forEach((path) => rmSync(join(site, path)));
}

/** @param {string} site */
export function bundle(site) {
  bundleScripts(site);
  bundleStyles(site);
  const page = join(site, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace(/^<!--.*\n|^ {4,}/gm, ""));
  for (const path of listFiles(site).filter((each) => each.endsWith(".json"))) {
    const words = JSON.parse(readFileSync(join(site, path), "utf8"));
    writeFileSync(join(site, path), JSON.stringify(words));
  }
}
