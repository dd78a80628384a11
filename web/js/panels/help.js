// The help panel: the catalogue's sections of a title and numbered lines, and a way to all keys.
import { fill, make } from "../dom.js";
import { view } from "../game.js";
import { hasWords, translate } from "../i18n.js";
import { keyCap, keys, steeringCaps } from "../input/keyboard.js";
import { panelButton } from "./sheet.js";

const SECTIONS = [
  "basics",
  "controls",
  "classic",
  "speed",
  "reverse",
  "challenge",
  "duel",
  "aids",
  "strategy",
  "storage",
];
const CELL_BORDER = " | ";

/**
 * The first row of a section begins its table, as the header.
 * @param {HTMLElement} section
 * @param {string[]} cells
 */
function addRow(section, cells) {
  const table = section.querySelector("table");
  const row = make("tr", {}, ...cells.map((cell) => make(table ? "td" : "th", {}, cell.trim())));
  (table ?? section.appendChild(make("table"))).append(row);
}

/** The page has its own wording of a line that names keys, with those in use. @param {string} key */
function lineOf(key) {
  const own = key === "help.controls.1" && view.twoButtons ? "own.help.turns" : `own.${key}`;
  const [first, second] = [0, 1].map((player) => `\u2066${steeringCaps(player).join(" ")}\u2069`);
  const [go, pause, restart] = [keys.go, keys.pause, keys.restart].map(keyCap);
  return translate(hasWords(own) ? own : key, { first, second, go, pause, restart });
}

/** @param {string} name */
function makeSection(name) {
  const section = make("section", {}, make("h3", {}, translate(`help.${name}.title`)));
  for (let number = 1; hasWords(`help.${name}.${number}`); number++) {
    const line = lineOf(`help.${name}.${number}`);
    if (line.includes(CELL_BORDER)) {
      addRow(section, line.split(CELL_BORDER));
    } else {
      section.append(make("p", {}, line));
    }
  }
  return section;
}

/** @param {HTMLElement} body */
export function fillHelp(body) {
  const sections = SECTIONS.map(makeSection);
  const allKeys = make("div", { class: "buttons" }, panelButton("keys"));
  sections[SECTIONS.indexOf("controls")].append(allKeys);
  fill(body, ...sections);
}
