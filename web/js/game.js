// The loop: gives the engine the time, and tells the rest of the page what came of it.
import { call, read } from "./engine.js";

/** @type {import("./types.js").View} */
export let view;
let description = "";
let frameAsked = false;

/**
 * What has the screen and the controls in the game's place: a room, or the editor.
 * @type {{state: string, steer(way: number): void, command(name: string): boolean} | undefined}
 */
export let guest;

/** @param {typeof guest} next */
export const lend = (next) => void (guest = next);

/** That of whatever is on the screen. */
export const state = () => guest?.state ?? view.state;

export const isLevel = () => view.puzzle || /level|trial/.test(view.source);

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

/** @param {number} now */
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
