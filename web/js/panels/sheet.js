// The sheet is the dialog in which the game's panels are shown: the menu, the modes, the settings and so on.
// A panel is a function that fills the sheet's body, and it is simply called again whenever something changes.
import { loadStyle } from "../assets.js";
import { Dialog } from "../dialog.js";
import { byId, fill, make, roundButton } from "../dom.js";
import { emit, on, tell } from "../game.js";
import { loadCatalogue, onLanguage, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { browseByArrows } from "../input/focus.js";
import { once } from "../once.js";
import { button } from "./controls.js";

const sheet = new Dialog("sheet");
const { body } = sheet;
const message = make("p", { id: "sheet-message", role: "status" });

/** @type {Record<string, (body: HTMLElement) => void>} */
let panels;
/** The names of the panels that led here, the one on show last. @type {string[]} */
let trail = [];

const loadParts = once(() => Promise.all([loadStyle("css/panels.css"), loadCatalogue("help")]));

/** @param {typeof panels} all */
export function startSheet(all) {
  panels = all;
  sheet.element.append(message);
  // A press outside the dialog lands on its backdrop, which counts as the element itself.
  sheet.element.addEventListener("mousedown", ({ target }) => target === sheet.element && sheet.close());
  sheet.element.addEventListener("keydown", browseByArrows);
  sheet.onClose(() => emit("controls"));
  addEventListener("hashchange", closeSheet); // it would hide what the link opens
  onLanguage(refresh);
  on("settings", refresh);
}

/** @param {typeof panels} more */
export const addPanels = (more) => Object.assign(panels, more);

function draw() {
  const name = trail[trail.length - 1];
  const back = roundButton(ICONS.back, translate("page.back"), { id: "sheet-back", onclick: () => present(trail.slice(0, -1)) });
  sheet.element.dataset.panel = name;
  sheet.setTitle(translate(`panel.${name}`), trail.length > 1 && back);
  fill(body);
  panels[name](body);
}

/** @param {string[]} names */
function present(names) {
  trail = names;
  report("");
  sheet.open();
  draw();
  emit("controls");
  body.scrollTop = 0;
  byId("sheet-title").focus();
}

/** @param {string} id */
const topOf = (id) => document.getElementById(id)?.getBoundingClientRect().top ?? NaN;

/** Draws the panel again. The control with the same id gets the focus back, in the same place. */
export function refresh() {
  if (sheet.isOpen) {
    const focus = document.activeElement?.id ?? "";
    const [scrolled, top] = [body.scrollTop, topOf(focus)];
    draw();
    body.scrollTop = scrolled;
    body.scrollTop += topOf(focus) - top || 0;
    (document.getElementById(focus) ?? body).focus({ preventScroll: true });
  }
}

/** Says how something went, at the foot of the sheet. @param {string} text */
export function report(text, failed = false) {
  message.textContent = text;
  message.classList.toggle("failed", failed);
}

export const closeSheet = () => sheet.close();

/** @param {string} name */
export async function openPanel(name) {
  tell("pause");
  await loadParts();
  tell("pause"); // a game may have been started meanwhile
  present([...(sheet.isOpen ? trail.filter((other) => other !== name) : []), name]);
}

/** A button in one panel that leads to another. @param {string} name @param {string} shape */
export const panelButton = (name, shape = name) =>
  button(`to-${name}`, shape, translate(`panel.${name}`), () => openPanel(name));
