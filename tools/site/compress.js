// Bundles and shrinks the site's scripts, styles and words. Scripts keep source maps for a debugger.
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { edit, esbuild, listFiles } from "./files.js";

/** Each script in web/app/ is js/NAME.js in the site, but for these. @type {Record<string, string>} */
const ADDRESSES = { start: "js/game", course: "course/course" };
/** Styles that are only parts of others. */
const IMPORTED = /^(page|notes|players|standings|sheet|gallery|editor)\.css$/;

/** What the game's entry points share goes to js/shared-HASH.js. @param {string} site */
function bundleScripts(site) {
  const bundle = ["--bundle", "--minify", "--format=esm", `--outdir=${site}`];
  const entries = readdirSync("web/app")
    .map((file) => file.replace(".js", ""))
    .map((name) => `${ADDRESSES[name] ?? `js/${name}`}=web/app/${name}.js`);
  esbuild([...entries, ...bundle, "--sourcemap", "--splitting", "--chunk-names=js/shared-[hash]"]);
  // A folder with a main.js is a page or a worker of its own.
  const apart = readdirSync("web").filter((name) => name !== "app" && existsSync(`web/${name}/main.js`));
  for (const name of apart) {
    // The lab's map would be 2 MB of CodeMirror, in every executable.
    esbuild([`${name}/main=web/${name}/main.js`, ...bundle, ...(name === "lab" ? [] : ["--sourcemap"])]);
  }
  esbuild(["js/early=web/js/early.js", "--minify", "--target=es5", `--outdir=${site}`]);

  const shared = readFileSync(join(site, "js/main.js"), "utf8").match(/shared-\w+\.js/g) ?? [];
  const preloads = shared.map((file) => `  <link rel="modulepreload" href="js/${file}">\n`);
  edit(join(site, "index.html"), "</head>", `${preloads.join("")}</head>`);
}

/** @param {string} folder */
function bundleStyles(folder) {
  const files = readdirSync(folder);
  const sheets = files.filter((file) => !IMPORTED.test(file));
  esbuild([...sheets, "--bundle", "--minify", "--outdir=.", "--allow-overwrite"], folder);
  files.filter((file) => IMPORTED.test(file)).forEach((file) => rmSync(join(folder, file)));
}

/** @param {string} site */
export function compress(site) {
  bundleScripts(site);
  bundleStyles(join(site, "css"));
  const page = join(site, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace(/^<!--.*\n|^ {4,}/gm, ""));
  for (const path of listFiles(site).filter((each) => each.endsWith(".json"))) {
    const words = JSON.parse(readFileSync(join(site, path), "utf8"));
    writeFileSync(join(site, path), JSON.stringify(words));
  }
}
