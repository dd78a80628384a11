// The computer's moves. They come from computer.wasm, which loads once the first board is up.
// src/wasm/seat.c asks for them, and src/wasm/computer/computer.c works them out.
import { compile } from "./assets.js";
import { engine } from "./engine.js";
import { tell } from "./game.js";
import { once } from "./once.js";
import { warn, withdraw } from "./warnings.js";
import { Wasm } from "./wasm.js";

/** SEAT_NOT_YET in C. The game holds its step, and asks again at the next frame. */
const NOT_YET = -1;

/** @type {Wasm<ComputerExports>} */
const computer = new Wasm();
const { call, bytesAt } = computer;
let loaded = false;

export const computerCode = once(() => compile("computer.wasm"));

export const loadComputer = once(async () => {
  await computer.start(await computerCode());
  call("start");
  loaded = true;
});

/** Going on with the game tries again. */
function pauseAndWarn() {
  tell("pause");
  warn("page.not_loaded");
}

/**
 * Takes the addresses of a game and a pilot in the engine's memory.
 * @param {number} game @param {number} pilot @param {number} seat @param {number} difficulty
 */
export function computerMove(game, pilot, seat, difficulty) {
  if (!loaded) {
    loadComputer().then(() => withdraw("page.not_loaded"), pauseAndWarn);
    return NOT_YET;
  }
  const pilotCopy = bytesAt(call("pilot_address"), call("pilot_size"));
  pilotCopy.set(engine.bytesAt(pilot, pilotCopy.length));
  bytesAt(call("game_address")).set(engine.bytesAt(game, call("game_size")));
  const move = call("move", seat, difficulty);
  engine.bytesAt(pilot).set(pilotCopy);
  return move;
}
