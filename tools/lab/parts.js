// Writes the files of the site that only the lab loads: node tools/lab/parts.js OUT ROOT OBJECT...
// Each OBJECT lies under ROOT, at the path of its source.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";

import { esbuild, listFiles } from "../site/files.js";

const [out, root, ...objects] = process.argv.slice(2);

/** The headers that a student's file may include, and the files that the lab opens. */
const SOURCES = /\.h$|^examples|^src\/lab\/terminal|^src\/engine\/(modes\/|twists\/\w+\.c|board\/food)/;

/** @param {string} name @param {string[][]} entries */
const writeTable = (name, entries) =>
  writeFileSync(join(out, name), JSON.stringify(Object.fromEntries(entries)));

mkdirSync(out, { recursive: true });
esbuild([
  ...["compiler", "runner"].map((name) => `${name}-worker=web/lab/${name}/worker.js`),
  ...["--bundle", "--minify", "--format=esm", "--external:node:*", `--outdir=${out}`],
]);

const paths = ["include", "src/engine", "src/lab/kit", "src/lab/terminal", "examples/lab"]
  .flatMap((folder) => listFiles(folder).map((path) => `${folder}/${path}`))
  .filter((path) => /\.[ch]$/.test(path) && SOURCES.test(path));
writeTable(
  "sources.json",
  paths.map((path) => [path, readFileSync(path, "utf8")]),
);
// An object spells out its static arrays, which are megabytes of zeroes.
writeTable(
  "objects.json",
  objects.map((path) => [relative(root, path), gzipSync(readFileSync(path)).toString("base64")]),
);
