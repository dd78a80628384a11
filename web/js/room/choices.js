// What the room plays: controls for the host, and a summary for the others.
import { make } from "../dom.js";
import { translate } from "../i18n.js";
import { choiceRow, switchRow } from "../panels/controls.js";
import { choicesOf, goalOf, twistRule, valueLabel } from "../panels/option-words.js";
import { modeName } from "./people.js";

/** @typedef {import("./types.js").Lobby} Lobby */
/** @typedef {Lobby["options"][number]} Option */

/** @param {Option} option */
const chosenOf = ({ value }) => value.split(",").filter((each) => each !== "none");

/** @param {Option} option @param {(message: string) => void} send */
function twistsRow(option, send) {
  const chosen = chosenOf(option);
  const chips = choicesOf(option)
    .filter(([value]) => value !== "none")
    .map(([value, text]) => {
      const isOn = chosen.includes(value);
      const onclick = () => send(`toggle ${value}`);
      return make("button", { id: `room-${option.name}-${value}`, "aria-pressed": String(isOn), onclick }, text);
    });
  return make("fieldset", { class: "chips" }, make("legend", {}, translate(`option.${option.name}`)), ...chips);
}

/** @param {Option} option @param {(message: string) => void} send */
function optionRow(option, send) {
  const [id, label] = [`room-${option.name}`, translate(`option.${option.name}`)];
  const change = (/** @type {string} */ value) => send(`choose ${option.name}=${value}`);
  if (option.many) {
    return twistsRow(option, send);
  }
  if (option.choices === "off on") {
    return switchRow(id, label, option.value === "on", change);
  }
  const choices = choicesOf(option).filter(([value]) => value !== "fit"); // a room has no one screen to fit
  choices.forEach((choice) => option.name === "mode" && (choice[1] = modeName(choice[0])));
  return choiceRow(id, label, choices, option.value, change);
}

/** @param {Option} option */
function summary({ name, value }) {
  const label = translate(`option.${name}`);
  return make("li", {}, value === "on" ? label : translate("records.option", { label, value: valueLabel(name, value) }));
}

/** What wins the match. @param {Option[]} options */
function winningOf(options) {
  const { mode, goal } = Object.fromEntries(options.map(({ name, value }) => [name, value]));
  if (mode === "classic") {
    return Number(goal) > 0 ? translate("room.race_to", { count: Number(goal) }) : translate("room.race_goal");
  }
  return goalOf(mode, options);
}

/** @param {Lobby} lobby @param {(message: string) => void} send */
export function choices({ options, you, host, locked, comparing, trouble }, send) {
  const [mode, ...rest] = options;
  const goal = make("p", { class: "muted" }, winningOf(options));
  const problem = !!trouble && make("p", { class: "alert", role: "alert" }, translate("room.refused", { cause: translate(`error.${trouble}`) }));
  const twists = rest.filter(({ many }) => many).flatMap(chosenOf);
  const rules = twists.map((name) => make("li", {}, ...twistRule(name)));
  if (you !== host) {
    const unusual = rest.filter(({ value, many }) => !many && !["off", "none", "0", "auto", "standard"].includes(value));
    const list = make("ul", { class: "summary" }, ...rules, ...unusual.map(summary));
    return [make("h3", {}, modeName(mode.value)), goal, problem, list];
  }
  return [
    optionRow(mode, send),
    goal,
    problem,
    ...rest.map((option) => optionRow(option, send)),
    rules.length > 0 && make("ul", { class: "summary" }, ...rules),
    switchRow("room-lock", translate("room.lock"), locked, (value) => send(`lock ${value}`)),
    switchRow("room-compare", translate("room.compare"), comparing, (value) => send(`compare ${value}`)),
  ];
}
