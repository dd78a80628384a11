// A date's puzzle never changes, and is the same natively and in the page's module.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Wasm } from "../../web/js/wasm.js";
import { BUILD, OURO_FAST, SOAK, assertRefused, ouro } from "../support/ouro.js";

const DAY_MS = 86_400_000;
const MONDAY = Date.UTC(2027, 0, 4) / DAY_MS;
// With 65 days between them, 56 dates span ten years and have each idea on each weekday.
const SAMPLE = Array.from({ length: 56 }, (_, index) => MONDAY + 65 * index);
const CHECKSUM = "aefbe646fdae060f71b2922e0689d76ee1f16eef9281b8c8a0cf9fcd7f6beaf2";

const idOf = (date) => `daily-${new Date(date * DAY_MS).toISOString().slice(0, 10)}`;
const checksumOf = (texts) => createHash("sha256").update(texts.join("")).digest("hex");
const editor = await new Wasm().start(new WebAssembly.Module(readFileSync(join(BUILD, "wasm/site/editor.wasm"))));
const textOf = (date) => editor.read("daily_puzzle_text", date);
const minimumOf = (text) => Number(/^stars: \d+ (\d+)$/m.exec(text)[1]);
const texts = SAMPLE.map(textOf);

test("the puzzles are those that were released, in both builds", () => {
  assert.equal(checksumOf(texts), CHECKSUM);
  const native = SAMPLE.map((date) => ouro(["level", "show", idOf(date)], { program: OURO_FAST }).stdout);
  assert.deepEqual(native, texts);
});

test("each weekday takes more moves than the one before, and each day has other rules", () => {
  const totals = [0, 0, 0, 0, 0, 0, 0];
  SAMPLE.forEach((date, index) => (totals[(date - MONDAY) % 7] += minimumOf(texts[index])));
  assert.ok(totals.every((total, day) => day === 0 || total > totals[day - 1]), `${totals}`);
  const week = totals.map((_, day) => textOf(MONDAY + day).split("seed:")[0]);
  assert.equal(new Set(week).size, 7);
});

test("ouro level solve finds the minimum that the puzzle states", () => {
  const first = Date.UTC(2027, 2, 10) / DAY_MS;
  for (let date = first; date < first + (SOAK ? 56 : 1); date++) {
    const { id, steps } = JSON.parse(ouro(["level", "solve", idOf(date), "--json"]).stdout);
    assert.deepEqual([id, steps], [idOf(date), minimumOf(textOf(date))]);
  }
  assertRefused(ouro(["level", "solve", "daily-2027-02-30"]), /no such file, nor the id/);
});
