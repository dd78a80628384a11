// Calls into the lesson's WebAssembly. src/wasm/lesson/lesson.c is the other side.
import { compile } from "../js/assets.js";
import { Wasm } from "../js/wasm.js";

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

/** @type {Wasm<LessonExports>} */
export const engine = new Wasm();

export const startEngine = async () => engine.start(await compile("source/lesson.wasm"));

/** @param {string[]} rows */
export function loadBoard(rows) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  if (engine.call("load", rows.join("\n"), seed) !== 0) {
    throw new Error(`not a board: ${rows}`);
  }
}

/** @returns {Position} */
export function currentPosition() {
  const position = engine.ask("describe");
  return { ...position, rows: position.board.trimEnd().split("\n") };
}
