// The kinds of control that panels are made of. Each has an id, so that it keeps the focus.
import { icon, make, optionsOf } from "../dom.js";
import { translate } from "../i18n.js";
import { ICONS } from "../icons.js";

const MOST_SEGMENTS = 4;

/**
 * @param {string} id
 * @param {string} shape An icon's name.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (id, shape, label, onclick) =>
  make("button", { id, onclick }, icon(ICONS[shape]), label);

/** @param {(HTMLElement | false)[]} buttons */
export const buttonRow = (...buttons) => make("div", { class: "buttons" }, ...buttons);

/** A line of explanation, in a quieter colour. @param {string} key */
export const remark = (key) => make("p", { class: "muted" }, translate(key));

/** A press on the label counts as one on the control with that id. @param {string} id @param {string} label @param {HTMLElement} control */
export const row = (id, label, control) =>
  make("div", { class: "setting" }, make(control.id === id ? "label" : "span", { id: `${id}-label`, for: control.id === id && id }, label), control);

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} isOn
 * @param {(value: "on" | "off") => void} change
 */
export function switchRow(id, label, isOn, change) {
  const onclick = () => change(isOn ? "off" : "on");
  const toggle = make("button", {
    id,
    role: "switch",
    "aria-checked": String(isOn),
    "aria-labelledby": `${id}-label`,
    onclick,
  });
  return row(id, label, toggle);
}

/**
 * @param {Record<string, string>} attributes
 * @param {[string, string][]} choices Each value with its label.
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export function dropDown(attributes, choices, chosen, change) {
  const select = make("select", attributes, ...optionsOf(choices, chosen));
  select.addEventListener("change", () => change(select.value));
  return select;
}

/**
 * A few choices side by side, or more in a list.
 * @param {string} id
 * @param {string} label
 * @param {[string, string][]} choices Each value with its label.
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export function choiceRow(id, label, choices, chosen, change) {
  const named = { "aria-labelledby": `${id}-label` };
  if (choices.length > MOST_SEGMENTS) {
    return row(id, label, dropDown({ id, ...named }, choices, chosen, change));
  }
  const segments = choices.map(([value, text]) => {
    const attributes = { id: `${id}-${value}`, type: "radio", name: id, checked: value === chosen };
    const input = make("input", { ...attributes, onchange: () => change(value) });
    return make("label", { class: value === chosen && "chosen" }, input, text);
  });
  return row(
    id,
    label,
    make("div", { class: "segments", role: "radiogroup", ...named }, ...segments),
  );
}
