// Calls into C that has been compiled to WebAssembly. Every page and worker does it through this file.
//
// Only numbers can cross between JavaScript and C. So a text is first written into a buffer in the
// module's memory, its inbox, and C is given the text's length. A function that answers with text
// gives the address of a C string. src/wasm/bridge.h is the other side, and tools/types/exports.js
// makes a type from each module's functions, so that every call is checked.
import { pictureAt } from "./painter.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Reads a C string. @param {WebAssembly.Memory} memory @param {number} address */
export function textAt(memory, address, mostBytes = Infinity) {
  const bytes = new Uint8Array(memory.buffer).subarray(address, address + mostBytes);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * One running copy of a module, with a memory of its own.
 * @template {Exports<Functions>} Functions
 */
export class Wasm {
  /** @type {Record<string, any>} */
  exports = {};
  /** The longest answer that read() takes. */
  mostTextBytes = Infinity;

  /** @param {WebAssembly.Module} code @param {WebAssembly.ModuleImports} page The functions that C may call. */
  start = async (code, page = {}) => {
    this.exports = (await WebAssembly.instantiate(code, { page })).exports;
    return this;
  };

  /** @returns {WebAssembly.Memory} */
  get memory() {
    return this.exports.memory;
  }

  /** A view of the memory. Do not keep it, since the memory moves when it grows. @param {number} address @param {number} [length] */
  bytesAt = (address, length) => new Uint8Array(this.memory.buffer, address, length);

  /** Calls a function by its name. @type {Caller<Functions>} */
  call = (name, ...values) => this.exports[String(name)](...values.map((value) => this.#pass(value)));

  /** Calls a function that answers with text. @type {Reader<Functions, string>} */
  read = (name, ...values) => textAt(this.memory, Number(this.call(name, ...values)), this.mostTextBytes);

  /** Calls a function that answers with JSON. @type {Reader<Functions, any>} */
  ask = (name, ...values) => JSON.parse(this.read(name, ...values));

  /** Calls a function that answers with a picture. @type {Caller<Functions, import("./painter.js").Picture>} */
  draw = (name, ...values) => pictureAt(this.memory, Number(this.call(name, ...values)));

  /** Turns an argument into a number. @param {number | boolean | string | Uint8Array} value */
  #pass(value) {
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    if (typeof bytes !== "object") {
      return Number(bytes);
    }
    const fitting = bytes.subarray(0, this.exports.inbox_size());
    this.bytesAt(this.exports.inbox_address()).set(fitting);
    return fitting.length;
  }
}
