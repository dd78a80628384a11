// The course's checks, with the lab's own compiler and no browser. A build costs a second, so only a
// sample runs without SOAK. exercises.test.js has the exercises that play the real game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import * as clang from "@yowasp/clang";

import { judge } from "../../web/lab/check/judge.js";
import { EXERCISES, OWN_BOT, STEPS, exerciseNamed, jobOf } from "../../web/lab/common/catalogue.js";
import { buildWith } from "../../web/lab/compiler/toolchain.js";
import { checkCode } from "../../web/lab/runner/program/checks.js";
import { Program } from "../../web/lab/runner/program/program.js";
import { SITE, SOAK } from "../support/ouro.js";
import { answer, edited } from "./answers.js";
import { ATTEMPTS, SAMPLE } from "./attempts.js";
import { botWith, sourceOf } from "./page.js";

const slow = { skip: !SOAK && "for OURO_SOAK" };
const table = (name) => Object.entries(JSON.parse(readFileSync(join(SITE, `lab/${name}.json`))));
const headers = table("sources");
const objects = table("objects").map(([path, text]) => [path, gunzipSync(Buffer.from(text, "base64"))]);
await clang.runLLVM(undefined, {}, { fetchProgress() {} });

const build = (subject, text) => buildWith({ clang, headers, objects }, jobOf(subject, text));
const mark = (name, source) =>
  judge(exerciseNamed(name), source, {
    build: (text) => build(exerciseNamed(name), text),
    call: async (_, ...values) => checkCode(...values),
  });

/** As in "index:12@3=4": the cause, its line, its step and the index. */
function summaryOf(reason) {
  const { fault, key, step } = reason ?? {};
  const line = fault?.line && fault.kind !== "errors" ? `:${fault.line}` : "";
  const index = fault?.kind === "index" ? `=${fault.value}` : "";
  return `${fault?.kind ?? key ?? ""}${line}${step === undefined ? "" : `@${step}`}${index}`;
}

for (const [index, subject] of EXERCISES.entries()) {
  const { exercise, kind, calls, path } = subject;
  if (kind === "program" || calls) {
    test(`${exercise}: the model gets full marks, and the start none`, exercise === "speed" ? {} : slow, async () => {
      const { passed, total, reason } = await mark(exercise, answer(exercise));
      assert.deepEqual([summaryOf(reason), passed], ["", total]);
      assert.equal((await build(subject, answer(exercise))).log, "");
      const start = await mark(exercise, kind === "program" && index > 0 ? answer(STEPS[index - 1].exercise) : sourceOf(path));
      assert.deepEqual([start.passed, start.total, start.reason !== null], [0, total, true]);
    });
  }
}

for (const [number, row] of ATTEMPTS.entries()) {
  const [name, wanted, ...edits] = row[0] === SAMPLE ? row.slice(1) : row;
  test(`${name}: attempt ${number} ${wanted ? `is told ${wanted}` : "passes"}`, row[0] === SAMPLE ? {} : slow, async () => {
    const { passed, total, reason } = await mark(name, edited(answer(name), ...edits));
    (typeof wanted === "string" ? assert.equal : assert.match)(summaryOf(reason), wanted);
    assert.equal(passed === total, !wanted);
  });
}

test("a near miss earns part of the mark, and the same again", async () => {
  const source = edited(answer("reversal"), " && dx != -1", "");
  const first = await mark("reversal", source);
  assert.ok(first.passed > 0 && first.passed < first.total);
  assert.deepEqual(await mark("reversal", source), first);
});

test("a program shows what it watched and marked in the step that is on the board", async () => {
  const notes = `double half = score + 0.5; bool rows[2][2] = {{true}}; watch(half); watch(rows[0]); watch(food);
    watch_array(body, length); mark_cell(body[0].x, 0, 7); malloc(100000); wait_ms`;
  const source = edited(answer("speed"), "wait_ms", notes, "<stdio.h>", "<stdio.h>\n#include <stdlib.h>");
  const program = new Program((await build(STEPS[0], source)).module);
  program.runTo({ seed: 1, cues: [] }, 5);
  program.runTo({ seed: 1, cues: [{ key: 2 }] }, 1);
  assert.deepEqual(program.sandbox.notes(), {
    watches: [
      { name: "half", elements: ["0.5"] },
      { name: "rows[0]", elements: ["{1, 0}"] },
      { name: "food", elements: ["{10, 2}"] },
      { name: "body", elements: ["{3, 6}", "{3, 5}", "{2, 5}"] },
    ],
    marks: [{ x: 3, y: 0, label: "7" }],
  });
});

test("a mistake is named by its cause", slow, async () => {
  const grow = edited(sourceOf("examples/lab/grow.c"), "// Your code goes here.", "game->snakes[seat].length += 1;");
  for (const [subject, source, fault] of [
    [OWN_BOT, botWith("return big[1][position->turn];", "int big[3000][3000];"), { kind: "array_too_large", value: "big", line: 5, limit: 32 }],
    [OWN_BOT, botWith("int big[3000][3000]; big[1][1] = 1;"), { kind: "local_too_large", value: "big", line: 6, limit: 1 }],
    [OWN_BOT, botWith("static int big[3000][3000]; big[1][1]++;"), { kind: "array_too_large", value: "big", line: 6, limit: 32 }],
    [OWN_BOT, botWith("return big[position->turn].x;", "Cell big[5000000];"), { kind: "data_too_large", limit: 32 }],
    [OWN_BOT, botWith('// sleep(1)\nfopen("a", "r");'), { kind: "import", value: "fopen", line: 7 }],
    [OWN_BOT, botWith('system("cls");'), { kind: "import", value: "system", line: 6 }],
    [exerciseNamed("grow"), grow, { kind: "length", value: ".length +=", line: 9 }],
  ]) {
    assert.deepEqual((await build(subject, source)).fault, fault);
  }
  for (const [source, said] of [
    [botWith("Cell c[4]; c[4] = position->head;"), /:6:\d+: error: array index 4 is past the end/],
    [edited(answer("greedy"), "least = 1000", "least"), /warning: variable 'least' may be uninitialized/],
  ]) {
    assert.match((await build(OWN_BOT, source)).log, said);
  }
});

test("the address just past an array's end is no mistake", slow, async () => {
  const walk = "Cell two[2] = {food, food}; int n = 2; for (Cell *c = two; c < &two[n]; c++) food = *c; wait_ms";
  assert.equal((await mark("speed", edited(answer("speed"), "wait_ms", walk))).reason, null);
});
