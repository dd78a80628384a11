// Calls into the game, which is C compiled to WebAssembly. src/wasm is the other side.
import { load } from "./assets.js";

/** @type {Record<string, (...numbers: number[]) => number>} */
let functions;
/** @type {WebAssembly.Memory} */
export let memory;
/** @type {Uint8Array} */
let bytes;
const decoder = new TextDecoder();

export async function startEngine() {
  const code = await (await load("ouro.wasm")).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(code, { page: { now: () => Date.now() } });
  functions = /** @type {any} */ (instance.exports);
  memory = /** @type {any} */ (instance.exports.memory);
  bytes = new Uint8Array(memory.buffer); // C never allocates, so the memory never moves
  call("start", ...crypto.getRandomValues(new Uint32Array(2)));
}

/** @typedef {number | boolean | string | Uint8Array} Argument */

/** Text and bytes go into the inbox, and C gets their length. @param {Argument} value */
function pass(value) {
  if (typeof value === "number" || typeof value === "boolean") {
    return Number(value);
  }
  const whole = typeof value === "string" ? new TextEncoder().encode(value) : value;
  const part = whole.subarray(0, call("inbox_size"));
  bytes.set(part, call("inbox_address"));
  return part.length;
}

/** @param {string} name @param {Argument[]} values @returns {number} */
export const call = (name, ...values) => functions[name](...values.map(pass));

/** For a function that answers with text. @param {string} name @param {Argument[]} values */
export function read(name, ...values) {
  const start = call(name, ...values);
  return decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
}

/** For one that answers with JSON. @param {string} name @param {Argument[]} values */
export const ask = (name, ...values) => JSON.parse(read(name, ...values));
