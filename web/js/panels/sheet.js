// The dialog that every panel is shown in.
import { loadStyle } from "../assets.js";
import { fill, icon, make } from "../dom.js";
import { emit, on, tell } from "../game.js";
import { loadCatalogue, onLanguage, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { browseByArrows } from "../input/focus.js";
import { once } from "../once.js";
import { CLOSE_ICON } from "../warnings.js";
import { button } from "./controls.js";

const header = make("header");
const body = make("div", {
  class: "body",
  tabindex: 0,
  role: "group",
  "aria-labelledby": "sheet-title",
});
const message = make("p", { id: "sheet-message", role: "status" });
const sheet = make(
  "dialog",
  { id: "sheet", "aria-labelledby": "sheet-title" },
  header,
  body,
  message,
);

/** @type {Record<string, (body: HTMLElement) => void>} */
let panels;
/** The names of the panels that led here, the one on show last. @type {string[]} */
let trail = [];

const loadParts = once(() => Promise.all([loadStyle("css/panels.css"), ...["help", "listing"].map(loadCatalogue)]));

/** @param {typeof panels} all */
export function startSheet(all) {
  panels = all;
  document.body.append(sheet);
  sheet.addEventListener("mousedown", ({ target }) => target === sheet && sheet.close()); // the backdrop
  sheet.addEventListener("close", () => emit("controls"));
  sheet.addEventListener("keydown", browseByArrows);
  addEventListener("hashchange", closeSheet); // it would hide what the link opens
  onLanguage(refresh);
  on("settings", refresh);
}

/** @param {typeof panels} more */
export const addPanels = (more) => Object.assign(panels, more);

/** @param {string} id @param {string} outline @param {() => void} onclick */
const headerButton = (id, outline, onclick) =>
  make(
    "button",
    { id: `sheet-${id}`, class: "round", "aria-label": translate(`page.${id}`), onclick },
    icon(outline),
  );

function draw() {
  const name = trail[trail.length - 1];
  sheet.dataset.panel = name;
  fill(
    header,
    trail.length > 1 && headerButton("back", ICONS.back, () => present(trail.slice(0, -1))),
    make("h2", { id: "sheet-title", tabindex: -1 }, translate(`panel.${name}`)),
    headerButton("close", CLOSE_ICON, closeSheet),
  );
  fill(body);
  panels[name](body);
}

/** @param {string[]} names */
function present(names) {
  trail = names;
  report("");
  if (!sheet.open) {
    sheet.showModal();
  }
  draw();
  emit("controls");
  body.scrollTop = 0;
  header.querySelector("h2")?.focus();
}

/** @param {string} id */
const topOf = (id) => document.getElementById(id)?.getBoundingClientRect().top ?? NaN;

/** Draws the panel again. The control with the same id gets the focus back, in the same place. */
export function refresh() {
  if (sheet.open) {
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
  present([...(sheet.open ? trail.filter((other) => other !== name) : []), name]);
}

/** A button in one panel that leads to another. @param {string} name @param {string} shape */
export const panelButton = (name, shape = name) =>
  button(`to-${name}`, shape, translate(`panel.${name}`), () => openPanel(name));
