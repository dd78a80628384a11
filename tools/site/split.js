// Splits the game's module: node tools/site/split.js WHOLE FIRST LATER
//
// FIRST has what a first game of Classic can reach. LATER has the rest, and once the page has loaded
// it, the two are the one program again: binaryen's wasm-split joins them through the function table.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";

import { takeLaterConstants } from "./constants.js";
import { shrinkModule } from "./files.js";

/** What the page calls in a first game. cmake/site.cmake lists the source files that wait even so. */
const FIRST_EXPORTS = `start inbox_address inbox_size configure choose mark_modified fit_screen fit_board
  press release pause act advance is_busy describe use_theme turn_board board_way draw_game
  setting merge_profile write_profile profile_stored runs write_link set_account offer_seed`
  .split(/\s+/)
  .map((name) => `page_${name}`);

/** In such a file, but asked of every game. */
const ALWAYS_CALLED = ["viewer_shows_way_out"];

/** In other files, but only for a replay, a daily game, an assignment or a maze. */
const NEVER_CALLED = `app_open_run board_assign board_back board_race board_today board_watch
  statistics_streak follow_maze ouro_grid_seal_pockets`.split(/\s+/);

const [whole, first, later] = process.argv.slice(2);
const matches = (/** @type {string} */ text, /** @type {RegExp} */ pattern) => [...text.matchAll(pattern)];

// In this graph a function is white, and then rounded if called through a pointer.
const graph = execFileSync("wasm-opt", [whole, "--print-call-graph", "--quiet"], { encoding: "utf8" });
const names = matches(graph, /^ {2}"(.+)" \[.*white/gm).map(([, name]) => name);

// The linker's map gives each function's object file, in the same order. Names would be ambiguous.
const [, code] = readFileSync(`${whole}.map`, "utf8").split(/ (?:CODE|DATA)$/m);
const objects = matches(code, /(\S+):\(/g).map(([, object]) => object);
assert.equal(objects.length, names.length);
const waiting = new Set(names.filter((_, index) => objects[index].endsWith(".later.o")));
ALWAYS_CALLED.forEach((name) => waiting.delete(name));
NEVER_CALLED.forEach((name) => waiting.add(name));

const calls = matches(graph, /"(.+)" -> "(.+?)"/g);
const pointedAt = matches(graph, /^ {2}"(.+)" \[.*rounded/gm).map(([, name]) => name);
const kept = new Set([...FIRST_EXPORTS, ...pointedAt.filter((name) => !waiting.has(name))]);
for (const name of kept) {
  for (const [, caller, callee] of calls) {
    if (caller === name && !waiting.has(callee)) {
      kept.add(callee);
    }
  }
}

const { module, section } = takeLaterConstants(whole);
writeFileSync(first, module);
execFileSync("wasm-split", [
  first,
  `--keep-funcs=${[...kept]}`,
  "--enable-mutable-globals",
  "--quiet",
  ...["-o1", first, "-o2", later],
]);
appendFileSync(later, section);
shrinkModule(first, first, "--flatten", "--rereloop", "-Oz", "-Oz"); // slow, for 1% less
shrinkModule(later, later);
