// Assembles BUILD/web, the static site, and BUILD/ouro.html: node tools/site/build.js BUILD
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { buildSource } from "../source/build.js";
import { edit } from "./files.js";
import { stampVersion } from "./offline.js";
import { singleFile } from "./single-file.js";
import { compressStartUp } from "./start-up.js";
import { themeStyles } from "./themes.js";

const build = resolve(process.argv[2]);
const site = join(build, "web");

rmSync(site, { recursive: true, force: true });
cpSync("web", site, { recursive: true });
cpSync("locales", join(site, "locales"), {
  recursive: true,
  filter: (path) => !path.endsWith("terminal.json"),
});
cpSync(join(build, "wasm/ouro.wasm"), join(site, "ouro.wasm"));
writeFileSync(join(site, "css/themes.css"), await themeStyles(join(site, "ouro.wasm")));
edit(
  join(site, "index.html"),
  "<!-- icons/mark.svg -->",
  readFileSync("web/icons/mark.svg", "utf8").replace(/<\/?svg.*?>\n?/g, ""),
);

writeFileSync(join(build, "ouro.html"), singleFile(site));

compressStartUp(site);
stampVersion(site);

// Last, since its download holds the finished site.
buildSource({ root: resolve("."), out: site });
