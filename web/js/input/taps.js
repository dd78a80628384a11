// Drops stray taps.
// A tap that was on its way when the buttons changed was not meant for the new ones: the second of
// a double tap, or that of a thumb still steering when the result appears.
import { on } from "../game.js";

const REACTION_MS = 400;
let changedAt = -Infinity;
/** The latest press began before the change, or too soon after it. */
let stray = true;

const isEarly = () => performance.now() - changedAt < REACTION_MS;

/** @param {Event} event */
function drop(event) {
  if (/** @type {Element} */ (event.target).closest("#dock, #sheet, .pad")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {PointerEvent} event */
function onPress(event) {
  stray = event.pointerType === "touch" && isEarly();
  if (stray) {
    drop(event);
  }
}

/** `detail` counts the clicks in a row, and is 0 for a key. @param {MouseEvent} event */
function onClick(event) {
  if ((stray && event.detail > 0) || (event.detail > 1 && isEarly())) {
    drop(event);
  }
}

export function startTaps() {
  on("controls", () => {
    changedAt = performance.now();
    stray = true;
  });
  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", onClick, true);
  addEventListener("click", onClick, true);
}
