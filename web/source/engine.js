// Calls into the lesson's WebAssembly. src/wasm/lesson/lesson.c is the other side.
import { load } from "../js/assets.js";

/** @typedef {{x: number, y: number}} Cell */

/**
 * @typedef {object} Position
 * @property {string[]} rows The text board.
 * @property {Cell[]} snake Head first.
 * @property {number} heading An index of DIRECTIONS.
 * @property {number[]} turns Those that wait for a step.
 * @property {string} status
 * @property {number} steps
 * @property {number} intervalMs
 * @property {number} owedMs
 */

export const DIRECTIONS = ["up", "right", "down", "left"];

/** @param {(index: number) => number} item Gives -1 past the last. */
function list(item) {
  const items = [];
  while (item(items.length) >= 0) {
    items.push(item(items.length));
  }
  return items;
}

export async function loadEngine() {
  const code = await (await load("source/lesson.wasm")).arrayBuffer();
  const { exports } = (await WebAssembly.instantiate(code)).instance;
  const c = /** @type {LessonExports} */ (/** @type {unknown} */ (exports));
  const bytes = new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  /** @param {TextAddress} start */
  const text = (start) => new TextDecoder().decode(bytes.subarray(start, bytes.indexOf(0, start)));

  return {
    press: c.press,
    step: c.step,
    frame: c.frame,

    /** @param {string[]} rows */
    load(rows) {
      bytes.set(new TextEncoder().encode(`${rows.join("\n")}\0`), c.inbox());
      if (c.load(crypto.getRandomValues(new Uint32Array(1))[0]) !== 0) {
        throw new Error(`not a board: ${rows}`);
      }
    },

    /** @returns {Position} */
    position() {
      const rows = text(c.text()).trimEnd().split("\n");
      const width = rows[0].length;
      return {
        rows,
        snake: list(c.segment).map((cell) => ({ x: cell % width, y: Math.floor(cell / width) })),
        heading: c.heading(),
        turns: list(c.turn),
        status: text(c.status()),
        steps: c.steps(),
        intervalMs: c.interval_ms(),
        owedMs: c.owed_ms(),
      };
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof loadEngine>>} Engine */
