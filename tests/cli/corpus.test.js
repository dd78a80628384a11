// Released rules never change: every kept replay ends as it did, natively and in the page's engine.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BUILD, ROOT, ouro } from "../support/ouro.js";

const CORPUS = join(ROOT, "tests/corpus");
const results = readFileSync(join(CORPUS, "results.txt"), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split(/ +/));

async function viewAtTheEnd(replay) {
  const code = readFileSync(join(BUILD, "wasm/ouro.wasm"));
  const engine = (await WebAssembly.instantiate(code, { page: { now: Date.now, puzzle() {}, computer() {} } })).instance.exports;
  const memory = Buffer.from(engine.memory.buffer);
  engine.start(0, 0);
  memory.set(replay, engine.inbox_address());
  engine.open_file(replay.length);
  engine.seek(-1);
  const start = engine.describe();
  return JSON.parse(memory.toString("utf8", start, memory.indexOf(0, start)));
}

const describeNatively = (file) =>
  JSON.parse(ouro(["replay", "info", "--json", join(CORPUS, file)]).stdout);

for (const [file, status, ending, score, steps, elapsed] of results) {
  test(file, async () => {
    const native = describeNatively(file);
    assert.deepEqual(
      [native.status, native.ending, native.score, native.steps, native.elapsed_ms].map(String),
      [status, ending, score, steps, elapsed],
    );
    const view = await viewAtTheEnd(readFileSync(join(CORPUS, file)));
    assert.deepEqual(
      [view.status, view.stats[0].value.values[0].number, view.step].map(String),
      [status, score, steps],
    );
  });
}

test("every replay is listed, and every mode has one", () => {
  const files = readdirSync(CORPUS).filter((name) => name.endsWith(".ouro"));
  assert.deepEqual(results.map(([file]) => file).sort(), files.sort());
  const modes = ouro(["play", "--help"]).stdout.match(/MODE: (.*)/)[1].split(" ");
  assert.deepEqual(new Set(files.map((file) => describeNatively(file).mode)), new Set(modes));
});
