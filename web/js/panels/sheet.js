// The dialog that every panel is shown in.
import { loadStyle } from "../assets.js";
import { fill, icon, make } from "../dom.js";
import { on, tell } from "../game.js";
import { loadCatalogue, onLanguage, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { CLOSE_ICON } from "../screen/warnings.js";
import { button } from "./controls.js";

/**
 * Each has a function that fills the sheet's body. Its title is the catalogue's "panel.<name>".
 * @type {Record<string, () => Promise<(body: HTMLElement) => void>>}
 */
const PANELS = {
  menu: async () => (await import("./menu.js")).fillMenu,
  modes: async () => (await import("./modes.js")).fillModes,
  share: async () => (await import("./share.js")).fillShare,
  records: async () => (await import("./records.js")).fillRecords,
  statistics: async () => (await import("./statistics.js")).fillStatistics,
  settings: async () => (await import("./settings.js")).fillSettings,
  keys: async () => (await import("./keys.js")).fillKeys,
  help: async () => (await Promise.all([import("./help.js"), loadCatalogue("help")]))[0].fillHelp,
};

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

/**
 * The panels that led here, the one on show last.
 * @type {{name: string, fillBody: (body: HTMLElement) => void}[]}
 */
let trail = [];
/** @type {Promise<unknown> | undefined} */
let prepared;

function prepare() {
  document.body.append(sheet);
  sheet.addEventListener("mousedown", ({ target }) => target === sheet && sheet.close()); // the backdrop
  onLanguage(refresh);
  on("settings", refresh);
  on("profile", refresh);
  return Promise.all([
    loadStyle("css/sheet.css"),
    loadStyle("css/panels.css"),
    loadCatalogue("panels"),
  ]);
}

/** @param {string} id @param {string} outline @param {() => void} onclick */
const headerButton = (id, outline, onclick) =>
  make(
    "button",
    { id: `sheet-${id}`, class: "round", "aria-label": translate(`page.${id}`), onclick },
    icon(outline),
  );

function draw() {
  const { name, fillBody } = trail[trail.length - 1];
  sheet.dataset.panel = name;
  fill(
    header,
    trail.length > 1 && headerButton("back", ICONS.back, () => present(trail.slice(0, -1))),
    make("h2", { id: "sheet-title", tabindex: -1 }, translate(`panel.${name}`)),
    headerButton("close", CLOSE_ICON, closeSheet),
  );
  fill(body);
  fillBody(body);
}

/** @param {typeof trail} panels */
function present(panels) {
  trail = panels;
  report("");
  if (!sheet.open) {
    sheet.showModal();
  }
  draw();
  body.scrollTop = 0;
  header.querySelector("h2")?.focus();
}

/** Draws the panel again, and gives the focus back to the control with the same id. */
export function refresh() {
  if (sheet.open) {
    const [focus, scrolled] = [document.activeElement?.id, body.scrollTop];
    draw();
    body.scrollTop = scrolled;
    (document.getElementById(focus ?? "") ?? body).focus({ preventScroll: true });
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
  const [fillBody] = await Promise.all([PANELS[name](), (prepared ??= prepare())]);
  tell("pause"); // a game may have been started while the panel was loading
  const before = sheet.open ? trail.filter((panel) => panel.name !== name) : [];
  present([...before, { name, fillBody }]);
}

/** A button in one panel that leads to another. @param {string} name @param {string} shape */
export const panelButton = (name, shape = name) =>
  button(`to-${name}`, shape, translate(`panel.${name}`), () =>
    openPanel(name).catch(() => report(translate("page.not_loaded"), true)),
  );
