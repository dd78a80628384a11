// Runs a program of tests/wasm/ natively and as WebAssembly.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { BUILD } from "../ouro.js";

/** Returns the bytes that tests/wasm/<name>.c emitted each way, as { native, wasm }. */
export async function runBothWays(name) {
  const program = join(BUILD, "tests/wasm", name);
  const chunks = [];
  const emit = (address, size) =>
    chunks.push(new Uint8Array(instance.exports.memory.buffer, address, size).slice());
  const { instance } = await WebAssembly.instantiate(readFileSync(`${program}.wasm`), {
    parity: { emit },
  });
  instance.exports.run();
  return { native: execFileSync(program, { maxBuffer: Infinity }), wasm: Buffer.concat(chunks) };
}
