// Bundles and shrinks the site's scripts, styles and words. Scripts keep source maps for a debugger.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { edit, esbuild, listFiles } from "./files.js";

/** Each address in the site, with its script. What they share goes to js/shared-HASH.js. */
const ENTRY_POINTS = [
  "js/main=web/app/main.js",
  "js/game=web/app/start.js",
  "js/later=web/app/later.js",
  "course/course=web/app/course.js",
];

/** @param {string} site */
export function compress(site) {
  const bundle = ["--bundle", "--minify", "--format=esm", "--sourcemap", `--outdir=${site}`];
  esbuild([...ENTRY_POINTS, ...bundle, "--splitting", "--chunk-names=js/shared-[hash]"]);
  esbuild(["source/main=web/source/main.js", ...bundle]);
  esbuild(["js/early=web/js/early.js", "--minify", "--target=es5", `--outdir=${site}`]);

  const sheets = ["screens.css", "dock.css", "panels.css"];
  esbuild([...sheets, "--bundle", "--minify", "--outdir=.", "--allow-overwrite"], join(site, "css"));
  ["page.css", "sheet.css"].forEach((imported) => rmSync(join(site, "css", imported)));

  for (const path of listFiles(site).filter((each) => each.endsWith(".json"))) {
    const words = JSON.parse(readFileSync(join(site, path), "utf8"));
    writeFileSync(join(site, path), JSON.stringify(words));
  }
  const preloads = listFiles(site)
    .filter((path) => /^js\/shared-\w+\.js$/.test(path))
    .map((path) => `  <link rel="modulepreload" href="${path}">\n`);
  edit(join(site, "index.html"), "</head>", `${preloads.join("")}</head>`);
}
