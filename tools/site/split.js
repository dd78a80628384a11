// Splits the game's module: node tools/site/split.js WHOLE FIRST LATER
//
// FIRST has what a first game of Classic can reach. LATER has the rest, and once the page has loaded
// it, the two are the one program again: binaryen's wasm-split joins them through the function table.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { shrinkModule } from "./files.js";

/** What only links and panels call. cmake/site.cmake lists the source files that wait. */
const LATER_EXPORTS =
  /^page_(menu|choose_maze|endings|import_\w+|open_\w+|seek|streak|write_file)$/;

/** In such a file, but asked of every game. */
const ALWAYS_CALLED = ["viewer_shows_way_out"];

const [whole, first, later] = process.argv.slice(2);
const matches = (/** @type {string} */ text, /** @type {RegExp} */ pattern) => [...text.matchAll(pattern)];

// In this graph a function is white; then grey if exported, or rounded if called through a pointer.
const graph = execFileSync("wasm-opt", [whole, "--print-call-graph", "--quiet"], { encoding: "utf8" });
const names = matches(graph, /^ {2}"(.+)" \[.*white/gm).map(([, name]) => name);

// The linker's map gives each function's object file, in the same order. Names would be ambiguous.
const [, code] = readFileSync(`${whole}.map`, "utf8").split(/ (?:CODE|DATA)$/m);
const objects = matches(code, /(\S+):\(/g).map(([, object]) => object);
assert.equal(objects.length, names.length);
const waiting = new Set(names.filter((_, index) => objects[index].endsWith(".later.o")));
ALWAYS_CALLED.forEach((name) => waiting.delete(name));

const calls = matches(graph, /"(.+)" -> "(.+?)"/g);
const entries = matches(graph, /^ {2}"(.+)" \[.*(gray|rounded)/gm).map(([, name]) => name);
const kept = new Set(entries.filter((name) => !waiting.has(name) && !LATER_EXPORTS.test(name)));
for (const name of kept) {
  for (const [, caller, callee] of calls) {
    if (caller === name && !waiting.has(callee)) {
      kept.add(callee);
    }
  }
}

execFileSync("wasm-split", [
  whole,
  `--keep-funcs=${[...kept]}`,
  "--enable-mutable-globals",
  "--quiet",
  ...["-o1", first, "-o2", later],
]);
[first, later].forEach((part) => shrinkModule(part, part));
