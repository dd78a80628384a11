// Assembles BUILD/web, the static site, and BUILD/ouro.html: node tools/site/build.js BUILD
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { compressFirstFiles } from "./brotli.js";
import { bundle } from "./bundle.js";
import { edit } from "./files.js";
import { licences } from "./licences.js";
import { stampVersion } from "./offline.js";
import { packFirstFiles, singleFile } from "./packing.js";
import { buildSource } from "./source.js";
import { themeStyles } from "./themes.js";

const build = resolve(process.argv[2]);
// The new site is made beside the old one, which is whole until the new one is.
const finished = join(build, "web");
const site = join(build, "web.new");

rmSync(site, { recursive: true, force: true });
// The scripts in folders are left to esbuild.
cpSync("web", site, { recursive: true, filter: (path) => !/^web\/(app|js|.+\/.+\.js)$/.test(path) });
cpSync("locales", join(site, "locales"), {
  recursive: true,
  filter: (path) => !path.endsWith("terminal.json"),
});
cpSync(join(build, "wasm/site"), site, { recursive: true });
cpSync(join(build, "generated/pack/levels.txt"), join(site, "levels.txt"));
renameSync(join(site, "lesson.wasm"), join(site, "source/lesson.wasm"));
writeFileSync(join(site, "licences.txt"), licences());
writeFileSync(join(site, "css/themes.css"), await themeStyles(join(build, "wasm/ouro.wasm")));

// The mark is in the page twice, as its icon and in its heading, so that neither costs a request.
const page = join(site, "index.html");
const mark = readFileSync("web/icons/mark.svg", "utf8");
edit(page, 'href="icons/mark.svg"', `href="data:image/svg+xml,${encodeURIComponent(mark)}"`);
edit(page, "<!-- icons/mark.svg -->", mark.replace(/<\/?svg.*?>\n?/g, ""));

// A browser that is too old runs no script that could choose a language, so it shows them all.
const tooOld = readdirSync("locales").map((code) => {
  const words = JSON.parse(readFileSync(`locales/${code}/web.json`, "utf8"));
  return `<span lang="${code}" dir="auto">${words["page.too_old"]}</span>`;
});
edit(page, "<!-- page.too_old -->", tooOld.join(""));

bundle(site);
writeFileSync(join(build, "ouro.html"), singleFile(site));
packFirstFiles(site);
stampVersion(site);

buildSource({ root: resolve("."), out: site }); // its download holds the site as it now stands
compressFirstFiles(site, finished);
rmSync(finished, { recursive: true, force: true });
renameSync(site, finished);
