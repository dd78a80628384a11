// A student's module. It is given no imports at all, so it can reach nothing but its own memory.
// src/lab/sandbox/ is the other side.
import { textAt } from "../../../js/wasm.js";
import { Stopped } from "../../common/remote.js";
import { readNotes } from "./notes.js";

export const MOST_TEXT_BYTES = 512 * 1024;
/** A frame this near to address 0 has no room left, since the stack grows down to it. */
const STACK_FLOOR = 4096;

/** @typedef {{branches: number, bytes: number}} Allowance For one call. */

export class Sandbox {
  /** @type {Record<string, any>} */
  #exports = {};
  #module;
  #start = new Uint8Array();
  #notes = new Float64Array();
  #allowance;
  #print;
  #stackTop = 0;

  /** @param {WebAssembly.Module} module @param {Allowance} allowance @param {(text: string) => void} print */
  constructor(module, allowance, print) {
    const [wanted] = WebAssembly.Module.imports(module);
    if (wanted) {
      throw new Stopped({ kind: "import", value: wanted.name.slice(0, 80) });
    }
    this.#module = module;
    this.#allowance = allowance;
    this.#print = print;
    this.#instantiate();
  }

  /** @returns {WebAssembly.Memory} */
  get memory() {
    return this.#exports.memory;
  }

  #instantiate() {
    this.#exports = new WebAssembly.Instance(this.#module).exports;
    this.#stackTop = this.#exports.__stack_pointer.value;
    this.call("guard_start");
  }

  /** Remembers the memory, for restart(). */
  keepStart() {
    this.#start = new Uint8Array(this.memory.buffer).slice();
  }

  /** A copy costs less than a new instance, but a memory that has grown cannot shrink. */
  restart() {
    this.forgetNotes();
    if (this.memory.buffer.byteLength === this.#start.length) {
      new Uint8Array(this.memory.buffer).set(this.#start);
    } else {
      this.#instantiate();
    }
  }

  /** What was watched and marked in the latest call that did any of that. */
  notes = () => readNotes(this.#notes, this.memory);

  forgetNotes() {
    this.#notes = new Float64Array();
  }

  /** Throws a Stopped for any mistake. @param {string} name @param {number[]} values @returns {number} */
  call(name, ...values) {
    try {
      this.#exports.guard_allow(this.#allowance.branches, this.#allowance.bytes);
      const result = this.#exports[name](...values);
      this.#passOutput();
      return Number(result);
    } catch (error) {
      throw new Stopped(this.#explain(error));
    }
  }

  /** The module's exports, with each function behind call(). */
  guardedExports() {
    /** @param {string} name @returns {(...values: number[]) => number} */
    const guard = (name) => (...values) => this.call(name, ...values);
    return { ...Object.fromEntries(Object.keys(this.#exports).map((name) => [name, guard(name)])), memory: this.memory };
  }

  #passOutput() {
    const text = textAt(this.memory, this.#exports.guard_output(), MOST_TEXT_BYTES);
    if (text) {
      this.#print(text);
    }
    const count = new Int32Array(this.memory.buffer, this.#exports.guard_notes(), 1);
    if (count[0] > 0) {
      this.#notes = new Float64Array(this.memory.buffer, count.byteOffset + 8, count[0]).slice();
      count[0] = 0;
    }
  }

  /** @param {unknown} error @returns {import("../../common/remote.js").Fault} */
  #explain(error) {
    const { __stack_pointer: stack, guard_fault, guard_line, guard_value } = this.#exports;
    // The browser's own stack may run out first, and that is no trap.
    const overflowed = stack.value < STACK_FLOOR || !(error instanceof WebAssembly.RuntimeError);
    stack.value = this.#stackTop;
    try {
      const kind = textAt(this.memory, guard_fault(), MOST_TEXT_BYTES);
      const fault = /^(assert|endless|exit|flood|index|limit|null|tile|waiting|zero)$/.test(kind)
        ? { kind, line: Number(guard_line()), value: Number(guard_value()), limit: this.#allowance.bytes / 1024 }
        : { kind: overflowed ? "stack" : /unreachable/i.test(`${error}`) ? "abort" : "pointer" };
      this.#passOutput();
      return fault;
    } catch {
      return { kind: "pointer" }; // it has written over the guard itself
    }
  }
}
