// Lets the browser fetch all that the first move needs at once, and not import by import.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** @param {string} site */
export function preloadLinks(site) {
  const modules = new Set(["js/main.js"]);
  for (const path of modules) {
    for (const [, target] of readFileSync(join(site, path), "utf8").matchAll(/^import .*"(.+)";$/gm)) {
      modules.add(posix.join(posix.dirname(path), target));
    }
  }
  const links = [...modules].slice(1).map((path) => `  <link rel="modulepreload" href="${path}">\n`);
  return links.join("");
}
