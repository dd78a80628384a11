// A student's own Snake on the lab's board. It keeps the keys that were pressed, and the clock.
import { HEIGHT, MOST_STEPS, Program, TILES, WIDTH } from "./program.js";

/** A quick player presses the next key before the snake has taken the first. */
const MOST_WAITING_KEYS = 2;

/** @typedef {import("../worker.js").Look} Look */

export class Playback {
  /** @type {"ready" | "playing" | "paused"} */
  #state = "ready";
  /** @type {import("./program.js").Frame} */
  #frame = { step: 0, tiles: new Uint8Array(), waitMs: 0, hasEnded: false, output: "" };
  /** @type {number[]} */
  #keys = [];
  #shownAtMs = 0;
  #program;
  #script;
  #print;

  /** With no module, the board is empty. @param {import("../worker.js").Match} match @param {(text: string) => void} print */
  constructor({ program, script, seed }, print) {
    this.#program = program && new Program(program);
    this.#script = script ?? { seed: Number(seed & 0xffffffffn), cues: [] };
    this.#print = print;
  }

  get faults() {
    return this.#frame.fault ? [this.#frame.fault] : [];
  }

  notes = () => this.#program?.sandbox.notes();

  /** Goes back to the start. The keys are kept, so that stepping on plays the same game. */
  rewind() {
    this.#keys = [];
    this.#show(0, -1);
  }

  /** @param {"press" | "release"} action @param {number} way */
  steer(action, way) {
    if (action === "press" && this.#keys.length < MOST_WAITING_KEYS && way !== this.#keys.at(-1)) {
      this.#keys.push(way);
    }
    if (action === "press") {
      this.control("resume");
    }
  }

  /** @param {"pause" | "resume"} action */
  control(action) {
    if (action === "resume" && this.#state !== "playing") {
      this.#state = "playing";
      this.#shownAtMs = NaN; // the page's clock, which the next frame brings
    } else if (action === "pause" && this.#state === "playing") {
      this.#state = "paused";
    }
  }

  /** Tells that there is no more to do. @param {number} step */
  hurry(step) {
    if (!this.#frame.hasEnded && step > this.#frame.step) {
      this.#show(Math.min(step, MOST_STEPS), this.#frame.step);
    }
    return false;
  }

  /** @param {number} nowMs @param {number} speed In percent. */
  advance(nowMs, speed) {
    const { step, waitMs, hasEnded } = this.#frame;
    this.#shownAtMs ||= nowMs;
    const dueMs = this.#shownAtMs + (waitMs * 100) / speed;
    if (this.#state === "playing" && !hasEnded && nowMs >= dueMs) {
      // After a hitch it goes on from now, and does not rush to catch up.
      this.#shownAtMs = nowMs - dueMs < waitMs / 2 ? dueMs : nowMs;
      if (this.#keys.length > 0) {
        this.#script.cues.length = step; // a new key makes a new future
        this.#script.cues[step] = { key: this.#keys.shift() };
      }
      this.hurry(step + 1);
    }
  }

  /** @returns {import("../game.js").Position} */
  describe() {
    const { step, waitMs, hasEnded, fault } = this.#frame;
    const state = fault || step === MOST_STEPS ? "halted" : hasEnded ? "over" : this.#state;
    return /** @type {any} */ ({ state, moving: state === "playing", steps: step, intervalMs: waitMs, seats: [] });
  }

  /** The edges are numbered, since a beginner is still learning where a cell is. @param {Look} look */
  picture({ side, colours }) {
    const cell = Math.max(Math.floor(side / WIDTH), 1);
    const canvas = new OffscreenCanvas(WIDTH * cell, HEIGHT * cell);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = colours.line;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    Object.assign(pen, { font: `${cell * 0.45}px system-ui`, textAlign: "center", textBaseline: "middle" });
    for (let at = 0; at < WIDTH * HEIGHT; at++) {
      const [x, y, tile] = [at % WIDTH, Math.floor(at / WIDTH), TILES[this.#frame.tiles[at] ?? 0]];
      pen.fillStyle = colours.panel;
      pen.fillRect(x * cell, y * cell, cell - 1, cell - 1);
      pen.fillStyle = { HEAD: colours.text, BODY: colours.accent, FOOD: colours.danger }[tile] ?? colours.muted;
      if (tile !== "EMPTY") {
        pen.beginPath();
        pen.roundRect(x * cell, y * cell, cell - 1, cell - 1, tile === "FOOD" ? cell : cell / 4);
        pen.fill();
      } else if (x === 0 || y === 0) {
        pen.fillText(`${x + y}`, (x + 0.5) * cell, (y + 0.5) * cell);
      }
    }
    return { canvas, cell };
  }

  /** @param {number} step @param {number} shown */
  #show(step, shown) {
    this.#frame = this.#program?.runTo(this.#script, step, shown) ?? this.#frame;
    this.#print(this.#frame.output);
  }
}
