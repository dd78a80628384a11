// Calls into the lab's game, be it the original or a changed one. src/wasm/lab/ is the other side.
import { paint } from "../../js/painter.js";
import { Stopped } from "../common/remote.js";
import { textAt } from "./sandbox.js";

/**
 * @typedef {object} Position
 * @property {"ready" | "playing" | "paused" | "over" | "halted"} state
 * @property {string} status
 * @property {boolean} moving Whether the picture changes from frame to frame.
 * @property {number} countdown
 * @property {number} steps
 * @property {number} elapsedMs
 * @property {number} intervalMs
 * @property {{score: number, length: number, place: number, ending: string, colour: number}[]} seats
 */

/** @typedef {{memory: WebAssembly.Memory, call: (name: string, ...values: number[]) => number}} Module */

const MOST_SIDE = 64;

export class Game {
  #module;

  /** @param {Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @type {Caller<LabExports>} */
  call = (name, ...values) => /** @type {any} */ (this.#module.call(name, ...values.map((value) => this.#pass(value))));

  /** @type {Reader<LabExports, string>} */
  read = (name, ...values) => textAt(this.#module.memory, Number(this.call(name, ...values)));

  /** @type {Reader<LabExports, any>} */
  ask = (name, ...values) => JSON.parse(this.read(name, ...values));

  /** For a call that answers with null or an error. @type {Reader<LabExports, void>} */
  demand = (name, ...values) => {
    const refusal = this.ask(name, ...values);
    if (refusal) {
      throw new Stopped({ kind: "refused", value: `${refusal.error}` });
    }
  };

  /**
   * Painted here and not on the page, since a changed game's shapes may be nonsense.
   * @param {number} side In pixels, of the longer side.
   * @param {boolean} calm
   */
  picture(side, calm) {
    const address = this.call("draw", calm);
    const head = new Uint32Array(this.#module.memory.buffer, address, 3);
    const [columns, rows] = head.map((cells) => Math.min(Math.max(cells, 1), MOST_SIDE));
    const cell = Math.max(Math.floor(side / Math.max(columns, rows)), 1);
    const canvas = new OffscreenCanvas(columns * cell, rows * cell);
    paint(/** @type {any} */ (canvas), this.#module.memory, address + head.byteLength, head[2], columns, rows);
    return canvas.transferToImageBitmap();
  }

  /** Text goes into the inbox, and C gets its length. @param {unknown} value */
  #pass(value) {
    if (typeof value !== "string") {
      return Number(value);
    }
    const bytes = new TextEncoder().encode(value);
    const address = this.#module.call("inbox_address");
    new Uint8Array(this.#module.memory.buffer).set(bytes, address);
    return bytes.length;
  }
}
