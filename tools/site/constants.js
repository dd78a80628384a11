// wasm-split moves only functions. This moves the constants that only those functions read.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** A line of the linker's map: an address, a place in the file, a length and an object file. */
const CONSTANT = /^ +(\w+) +\w+ +(\w+) +(\S+\.later\.o):\(\.rodata/gm;
/** The table of a mode or a twist is read in any game, for its name. */
const ALWAYS_READ = /src_engine_(modes|twists)_/;
const [DATA_SECTION, I32_CONST, END] = [11, 0x41, 0x0b];

/** LEB128 at its full length of five bytes, which is the same signed or not. @param {number} number */
const leb = (number) => [0, 7, 14, 21, 28].map((shift) => ((number >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

/**
 * Gives the module with those constants zeroed, and a data section that puts them back.
 * @param {string} path Of a module, with its map beside it.
 */
export function takeLaterConstants(path) {
  const module = readFileSync(path);
  const constants = [...readFileSync(`${path}.map`, "utf8").matchAll(CONSTANT)]
    .filter((line) => !ALWAYS_READ.test(line[3]))
    .map((line) => line.slice(1, 3).map((digits) => parseInt(digits, 16)));
  const [[first], [last, lastLength]] = [constants[0], constants[constants.length - 1]];

  // One segment will do: what lies between them is constant too, and is written as it was.
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(module), { page: { now: Date.now } });
  const bytes = Buffer.from(/** @type {WebAssembly.Memory} */ (exports.memory).buffer, first, last + lastLength - first);
  const segments = [1, 0, I32_CONST, ...leb(first), END, ...leb(bytes.length), ...bytes];
  const section = Buffer.from([DATA_SECTION, ...leb(segments.length), ...segments]);

  const start = module.indexOf(bytes); // the map's own places in the file are a few bytes off
  assert.ok(start > 0);
  for (const [address, length] of constants) {
    module.subarray(start + address - first).fill(0, 0, length);
  }
  return { module, section };
}
