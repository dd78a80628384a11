// Small live pictures of games. Only those in view move, and none does for reduced motion.
import { calm } from "../appearance.js";
import { make } from "../dom.js";
import { draw } from "../engine.js";
import { on } from "../game.js";
import { paintToFit } from "../painter.js";

/** As PreviewKind in src/view/previews.h. */
export const [MODE, TWIST, MAZE] = [0, 1, 2];

const SIDE = 168; // pixels; the stylesheet scales a picture to its card
const FRAME_MS = 30;
const STAGGER_MS = 370; // so that neighbours do not all start again at once

/** A panel is drawn anew at every choice, and takes the same canvases again. @type {Map<string, HTMLElement>} */
const canvases = new Map();
/** @type {Map<Element, (now: number) => void>} */
const painters = new Map();
/** @type {Set<Element>} */
const inView = new Set();
let running = false;
let paintedAt = -Infinity;

function paintInView(now = performance.now()) {
  paintedAt = now;
  inView.forEach((canvas) => painters.get(canvas)?.(now));
}

/** @param {number} now */
function frame(now) {
  running = !calm.matches && inView.size > 0;
  if (running) {
    requestAnimationFrame(frame);
    if (now - paintedAt >= FRAME_MS) {
      paintInView(now);
    }
  }
}

function wake() {
  paintInView(); // the look may have changed since they were last seen
  if (!running) {
    frame(performance.now());
  }
}

// A closed dialog takes its pictures out of view too.
const watcher = new IntersectionObserver((changes) => {
  changes.forEach(({ target, isIntersecting }) => inView[isIntersecting ? "add" : "delete"](target));
  wake();
});
calm.addEventListener("change", wake);
on("settings", wake);

/**
 * Paints a picture on a canvas whose size is left to the stylesheet.
 * @param {import("../painter.js").Picture} picture
 * @param {number} side
 * @param {HTMLCanvasElement} canvas
 */
export function still(picture, side = SIDE, canvas = make("canvas", { "aria-hidden": "true" })) {
  paintToFit(canvas, picture, { width: side, height: side });
  canvas.style.width = "";
  return canvas;
}

/** @param {number} kind @param {number} index */
function newPreview(kind, index) {
  const pictureAt = (/** @type {number} */ now) =>
    draw("draw_preview", kind, index, now + index * STAGGER_MS, calm.matches);
  const canvas = still(pictureAt(performance.now()));
  painters.set(canvas, (now) => still(pictureAt(now), SIDE, canvas));
  watcher.observe(canvas);
  return canvas;
}

/** @param {number} kind @param {number} index */
export function preview(kind, index) {
  const key = `${kind} ${index}`;
  const canvas = canvases.get(key) ?? newPreview(kind, index);
  canvases.set(key, canvas);
  return canvas;
}
