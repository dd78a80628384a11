// A student's module. It is given no imports at all, so it can reach nothing but its own memory.
// src/lab/sandbox/ is the other side.
import { Stopped } from "../common/remote.js";

const MOST_TEXT_BYTES = 512 * 1024;
/** A frame this near to address 0 has no room left, since the stack grows down to it. */
const STACK_FLOOR = 4096;

/** @typedef {{branches: number, bytes: number}} Allowance For one call. */

/** @param {WebAssembly.Memory} memory @param {number} address */
export function textAt(memory, address) {
  const bytes = new Uint8Array(memory.buffer).subarray(address, address + MOST_TEXT_BYTES);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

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

  #passOutput() {
    const text = textAt(this.memory, this.#exports.guard_output());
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
      const kind = textAt(this.memory, guard_fault());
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
