// The worker in which every game is played and painted, so that no mistake can stop the page.
import { compile } from "../../js/assets.js";
import { once } from "../../js/once.js";
import { Stopped, serve } from "../common/remote.js";
import { Bots } from "./bots.js";
import { Game } from "./game.js";
import { checkCode } from "./program/checks.js";
import { Playback } from "./program/playback.js";
import { Sandbox } from "./sandbox/sandbox.js";

/** One call may play many steps, and the computer's players try many more. */
const GAME_ALLOWANCE = { branches: 100_000_000, bytes: 1024 * 1024 };
const MOST_OUTPUT_CHARACTERS = 20_000;

/**
 * @typedef {object} Match
 * @property {string} board Options, as in "mode=melee&snakes=4", or an assignment's "setup=…". Empty for a student's own Snake.
 * @property {string} players A letter a seat: see src/lab/runner/table.h.
 * @property {bigint} seed
 * @property {WebAssembly.Module} [changed] A changed game.
 * @property {(WebAssembly.Module | null)[]} [bots] By seat, in the original game.
 * @property {WebAssembly.Module} [program] A student's own Snake,
 * @property {import("../check/judge.js").Reason["script"]} [script] the keys with which a check played it,
 * @property {{step?: number, cell?: {x: number, y: number}}} [wrong] and where that went wrong.
 */

/** @typedef {{theme: string, dark: boolean, calm: boolean, side: number, colours: Record<string, string>}} Look `side` is the longer one, in pixels. */

/** @type {Game} */
let game;
/** @type {Playback | undefined} It takes the place of `game`. */
let playback;
/** @type {Sandbox | undefined} */
let changedCode;
/** @type {Match["wrong"]} */
let wrong;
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
  changedCode = new Sandbox(module, GAME_ALLOWANCE, print);
  changed.exports = changedCode.guardedExports();
  return changed;
}

/** @param {{canvas: OffscreenCanvas, cell: number}} picture @param {import("./sandbox/notes.js").Mark[]} marks @param {Look} look */
function withMarks({ canvas, cell }, marks, { colours }) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { font: `bold ${cell * 0.5}px system-ui`, textAlign: "center", textBaseline: "middle" });
  for (const { x, y, label } of marks) {
    pen.fillStyle = "#ffd54aaa"; // a highlighter pen, which shows in every theme
    pen.fillRect(x * cell + 1, y * cell + 1, cell - 2, cell - 2);
    pen.fillStyle = "#000";
    pen.fillText(label, (x + 0.5) * cell, (y + 0.55) * cell, cell - 2);
  }
  if (wrong?.cell && wrong.step === playback?.describe().steps) {
    Object.assign(pen, { strokeStyle: colours.danger, lineWidth: cell / 8 });
    pen.strokeRect(wrong.cell.x * cell, wrong.cell.y * cell, cell, cell);
  }
  return canvas.transferToImageBitmap();
}

const functions = {
  /** Lays out a game. Its bots start afresh. @param {Match} match */
  async open(match) {
    const { board, players, seed, changed, bots: modules = [] } = match;
    output = "";
    wrong = match.wrong;
    if (!board) {
      (playback ??= new Playback(match, print)).rewind();
      return;
    }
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
  steer: (action, way) => (playback ?? game).steer(action, way),

  /** @param {"pause" | "resume"} action */
  control: (action) => (playback ?? game).control(action),

  /** @param {number} step */
  hurry: (step) => (playback ?? game).hurry(step),

  /** Lets the time pass, and gives all that there is to show. @param {number} nowMs @param {number} speed @param {Look} look */
  frame(nowMs, speed, look) {
    if (!globalThis.OffscreenCanvas) {
      throw new Stopped({ kind: "too_old" });
    }
    const played = playback ?? game;
    played.advance(nowMs, speed);
    const position = played.describe();
    const notes = position.state === "playing" ? undefined : (playback ?? changedCode ?? bots).notes();
    return {
      position,
      picture: withMarks(played.picture(look), notes?.marks ?? [], look),
      watches: notes?.watches ?? [],
      faults: (playback ?? bots).faults,
      output: takeOutput(),
    };
  },

  output: takeOutput,

  result: () => ({
    position: game.describe(),
    faults: bots.faults,
    moves: bots.firstSeatMoves,
    replay: game.read("replay"),
    output: takeOutput(),
  }),

  /**
   * @param {WebAssembly.Module} changed
   * @param {string} exercise
   * @returns {{failure: string, passed: number, meals: number, found: number, wanted: number} | null}
   */
  checkGame: (changed, exercise) => changedGame(changed).ask("check", exercise),

  checkCode,
};

/** @typedef {typeof functions} RunnerFunctions */

// A changed game that has written over its own memory may answer with anything.
serve(functions, (error) => ({ kind: /memory/i.test(`${error}`) ? "memory" : "pointer" }));
