// The opponents, the apple and the coach decide alike in the browser and in the terminal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runBothWays } from "../support/parity/parity.js";

test("their moves are the same natively and in WebAssembly", async () => {
  const { native, wasm } = await runBothWays("opponents");
  assert.ok(native.length > 30000);
  assert.deepEqual(wasm, native);
});
