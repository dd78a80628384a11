// A student's module. It is given no imports at all, so it can reach nothing but its own memory.
// src/lab/sandbox/ is the other side.
import { textAt } from "../../js/wasm.js";
import { Stopped } from "../common/remote.js";

export const MOST_TEXT_BYTES = 512 * 1024;
/** A frame this near to address 0 has no room left, since the stack grows down to it. */
const STACK_FLOOR = 4096;

/** @typedef {{branches: number, bytes: number}} Allowance For one call. */

export class Sandbox {
  /** @type {Record<string, any>} */
  #exports;
  #allowance;
  #print;
  #stackTop;

  /** @param {WebAssembly.Module} module @param {Allowance} allowance @param {(text: string) => void} print */
  constructor(module, allowance, print) {
    const [wanted] = WebAssembly.Module.imports(module);
    if (wanted) {
      throw new Stopped({ kind: "import", value: wanted.name.slice(0, 80) });
    }
    this.#exports = new WebAssembly.Instance(module).exports;
    this.#allowance = allowance;
    this.#print = print;
    this.#stackTop = this.#exports.__stack_pointer.value;
    /** @type {WebAssembly.Memory} */
    this.memory = this.#exports.memory;
    this.call("guard_start");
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
  }

  /** @param {unknown} error @returns {import("../common/remote.js").Fault} */
  #explain(error) {
    const { __stack_pointer: stack, guard_fault, guard_line, guard_value } = this.#exports;
    // The browser's own stack may run out first, and that is no trap.
    const overflowed = stack.value < STACK_FLOOR || !(error instanceof WebAssembly.RuntimeError);
    stack.value = this.#stackTop;
    try {
      const kind = textAt(this.memory, guard_fault(), MOST_TEXT_BYTES);
      const fault = /^(assert|endless|exit|flood|index|null|zero)$/.test(kind)
        ? { kind, line: Number(guard_line()), value: Number(guard_value()) }
        : { kind: overflowed ? "stack" : /unreachable/i.test(`${error}`) ? "abort" : "pointer" };
      this.#passOutput();
      return fault;
    } catch {
      return { kind: "pointer" }; // it has written over the guard itself
    }
  }
}
