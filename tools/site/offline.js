// Tells the service worker which files make up this version of the site.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { edit, listFiles } from "./files.js";

// The worker handles the first three itself. The source viewer is large, and not kept offline,
// and neither the teacher's page nor the hashes for a host's policy are of use there.
const UNLISTED = /^(index\.html|config\.js|sw\.js|inline-hashes\.txt|(source|teach)\/.*|.*\/(lesson|teach)\.json|.*\.(map|br))$/;

/** @param {string} site A folder whose page and worker are not yet stamped. */
export function stampVersion(site) {
  const hash = (/** @type {string} */ path) =>
    createHash("sha256")
      .update(readFileSync(join(site, path)))
      .digest("base64");
  const paths = listFiles(site).filter((path) => !UNLISTED.test(path));
  const files = JSON.stringify(
    Object.fromEntries(paths.map((path) => [path, `sha256-${hash(path)}`])),
    null,
    2,
  );
  const version = createHash("sha256")
    .update(files + hash("index.html") + hash("sw.js"))
    .digest("hex")
    .slice(0, 16);
  edit(join(site, "sw.js"), 'const VERSION = "";', `const VERSION = "${version}";`);
  edit(join(site, "sw.js"), "const FILES = {};", `const FILES = ${files};`);
  edit(
    join(site, "index.html"),
    '"ouro-version" content=""',
    `"ouro-version" content="${version}"`,
  );
}
