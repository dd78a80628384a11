// The engine is the same natively and in WebAssembly.
import assert from "node:assert/strict";
import { test } from "node:test";

import { runBothWays } from "../support/parity/parity.js";

test("seeded games of every mode pass through the same states", async () => {
  const { native, wasm } = await runBothWays("engine");
  assert.ok(native.length > 5_000_000, `only ${native.length} bytes of states`);
  assert.equal(wasm.length, native.length);
  assert.equal(native.findIndex((byte, index) => byte !== wasm[index]), -1);
});
