// The autopilot makes the same moves in the browser as on the command line.
import assert from "node:assert/strict";
import test from "node:test";

import { runBothWays } from "../support/parity/parity.js";

test("every strategy makes the same moves natively and in WebAssembly", async () => {
  const { native, wasm } = await runBothWays("pilot");
  const games = native.toString().trimEnd().split("\n");
  assert.equal(games.length, 13);
  assert.ok(games[0].length > 7000, "the first is a whole 20x20 game");
  assert.deepEqual(wasm.toString().trimEnd().split("\n"), games);
});
