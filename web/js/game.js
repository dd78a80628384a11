// The page's side of the game loop, and the events by which its parts hear of the game.
//
// The page keeps no rules and no state of the game. To follow a key press:
//   1. input/keyboard.js finds what the key is bound to, and calls steer() in commands.js.
//   2. That calls tell("press", …) below, which runs press() in src/wasm/controls.c. The turn now waits
//      in the player's queue (src/play/game/steering.c).
//   3. At each frame of the screen, advance() below gives C the time. When a step is due, the runner
//      (src/play/game/runner.c) takes the turn from the queue and has the engine play it.
//   4. C describes the game as JSON, which becomes `view`. Those who listen for "view" show its words and
//      numbers, and on "frame" screen/board.js paints the board.
import { call, read } from "./engine.js";

/** The game as C last described it. @type {import("./types.js").View} */
export let view;
let description = "";
let frameAsked = false;

/**
 * What has the screen and the controls in the game's place, as a room does.
 * @type {{state: string, steer(way: number): void, command(name: string): boolean} | undefined}
 */
export let takeover;

/** @param {typeof takeover} next Nothing gives them back to the game. */
export const takeOver = (next) => void (takeover = next);

/** The state of whatever is on the screen, such as "ready" or "playing". */
export const state = () => takeover?.state ?? view.state;

export const isLevel = () => view.puzzle || Boolean(view.level);

/** @type {Record<string, (() => void)[]>} */
const listeners = {};

/**
 * @param {string} event One of the engine's (src/wasm/controls.c), or the page's: "view" and "state"
 *   when those have changed, "frame" to draw, "notice" when that card has been filled,
 *   "layout", "theme", "settings", "profile", "input",
 *   "chosen" after a choice in a panel, and "controls" when buttons have come or gone.
 * @param {() => void} listener
 */
export function on(event, listener) {
  (listeners[event] ??= []).push(listener);
}

/** A listener that fails takes neither the game nor the others with it. @param {string} event */
export function emit(event) {
  for (const listener of listeners[event] ?? []) {
    try {
      listener();
    } catch (error) {
      reportError(error);
    }
  }
}

/** Lets C play the steps that are due, and tells the page what changed. @param {number} now */
function advance(now) {
  const events = read("advance", now);
  const latest = read("describe");
  if (latest !== description) {
    const before = view?.state;
    description = latest;
    view = JSON.parse(latest);
    emit("view");
    if (view.state !== before) {
      emit("state");
    }
  }
  events.split(" ").forEach(emit);
}

/** @param {number} now */
function frame(now) {
  frameAsked = false;
  advance(now);
  emit("frame");
  if (call("is_busy")) {
    redraw();
  }
}

/** Asks for one frame. More follow only while something moves. */
export function redraw() {
  if (!frameAsked) {
    frameAsked = true;
    requestAnimationFrame(frame);
  }
}

/** Call after anything that may have changed the game. */
export function update() {
  advance(performance.now());
  redraw();
}

/** Calls the engine, then updates. @type {Caller<OuroExports, void>} */
export function tell(name, ...values) {
  call(name, ...values);
  update();
}
