// Assembles the static site: node tools/site/build.js BUILD_FOLDER
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";

const build = process.argv[2];
const site = join(build, "web");

rmSync(site, { recursive: true, force: true });
cpSync(join(build, "wasm/ouro.wasm"), join(site, "ouro.wasm"));
for (const [from, to] of [["web", "."], ["locales", "locales"]]) {
  if (existsSync(from)) {
    cpSync(from, join(site, to), { recursive: true });
  }
}
