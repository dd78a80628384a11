// The words for options, their values, and the names of games. See src/play/options/options.h.
import { make } from "../dom.js";
import { ask } from "../engine.js";
import { formatNumber, hasWords, say, translate } from "../i18n.js";

/** @param {string} name @param {string} value @returns {string} */
export function valueLabel(name, value) {
  const key = [`option.${name}.${value}`, `value.${value}`].find(hasWords);
  if (key) {
    return translate(key);
  }
  if (name === "maze" && value.startsWith("own-")) {
    return `${valueLabel(name, "own")} #${value.slice(-4)}`; // the checksum tells two apart
  }
  if (name === "twists" && value.includes(",")) {
    return twistNames(value.split(","));
  }
  return value
    .replace(/(\d)x(\d)/, "$1×$2")
    .replace(/\d+/g, (digits) => formatNumber(Number(digits)));
}

/** @param {string[]} twists */
export const twistNames = (twists) => twists.map((name) => valueLabel("twists", name)).join(" + ");

/** A twist's name and its sentence. @param {string} name */
export const twistRule = (name) => [
  make("b", {}, valueLabel("twists", name)),
  make("span", {}, ` ${translate(`twist.${name}`)}`),
];

/**
 * The rules of a mode with these options, in a sentence or two.
 * @param {string} mode @param {{name: string, value: string}[]} options
 */
export function goalOf(mode, options) {
  const { ruleset = "standard", respawn } = Object.fromEntries(options.map(({ name, value }) => [name, value]));
  const parts = [ruleset !== "standard" && ruleset, respawn === "on" && "respawn"].filter(Boolean);
  return (parts.length > 0 ? parts : [mode]).map((part) => translate(`goal.${part}`)).join(" ");
}

/** An option, if the chosen mode has it. @param {string} name */
export function optionNamed(name) {
  /** @type {import("../types.js").Menu} */
  const { options } = ask("menu");
  return options.find((option) => option.name === name);
}

/**
 * Each value with its label.
 * @param {import("../types.js").OptionRow} row
 * @returns {[string, string][]}
 */
export const choicesOf = ({ name, choices }) =>
  choices.split(" ").map((value) => [value, valueLabel(name, value)]);

/** A game's title with all that tells it from others. @param {import("../types.js").GameName} name */
export const wholeName = ({ title, details }) => [title, ...details].map(say).join(" · ");
