// The help panel: the catalogue's sections of a title and numbered lines, and a way to all keys.
import { fill, make } from "../dom.js";
import { hasWords, translate } from "../i18n.js";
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

/** @param {string} name */
function makeSection(name) {
  const section = make("section", {}, make("h3", {}, translate(`help.${name}.title`)));
  for (let number = 1; hasWords(`help.${name}.${number}`); number++) {
    const line = translate(`help.${name}.${number}`);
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
