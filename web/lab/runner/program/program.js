// A student's own Snake, run from its start up to one of its waits. src/lab/sandbox/program.c is
// the other side, and says why.
import { faultOf } from "../../common/remote.js";
import { Sandbox } from "../sandbox/sandbox.js";

// As in snake.h and program.c.
export const [WIDTH, HEIGHT] = [16, 12];
export const TILES = ["EMPTY", "HEAD", "BODY", "FOOD", "WALL"];
export const MOST_STEPS = 10_000;
const STATE_WORDS = 5;
const CUE_BYTES = 16;

/** For a call of one function. While main() runs, each step gets its own. */
const ALLOWANCE = { branches: 1_000_000, bytes: 16 * 1024 };

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{key?: number, rolls?: Cell[], luck?: number}} Cue The key that is pressed in a wait, and the random cells, or the seed, that follow it. */
/** @typedef {{seed: number, cues: Cue[]}} Script */

/**
 * @typedef {object} Frame
 * @property {number} step The waits that are over.
 * @property {Uint8Array} tiles Row by row.
 * @property {number} waitMs
 * @property {boolean} hasEnded
 * @property {string} output
 * @property {import("../../common/remote.js").Fault} [fault]
 */

export class Program {
  #output = "";

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.sandbox = new Sandbox(module, ALLOWANCE, (text) => (this.#output += text));
    this.sandbox.keepStart();
  }

  /**
   * @param {Script} script
   * @param {number} last The wait to stop in, counted from 0.
   * @param {number} shown What was printed before this wait is left out.
   * @returns {Frame}
   */
  runTo({ seed, cues }, last, shown = -1) {
    const { sandbox } = this;
    sandbox.restart();
    this.#output = "";
    const address = sandbox.call("program_state");
    const words = () => new Int32Array(sandbox.memory.buffer, address, STATE_WORDS);
    const bytes = () => new Uint8Array(sandbox.memory.buffer, address + 4 * STATE_WORDS);
    words().set([seed, shown, last]);
    const cueBytes = bytes().subarray(WIDTH * HEIGHT);
    cues.forEach(({ key = -1, rolls = [], luck = 0 }, step) =>
      cueBytes.set([luck % 256, luck / 256, key + 1, rolls.length, ...rolls.flatMap(({ x, y }) => [x, y])], step * CUE_BYTES),
    );

    let stop;
    try {
      sandbox.call("program_run");
    } catch (error) {
      stop = faultOf(error);
    }
    const [, , , step, waitMs] = words();
    const isWaiting = stop?.kind === "waiting";
    return {
      step,
      tiles: bytes().slice(0, WIDTH * HEIGHT),
      waitMs,
      hasEnded: !isWaiting,
      output: this.#output,
      fault: isWaiting || stop?.kind === "exit" ? undefined : stop,
    };
  }
}
