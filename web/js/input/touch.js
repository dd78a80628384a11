// Turns touches into steering: a swipe anywhere on the screen, or a press on a cross of four buttons.
// Each finger belongs to the player whose part of the screen it first touched.
import { WAYS, steer } from "../commands.js";
import { byId, icon, make } from "../dom.js";
import { state, view } from "../game.js";

const SWIPE_PIXELS = 16;
const [UP, RIGHT, DOWN, LEFT] = WAYS.keys();

/**
 * @typedef {{player: number, way?: number, x: number, y: number, button: Element | null}} Finger
 */
/** @type {Map<number, Finger>} */
const fingers = new Map();

/** @param {Element} arm */
const wayOf = (arm) => WAYS.findIndex((way) => arm.classList.contains(way));

/** A finger holds one direction at a time, or none. @param {Finger} finger @param {number} [way] */
function hold(finger, way) {
  if (way !== finger.way) {
    if (finger.way !== undefined) {
      steer("release", finger.player, finger.way);
    }
    finger.way = way;
    finger.button?.classList.toggle("held", way !== undefined);
    if (way !== undefined && state() !== "over") {
      steer("press", finger.player, way);
    }
  }
}

/** @param {PointerEvent} event */
function touch({ target, pointerId, clientX: x, clientY: y, button: mouseButton }) {
  const control = /** @type {HTMLElement} */ (target).closest("button, a, #dock, #warnings");
  if (mouseButton !== 0 || (control && !control.matches(".pad *"))) {
    return;
  }
  const half = x < innerWidth / 2 ? 0 : 1;
  const upper = view.people > 2 && !control && y < innerHeight / 2; // four share it by corners
  /** @type {Finger} */
  const finger = { player: upper ? half + 2 : half, x, y, button: control };
  fingers.set(pointerId, finger);
  if (control) {
    hold(finger, wayOf(control));
  } else if (view.twoButtons && view.people === 1) {
    hold(finger, half ? RIGHT : LEFT);
  }
}

/** @param {PointerEvent} event */
function slide({ pointerId, clientX: x, clientY: y }) {
  const finger = fingers.get(pointerId);
  const arm = finger?.button && document.elementFromPoint(x, y)?.closest(".pad button");
  if (arm && arm !== finger.button && arm.parentElement === finger.button?.parentElement) {
    hold(finger);
    finger.button = arm;
    hold(finger, wayOf(arm));
  }
  if (!finger || finger.button || (view.twoButtons && view.people === 1)) {
    return;
  }
  const across = x - finger.x;
  const down = y - finger.y;
  if (Math.max(Math.abs(across), Math.abs(down)) >= SWIPE_PIXELS) {
    Object.assign(finger, { x, y }); // so that one stroke can go on to turn again
    const sideways = across > 0 ? RIGHT : LEFT;
    hold(finger, Math.abs(across) > Math.abs(down) ? sideways : down > 0 ? DOWN : UP);
  }
}

/** @param {PointerEvent} event */
function lift({ pointerId }) {
  const finger = fingers.get(pointerId);
  if (finger) {
    hold(finger);
    fingers.delete(pointerId);
  }
}

/**
 * Despite touch-action, Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
 * @param {TouchEvent} event
 */
function preventFling(event) {
  if (fingers.size > 0 && !document.body.matches(".zoomed")) {
    event.preventDefault();
  }
}

export function startTouch() {
  ["first-pad", "pad"].forEach((id, player) => {
    WAYS.forEach((name, way) => {
      // A click with no pointer behind it comes from a keyboard or a screen reader.
      const onclick = (/** @type {MouseEvent} */ { detail }) => {
        if (detail === 0) {
          steer("press", player, way);
          steer("release", player, way);
        }
      };
      byId(id).append(
        make("button", { class: name, "data-label": `way.${name}`, onclick }, icon("M9 17V9h8")),
      );
    });
    byId(id).addEventListener("contextmenu", (event) => event.preventDefault()); // a long press
  });
  for (const id of ["game", "margins"]) {
    byId(id).addEventListener("pointerdown", touch);
    byId(id).addEventListener("touchmove", preventFling);
  }
  // The game takes every gesture, except that a page which is pinched larger can be pinched back.
  const noteZoom = () => document.body.classList.toggle("zoomed", Number(visualViewport?.scale) > 1.01);
  visualViewport?.addEventListener("resize", noteZoom);
  noteZoom();
  addEventListener("pointermove", slide);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}
