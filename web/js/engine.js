// Calls into the game, which is C compiled to WebAssembly. src/wasm is the other side, and
// tools/types/exports.js makes the type OuroExports from it.
import { load } from "./assets.js";
import { once } from "./once.js";

const PILOT_PAGES = 32; // of 64 KiB, for its stack and constants: see cmake/site.cmake

/** @type {Record<string, any>} */
let game;
/** @type {Record<string, any>} */
let pilot;
/** @type {WebAssembly.Memory} */
export let memory;
const decoder = new TextDecoder();
const bytes = () => new Uint8Array(memory.buffer);

/** @param {string} name */
const compile = async (name) => WebAssembly.compile(await (await load(`${name}.wasm`)).arrayBuffer());

export const startEngine = once(async () => {
  const module = await compile("ouro");
  const forwarded = WebAssembly.Module.imports(module).map(({ name }) => [
    name,
    (/** @type {number[]} */ ...numbers) => pilot[name](...numbers),
  ]);
  const imports = { page: { now: () => Date.now() }, pilot: Object.fromEntries(forwarded) };
  game = (await WebAssembly.instantiate(module, imports)).exports;
  memory = game.memory;
  memory.grow(PILOT_PAGES);
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  call("start", high, low);
});

/** The autopilot, the coach and the opponents. Only a first game of Classic can do without. */
export const loadPilot = once(async () => {
  const [module] = await Promise.all([compile("pilot"), startEngine()]);
  pilot = (await WebAssembly.instantiate(module, { env: { memory } })).exports;
});

export const hasPilot = () => Boolean(pilot);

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
  bytes().set(part, call("inbox_address"));
  return part.length;
}

/** @type {Caller<OuroExports>} */
export const call = (name, ...values) => game[name](...values.map(pass));

/** For a function that answers with text. @type {Reader<OuroExports, string>} */
export function read(name, ...values) {
  const text = bytes().subarray(Number(call(name, ...values)));
  return decoder.decode(text.subarray(0, text.indexOf(0)));
}

/** For one that answers with JSON. @type {Reader<OuroExports, any>} */
export const ask = (name, ...values) => JSON.parse(read(name, ...values));
