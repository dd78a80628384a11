// The words for options, their values, and the keys of records. See src/play/options/options.h.
import { make } from "../dom.js";
import { ask } from "../engine.js";
import { formatNumber, hasWords, locale, translate } from "../i18n.js";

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
  if (name === "daily" || name === "mix") {
    return new Date(value).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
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

/** A record's key as a title and the options that set it apart. @param {string} key */
export function describeKey(key) {
  const options = new URLSearchParams(key);
  const mode = `mode.${options.get("mode")}`;
  options.delete("mode");
  const level = options.get("level");
  options.delete("level");
  const details = [...options].map(([name, value]) => {
    if (["daily", "mix", "twists"].includes(name)) {
      return valueLabel(name, value);
    }
    const label = hasWords(`option.${name}`) ? translate(`option.${name}`) : name;
    return value === "on"
      ? label
      : translate("records.option", { label, value: valueLabel(name, value) });
  });
  const dated = ["daily", "mix"].find((name) => options.has(name));
  const titles = level ? [`level.${level}`, "records.own_level"] : [`mode.${dated}`, mode];
  const title = titles.find(hasWords);
  return { title: title ? translate(title) : key, details };
}
