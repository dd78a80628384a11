// The controls of the engine's options, for whichever panel shows them.
import { ask, call } from "../engine.js";
import { emit, update } from "../game.js";
import { translate } from "../i18n.js";
import { choiceRow, switchRow } from "./controls.js";
import { fileButton } from "./file-buttons.js";
import { choicesOf, optionNamed } from "./option-words.js";
import { refresh, report } from "./sheet.js";

export function afterChoice() {
  emit("chosen");
  update();
  report("");
  refresh();
}

/** @param {string} name @param {string} value */
export function choose(name, value) {
  call("choose", `${name}=${value}`);
  afterChoice();
}

/** @param {import("../types.js").OptionRow} option */
export function optionRow(option) {
  const [id, label] = [`option-${option.name}`, translate(`option.${option.name}`)];
  const change = (/** @type {string} */ value) => choose(option.name, value);
  if (option.choices === "off on") {
    return switchRow(id, label, option.value === "on", change);
  }
  return choiceRow(id, label, choicesOf(option), option.value, change);
}

/** @param {Uint8Array} text */
function chooseMaze(text) {
  const refusal = ask("choose_maze", text);
  if (!refusal) {
    afterChoice();
  }
  return refusal;
}

export const ownMazeButton = () => fileButton("own-maze", translate("modes.own_maze"), chooseMaze);

/** Nothing, if the chosen mode does not have it. @param {string} name */
export function rowOfOption(name) {
  const option = optionNamed(name);
  return option ? optionRow(option) : false;
}
