// The editor's canvas, painted on with a mouse, a finger or the keyboard.
import { make } from "../dom.js";
import { on } from "../game.js";
import { translate } from "../i18n.js";
import { drawInLook, editorWasm } from "../levels/module.js";
import { paintToFit } from "../painter.js";
import { changed, sketch } from "./sketch.js";

const LARGEST_CELL = 88;
/** In the order of the engine's directions. */
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const PAINT_KEYS = [" ", "Enter"];
const ERASE_KEYS = ["Delete", "Backspace"];
const RIGHT_BUTTON = 2;

const canvas = make("canvas", {
  id: "sketch",
  role: "application",
  tabindex: 0,
  "aria-describedby": "sketch-keys",
});
const spoken = make("p", { class: "unseen", role: "status" });
const easel = make("div", { class: "easel" }, canvas, spoken);

/** The pointer's id, or the key, that holds the brush down. @type {number | string | undefined} */
let holder;
let hovering = false;

function draw() {
  if (easel.isConnected) {
    const withCursor = hovering || canvas.matches(":focus-visible");
    const room = { width: easel.clientWidth, height: easel.clientHeight };
    paintToFit(canvas, drawInLook("draw_sketch", withCursor), room, LARGEST_CELL);
  }
}

/** @param {number | string} by @param {boolean} erasing */
function press(by, erasing) {
  holder = by;
  editorWasm.call("press", erasing);
}

/** @param {"release" | "cancel"} how */
function lift(how) {
  if (holder !== undefined) {
    holder = undefined;
    editorWasm.call(how);
    changed();
  }
}

/** Whether the cursor has moved, come or gone. @param {PointerEvent} event */
function point({ clientX, clientY, pointerType }) {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const hovered = hovering;
  hovering = pointerType !== "touch";
  return editorWasm.call("point", (clientX - x) / width, (clientY - y) / height) || hovering !== hovered;
}

/** A second finger means a pinch, which is left to the browser. @param {PointerEvent} event */
function onPointerDown(event) {
  if (event.isPrimary) {
    lift("release");
    point(event);
    canvas.setPointerCapture(event.pointerId);
    press(event.pointerId, event.button === RIGHT_BUTTON);
    draw();
  } else {
    lift("cancel");
  }
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  if ((holder === undefined || holder === event.pointerId) && point(event)) {
    draw();
  }
}

function speak() {
  const { column, row, brush, place } = editorWasm.ask("describe").cursor;
  const things = [
    translate(`editor.brush.${brush}`),
    place !== "fine" && translate(`editor.place.${place}`),
  ];
  spoken.textContent = translate("editor.cursor", {
    column,
    row,
    what: things.filter(Boolean).join(". "),
  });
}

/** An arrow paints while Shift or a painting key is down. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const way = ARROWS.indexOf(event.key);
  const paints = [...PAINT_KEYS, ...ERASE_KEYS].includes(event.key);
  if ((way < 0 && !paints) || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  event.preventDefault();
  if (holder === undefined && (paints || event.shiftKey)) {
    press(paints ? event.key : "Shift", ERASE_KEYS.includes(event.key));
  }
  if (way >= 0) {
    editorWasm.call("nudge", way);
  }
  hovering = true;
  draw();
  speak();
}

function hideCursor() {
  hovering = false;
  draw();
}

export function startCanvas() {
  canvas.addEventListener("pointerdown", onPointerDown);
  canvas.addEventListener("pointermove", onPointerMove);
  canvas.addEventListener("pointerup", () => lift("release"));
  canvas.addEventListener("pointercancel", () => lift("cancel"));
  canvas.addEventListener("pointerleave", hideCursor);
  // Or a quick stroke would cost the next tap: see preventFling() in input/touch.js.
  canvas.addEventListener("touchmove", (event) => isStroking() && event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("keydown", onKeyDown);
  canvas.addEventListener("keyup", ({ key }) => key === holder && lift("release"));
  canvas.addEventListener("focus", draw);
  canvas.addEventListener("blur", () => {
    lift("release");
    hideCursor();
  });
  canvas.addEventListener("contextrestored", draw);
  new ResizeObserver(draw).observe(easel);
  on("sketch", draw);
}

export const isStroking = () => holder !== undefined;

/** @type {import("./editor.js").Part} */
export function canvasPart() {
  return {
    element: easel,
    update() {
      canvas.setAttribute(
        "aria-label",
        translate("editor.board", { width: sketch.width, height: sketch.height }),
      );
      easel.style.setProperty("--shape", String(sketch.height / sketch.width));
      draw();
    },
  };
}
