// The editor's brushes and mirrors, undo and redo, and their keys.
import { icon, make, roundButton } from "../dom.js";
import { translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { drawInLook, editorWasm } from "../levels/module.js";
import { still } from "../panels/previews.js";
import { isStroking } from "./canvas.js";
import { chip, group, settle } from "./fields.js";
import { sketch } from "./sketch.js";

/** The top row of a keyboard, by place, with what a US keyboard prints on it. */
const BRUSH_KEYS = [..."1234567890"]
  .map((digit) => [`Digit${digit}`, digit])
  .concat([["Minus", "-"]]);

const brushNames = () => editorWasm.read("brush_names").split(" ");

/** @param {string} name @param {number} brush */
function brushChip(name, brush) {
  const label = translate(`editor.brush.${name}`);
  const face = [
    name === "floor" ? icon(ICONS.eraser) : still(drawInLook("draw_brush", brush), 36),
    make("small", {}, label),
    make("kbd", {}, BRUSH_KEYS[brush][1]),
  ];
  const attributes = {
    id: `brush-${name}`,
    type: "radio",
    name: "brush",
    "aria-label": label,
    title: label,
  };
  return chip(
    attributes,
    face,
    () => sketch.brush === brush,
    () => editorWasm.call("choose_brush", brush),
  );
}

/** @type {import("./editor.js").Part} */
export function brushesPart() {
  const names = brushNames();
  const attributes = {
    class: "brushes",
    role: "radiogroup",
    "aria-label": translate("editor.brushes"),
  };
  const element = make("p", { class: "tip muted" });
  const update = () => void (element.textContent = translate(`editor.tip.${names[sketch.brush]}`));
  return group("div", {}, group("div", attributes, ...names.map(brushChip)), { element, update });
}

/** @param {"leftRight" | "topBottom"} mirror @param {string} shape */
function mirrorChip(mirror, shape) {
  const label = translate(`editor.${mirror}`);
  return chip(
    { id: `mirror-${mirror}`, "aria-label": label, title: label },
    [icon(ICONS[shape])],
    () => sketch[mirror],
    (isOn) => {
      const wanted = { ...sketch, [mirror]: isOn };
      editorWasm.call("choose_mirrors", wanted.leftRight, wanted.topBottom);
    },
  );
}

/** @param {number} steps */
const travel = (steps) => settle(editorWasm.call("travel", steps));

/** @param {string} name @param {number} steps @param {() => boolean} isPossible @returns {import("./fields.js").Field} */
function travelButton(name, steps, isPossible) {
  const element = roundButton(ICONS[name], translate(`editor.${name}`), { id: `editor-${name}`, onclick: () => travel(steps) });
  return { element, update: () => element.setAttribute("aria-disabled", String(!isPossible())) };
}

export const historyAndMirrors = () => [
  travelButton("undo", -1, () => sketch.canUndo),
  travelButton("redo", 1, () => sketch.canRedo),
  mirrorChip("leftRight", "left_right"),
  mirrorChip("topBottom", "top_bottom"),
];

/** A field that is typed in keeps its own keys. @param {KeyboardEvent} event */
export function onToolKey(event) {
  const { code, key, shiftKey, altKey } = event;
  if (isStroking() || altKey || document.activeElement?.matches(".field > *")) {
    return;
  }
  // A shortcut goes by its letter where the layout has Latin ones, as the browser's own do.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  const brush = BRUSH_KEYS.findIndex(([place]) => place === code);
  const isShortcut = event.ctrlKey || event.metaKey;
  if (isShortcut && ["Z", "Y"].includes(letter)) {
    event.preventDefault();
    travel(letter === "Z" && !shiftKey ? -1 : 1);
  } else if (!isShortcut && brush >= 0) {
    settle(editorWasm.call("choose_brush", brush));
  }
}
