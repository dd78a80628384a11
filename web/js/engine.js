// Calls into the game, which is C compiled to WebAssembly. src/wasm is the other side, and
// tools/types/exports.js makes the type OuroExports from it.
import { load } from "./assets.js";
import { once } from "./once.js";

/** @type {Record<string, any>} */
let game;
/** @type {WebAssembly.Memory} */
export let memory;
const decoder = new TextDecoder();
/** @type {Uint8Array} */
let bytes;

export const startEngine = once(async () => {
  const [code, pack] = await Promise.all([
    load("ouro.wasm").then((response) => response.arrayBuffer()),
    load("levels.txt").then((response) => response.text()),
  ]);
  game = (await WebAssembly.instantiate(code, { page: { now: () => Date.now() } })).instance.exports;
  memory = game.memory;
  bytes = new Uint8Array(memory.buffer); // C never allocates, so the memory never moves
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  call("start", high, low);
  call("set_pack", pack);
});

/**
 * Text and bytes go into the inbox, and C gets their length.
 * @param {number | boolean | string | Uint8Array} value
 */
function pass(value) {
  if (typeof value === "number" || typeof value === "boolean") {
    return Number(value);
  }
  const whole = typeof value === "string" ? new TextEncoder().encode(value) : value;
  const part = whole.subarray(0, call("inbox_size"));
  bytes.set(part, call("inbox_address"));
  return part.length;
}

/** @type {Caller<OuroExports>} */
export const call = (name, ...values) => game[name](...values.map(pass));

/** For a function that answers with text. @type {Reader<OuroExports, string>} */
export function read(name, ...values) {
  const text = bytes.subarray(Number(call(name, ...values)));
  return decoder.decode(text.subarray(0, text.indexOf(0)));
}

/** For one that answers with JSON. @type {Reader<OuroExports, any>} */
export const ask = (name, ...values) => JSON.parse(read(name, ...values));
