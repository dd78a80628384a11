// `ouro bench` reports every figure. Their sizes are for the benchmark to show, not for a test.
import assert from "node:assert/strict";
import { test } from "node:test";

import { ouro } from "../support/ouro.js";

test("--json has each rate beside its baseline", () => {
  const { status, stdout } = ouro(["bench", "--json", "--ms", "1"]);
  assert.equal(status, 0);
  const figures = JSON.parse(stdout);
  assert.deepEqual([figures.games, figures.width, figures.height], [1024, 20, 20]);
  const tasks = ["", "window_", "board_", "copy_"];
  const scaling = ["length_3_", "length_397_", "size_20_", "size_64_", "one_thread_", "two_thread_"];
  for (const prefix of [...tasks, ...tasks.map((task) => `baseline_${task}`), ...scaling]) {
    assert.ok(figures[`${prefix}steps_per_s`] > 0, prefix);
  }
});
