// The help panel: the catalogue's sections of a title and numbered lines, and a way to all keys.
import { fill, make } from "../dom.js";
import { read } from "../engine.js";
import { view } from "../game.js";
import { hasWords, leftToRight, translate } from "../i18n.js";
import { keyCap, keys, steeringCaps } from "../input/keyboard.js";
import { buttonRow } from "./controls.js";
import { twistRule } from "./option-words.js";
import { panelButton } from "./sheet.js";

const SECTIONS = [
  "basics",
  "controls",
  "classic",
  "twists",
  "speed",
  "speedrun",
  "reverse",
  "challenge",
  "duel",
  "melee",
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
  const [first, second, third, fourth] = [0, 1, 2, 3].map((player) => leftToRight(steeringCaps(player).join(" ")));
  const [go, pause, restart] = [keys.go, keys.pause, keys.restart].map(keyCap);
  return translate(hasWords(own) ? own : key, { first, second, third, fourth, go, pause, restart });
}

/** @param {string} name */
function makeSection(name) {
  const section = make("section", {}, make("h3", {}, translate(`help.${name}.title`)));
  const exists = (/** @type {string} */ key) => hasWords(key) || hasWords(`own.${key}`);
  for (let number = 1; exists(`help.${name}.${number}`); number++) {
    const line = lineOf(`help.${name}.${number}`);
    if (line.includes(CELL_BORDER)) {
      addRow(section, line.split(CELL_BORDER));
    } else {
      section.append(make("p", {}, line));
    }
  }
  return section;
}

/** The rules of the twists in the game on the board. @param {HTMLElement} body */
export function fillTwists(body) {
  fill(body, ...view.twists.split(" ").map((name) => make("p", {}, ...twistRule(name))));
}

/** @param {HTMLElement} body */
export function fillHelp(body) {
  const sections = SECTIONS.map(makeSection);
  const allKeys = buttonRow(panelButton("keys"));
  sections[SECTIONS.indexOf("controls")].append(allKeys);
  const twists = read("twist_names").split(" ");
  sections[SECTIONS.indexOf("twists")].append(...twists.map((name) => make("p", {}, ...twistRule(name))));
  fill(body, ...sections);
}
