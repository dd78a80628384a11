// The parts of the lab's page that need no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { EXERCISES, OWN_BOT, STEPS, gameFiles } from "../../web/lab/common/catalogue.js";
import { placeOfFile } from "../../web/lab/work/places.js";
import { packCode, readFile, unpackCode } from "../../web/lab/work/transfer.js";
import { CHAPTERS } from "../../web/source/chapters.js";
import { SITE } from "../support/ouro.js";
import { sourceOf } from "./page.js";

const CODE = "// Zoë’s\nint x;\n";

test("a file reads the same however an editor saved it", async () => {
  const utf16 = Buffer.from(`\ufeff${CODE}`, "utf16le");
  const windows = Buffer.from(CODE.replace("’", "\x92"), "latin1");
  const saved = [
    CODE,
    `\ufeff${CODE}`,
    CODE.replaceAll("\n", "\r\n"),
    CODE.replaceAll("\n", "\r"),
    utf16,
    Buffer.from(utf16).swap16(),
  ];
  for (const bytes of saved) {
    assert.equal(await readFile(new Blob([bytes])), CODE);
  }
  assert.match(await readFile(new Blob([windows])), /^\/\/ Zoë.s\nint x;/);
});

test("what is no code, or too much of it, is refused with the cause", async () => {
  for (const [bytes, message] of [
    ["", "not_code"],
    ["\x7fELF\0", "not_code"],
    ["x".repeat(32_769), "too_large"],
  ]) {
    await assert.rejects(readFile(new Blob([bytes])), { message });
  }
  assert.equal((await readFile(new Blob(["x".repeat(32_768)]))).length, 32_768);
});

test("an opened file goes where it compiles, whatever it is called", () => {
  const files = gameFiles(["src/engine/twists/flip.c", "src/engine/twists/rubble.c"]);
  const [bot, twist, flip, classic, duel, food] = [
    "examples/lab/bot.c",
    "examples/lab/grow.c",
    ...["twists/flip", "modes/classic", "modes/duel", "board/food"].map((name) => `src/engine/${name}.c`),
  ].map(sourceOf);
  for (const [name, text, open, place] of [
    ["classic.c", bot, "exercise=pace", "bot"],
    ["flood (2).c", bot, "exercise=pace", "exercise=flood"],
    ["flood.c", bot, "exercise=search", "exercise=search"],
    ["mine.c", twist, "bot", "file=src/engine/twists/rubble.c"],
    ["mine.c", twist, "exercise=own", "exercise=own"],
    ["Grow.c.txt", twist, "bot", "exercise=grow"],
    ["bot.c", flip, "bot", "file=src/engine/twists/flip.c"],
    ["slow.c", classic, "exercise=pace", "exercise=pace"],
    ["slow.c", classic, "exercise=grow", "file=src/engine/modes/classic.c"],
    ["duel.c", duel, "bot", "file=src/engine/modes/duel.c"],
    ["food.c", food, "bot", "file=src/engine/board/food.c"],
    ["snake.c", sourceOf("examples/lab/snake.c"), "bot", "exercise=speed"],
    ["snake.c", sourceOf("examples/lab/snake.c"), "exercise=loop", "exercise=loop"],
    ["mine.c", bot, "exercise=loop", "bot"],
    ["notes.txt", "int x;", "bot", "bot"],
  ]) {
    const subject = [OWN_BOT, ...EXERCISES].find(({ id }) => id === open);
    assert.equal(placeOfFile(name, text, subject, files).id, place, `${name} in ${open}`);
  }
});

test("printf can be added to any starting file of the lab's own", () => {
  for (const { path } of [OWN_BOT, ...EXERCISES].filter((each) => each.path.startsWith("examples/"))) {
    assert.match(sourceOf(path), /^#include <stdio\.h>/m, path);
  }
});

test("the lab's scripts have no lookbehind, which Safari before 16.4 cannot even read", () => {
  for (const path of ["lab/main.js", "lab/runner-worker.js", "source/main.js"]) {
    assert.doesNotMatch(readFileSync(join(SITE, path), "utf8"), /\(\?<[=!]/, path);
  }
});

test("a link brings its code back whole, or is refused", async () => {
  const link = await packCode(CODE);
  assert.equal(await unpackCode(link), CODE);
  for (const damaged of ["", link.slice(0, -4), `${link.slice(0, 20)}AAAA${link.slice(24)}`]) {
    await assert.rejects(unpackCode(damaged), { message: "bad_link" });
  }
  await assert.rejects(unpackCode(gzipSync(Buffer.alloc(1e6, " ")).toString("base64url")), {
    message: "too_large",
  });
});

test("the lesson leads to the first step, to every later exercise, and to no other", () => {
  const linked = new Set(CHAPTERS.flatMap(({ exercises = [] }) => exercises));
  const [first, ...others] = STEPS.map(({ exercise }) => exercise);
  const wanted = [first, ...EXERCISES.slice(STEPS.length).map(({ exercise }) => exercise)];
  assert.deepEqual(new Set([...linked].filter((name) => !others.includes(name))), new Set(wanted));
});
