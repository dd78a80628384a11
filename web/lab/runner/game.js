// Calls into the lab's game, be it the original or a changed one. src/wasm/lab/ is the other side.
import { WORDS_PER_SHAPE, paint } from "../../js/painter.js";
import { Wasm } from "../../js/wasm.js";
import { Stopped } from "../common/remote.js";
import { MOST_TEXT_BYTES } from "./sandbox/sandbox.js";

/**
 * @typedef {object} Progress
 * @property {"ready" | "playing" | "paused" | "over" | "halted"} state
 * @property {string} status
 * @property {boolean} moving Whether the picture changes from frame to frame.
 * @property {number} steps
 * @property {number} intervalMs
 * @property {{score: number, length: number, place: number, ending: string, colour: number}[]} seats
 */

/** @typedef {Progress & import("../../js/types.js").Hud} Position */

const SLICE_MS = 50;
const MOST_SIDE = 64;
const MOST_SEATS = 8;
// As in src/view/shapes/list.h. A shape's first two words are its kind and its colour.
const MOST_SHAPES = 40 * 1024;

/** @param {number} word @param {number} index */
const isNearBoard = (word, index) => index % WORDS_PER_SHAPE < 2 || Math.abs(word) < 16 * MOST_SIDE;

/** @extends {Wasm<LabExports>} */
export class Game extends Wasm {
  mostTextBytes = MOST_TEXT_BYTES;

  /** For a call that answers with null or an error. @type {Reader<LabExports, void>} */
  demand = (name, ...values) => {
    const refusal = this.ask(name, ...values);
    if (refusal) {
      throw new Stopped({ kind: "refused", value: `${refusal.error}` });
    }
  };

  /** @param {"press" | "release"} action @param {number} way */
  steer = (action, way) => this.call(action, way);

  /** @param {"pause" | "resume"} action */
  control = (action) => this.call(action);

  /** @param {number} nowMs @param {number} speed */
  advance = (nowMs, speed) => this.call("advance", nowMs, speed);

  /** Plays toward that step for a moment, and tells whether there is more to do. @param {number} step */
  hurry(step) {
    const deadline = performance.now() + SLICE_MS;
    for (let left = step - this.describe().steps; left > 0 && this.call("step"); left--) {
      if (performance.now() > deadline) {
        return true;
      }
    }
    return false;
  }

  /** A changed game may answer with anything, so this throws before the page could. @returns {Position} */
  describe() {
    const position = this.ask("describe");
    /** @type {Position["seats"]} */
    const seats = position.seats;
    const words = [position.state, position.status, ...seats.map(({ ending }) => ending)];
    const numbers = [position.countdown, position.steps, position.intervalMs];
    numbers.push(...seats.flatMap(({ score, length, place, colour }) => [score, length, place, colour]));
    const isSound = words.every((word) => /^\w{1,20}$/.test(word)) && numbers.every(Number.isFinite);
    if (!isSound || seats.length < 1 || seats.length > MOST_SEATS || position.standings.length > seats.length) {
      throw new Stopped({ kind: "pointer" });
    }
    return position;
  }

  /**
   * A changed game's shapes may be nonsense, and painting that could take all of the tab's memory.
   * @param {import("./worker.js").Look} look
   */
  picture({ theme, dark, calm, side }) {
    this.call("use_theme", theme, dark);
    const picture = this.draw("draw", calm);
    const { columns, rows, numbers } = picture;
    const isBoard = [columns, rows].every((cells) => cells >= 1 && cells <= MOST_SIDE);
    if (!isBoard || numbers.length > MOST_SHAPES * WORDS_PER_SHAPE || !numbers.every(isNearBoard)) {
      throw new Stopped({ kind: "pointer" });
    }
    const cell = Math.max(Math.floor(side / Math.max(columns, rows)), 1);
    const canvas = new OffscreenCanvas(columns * cell, rows * cell);
    paint(canvas, picture);
    return { canvas, cell };
  }
}
