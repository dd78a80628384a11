// Calls into the game, which is C compiled to WebAssembly. src/wasm is the other side, and
// tools/types/exports.js makes the type OuroExports from it.
import { load, loadStyle } from "./assets.js";
import { loadCatalogue } from "./i18n.js";
import { once } from "./once.js";

/** @type {Record<string, any>} */
let game;
export let isWhole = false;
/** @type {WebAssembly.Memory} */
export let memory;
const decoder = new TextDecoder();
/** @type {Uint8Array} */
let bytes;

/** @param {string} name */
const compile = async (name) =>
  WebAssembly.compile(await (await load(`${name}.wasm`)).arrayBuffer());

function tooSoon() {
  throw new Error("a first game called into later.wasm: see tools/site/split.js");
}

export const startEngine = once(async () => {
  const placeholder = new Proxy({}, { get: () => tooSoon });
  const imports = { page: { now: () => Date.now() }, placeholder };
  game = (await WebAssembly.instantiate(await compile("ouro"), imports)).exports;
  memory = game.memory;
  bytes = new Uint8Array(memory.buffer); // C never allocates, so the memory never moves
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  call("start", high, low);
});

/** Loads what only a first game of Classic can do without. It takes the placeholders' places. */
export const completeEngine = once(async () => {
  const levels = load("levels.txt").then((response) => response.text());
  const [module, pack] = await Promise.all([compile("later"), levels, startEngine()]);
  await WebAssembly.instantiate(module, { primary: game });
  call("set_pack", pack);
  isWhole = true;
});

export const loadRestOfStyle = once(() => loadStyle("css/dock.css"));

/** The same, with the style and the words that a first game does without: see tools/site/words.js. */
export const loadRest = () => Promise.all([completeEngine(), loadRestOfStyle(), loadCatalogue("game")]);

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
