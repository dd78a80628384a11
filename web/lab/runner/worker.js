// The worker in which every game is played and painted, so that no mistake can stop the page.
import { compile } from "../../js/assets.js";
import { once } from "../../js/once.js";
import { Stopped, serve } from "../common/remote.js";
import { Bots } from "./bots.js";
import { Game } from "./game.js";
import { Sandbox } from "./sandbox.js";

/** One call may play many steps, and the computer's players try many more. */
const GAME_ALLOWANCE = { branches: 100_000_000, bytes: 1024 * 1024 };
const MOST_OUTPUT_CHARACTERS = 20_000;
const SLICE_MS = 50;

/**
 * @typedef {object} Match
 * @property {string} board Options, as in "mode=melee&snakes=4", or an assignment's "setup=…".
 * @property {string} players A letter a seat: see src/lab/runner/table.h.
 * @property {bigint} seed
 * @property {WebAssembly.Module} [changed] A changed game.
 * @property {(WebAssembly.Module | null)[]} [bots] By seat, in the original game.
 */

/** @typedef {{theme: string, dark: boolean, calm: boolean, side: number}} Look */

/** @type {Game} */
let game;
/** @type {Bots} */
let bots;
let output = "";

/** @param {string} text */
function print(text) {
  output = (output + text).slice(-MOST_OUTPUT_CHARACTERS);
}

/** What has been printed since it was last asked for. */
function takeOutput() {
  const text = output;
  output = "";
  return text;
}

const loadOriginal = once(async () => {
  const code = await compile("lab.wasm").catch(() => Promise.reject(new Stopped({ kind: "not_loaded" })));
  /** @param {number} seat @param {number} address @param {number} size */
  const ask_bot = (seat, address, size) => bots.ask(seat, game.bytesAt(address, size));
  return new Game().start(code, { ask_bot });
});

/** @param {WebAssembly.Module} module */
function changedGame(module) {
  const changed = new Game();
  changed.exports = new Sandbox(module, GAME_ALLOWANCE, print).guardedExports();
  return changed;
}

const functions = {
  /** Lays out a game. Its bots start afresh. @param {Match} match */
  async open({ board, players, seed, changed, bots: modules = [] }) {
    output = "";
    bots = new Bots(modules, print, players.length > 1);
    game = changed ? changedGame(changed) : await loadOriginal();
    game.call("use_theme", "auto", false);
    game.demand("use_board", board);
    game.demand(
      modules.length > 0 ? "open_with_bots" : "open",
      players,
      Number(seed >> 32n),
      Number(seed & 0xffffffffn),
    );
  },

  /** @param {"press" | "release"} action @param {number} way */
  steer: (action, way) => game.call(action, way),

  /** @param {"pause" | "resume"} action */
  control: (action) => game.call(action),

  /** Plays toward that step for a moment, and tells whether there is more to do. @param {number} step */
  hurry(step) {
    const deadline = performance.now() + SLICE_MS;
    for (let left = step - game.describe().steps; left > 0 && game.call("step"); left--) {
      if (performance.now() > deadline) {
        return true;
      }
    }
    return false;
  },

  /** Lets the time pass, and gives all that there is to show. @param {number} nowMs @param {number} speed @param {Look} look */
  frame(nowMs, speed, { theme, dark, calm, side }) {
    game.call("use_theme", theme, dark);
    game.call("advance", nowMs, speed);
    return {
      position: game.describe(),
      picture: game.picture(side, calm),
      faults: bots.faults,
      output: takeOutput(),
    };
  },

  output: takeOutput,

  result: () => ({ position: game.describe(), faults: bots.faults, replay: game.read("replay"), output: takeOutput() }),

  /**
   * @param {WebAssembly.Module} changed
   * @param {string} exercise
   * @returns {{failure: string, meals: number, found: number, wanted: number} | null}
   */
  check: (changed, exercise) => changedGame(changed).ask("check", exercise),
};

/** @typedef {typeof functions} RunnerFunctions */

// A changed game that has written over its own memory may answer with anything.
serve(functions, (error) => ({ kind: /memory/i.test(`${error}`) ? "memory" : "pointer" }));
