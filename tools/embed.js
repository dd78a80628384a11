// Writes a folder's files as a C table: node tools/embed.js OUTPUT NAME FOLDER [SUFFIX]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { listFiles } from "./site/files.js";

/**
 * A C string literal, which compiles far faster than a list of numbers. The question mark is
 * escaped because it could start a trigraph.
 * @param {Buffer} bytes
 */
function literal(bytes) {
  const escaped = bytes
    .toString("latin1")
    .replace(/[^ -~]|["?\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return `"${escaped}"`;
}

const [output, name, folder, suffix = ""] = process.argv.slice(2);
const paths = listFiles(folder).filter((path) => path.endsWith(suffix));
const rows = paths.map((path) => {
  const bytes = readFileSync(join(folder, path));
  return `    {${literal(Buffer.from(path))}, ${literal(bytes)}, ${bytes.length}},\n`;
});
const source = `// Written by tools/embed.js.
#include "base/embedded.h"

#pragma GCC diagnostic ignored "-Woverlength-strings"

static const EmbeddedFile files[] = {
${rows.join("")}    {NULL, NULL, 0},
};

const EmbeddedFolder ${name} = {files, ${rows.length}};
`;

// An untouched file is not compiled again.
if (!existsSync(output) || readFileSync(output, "latin1") !== source) {
  writeFileSync(output, source);
}
