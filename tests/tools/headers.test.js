// Any two headers can be included together: no name means two things.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../support/ouro.js";

// src/wasm/libc stands in for the system's headers, so the two never meet.
// Nor do snake.h and bot.h, which give beginners the same plain words: UP, FOOD and their like.
const headers = ["include", "src"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)))
  .filter((path) => path.endsWith(".h") && !path.startsWith("src/wasm/libc/") && path !== "src/lab/kit/snake.h")
  .sort();

/** What the compiler says of a file that includes those headers and then has `more`. */
function complaints(paths, more = "") {
  const curses = execFileSync("pkg-config", ["--cflags", "ncursesw"], { encoding: "utf8" }).match(/\S+/g) ?? [];
  const flags = ["-std=c11", "-D_GNU_SOURCE", "-fsyntax-only", "-I.", "-Isrc", "-Iinclude", ...curses];
  const input = paths.map((path) => `#include "${path}"\n`).join("") + more;
  return spawnSync("cc", [...flags, "-xc", "-"], { cwd: ROOT, input, encoding: "utf8" }).stderr;
}

test("all the headers compile together, in either order", () => {
  assert.equal(complaints(headers), "");
  assert.equal(complaints(headers.toReversed()), "");
});

test("a second type under one name would be noticed", () => {
  assert.match(complaints(headers, "typedef struct { int size; } Span;"), /Span/);
});
