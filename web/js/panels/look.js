// The snake's colour, the food and the theme.
import { fill, make } from "../dom.js";
import { draw, read } from "../engine.js";
import { translate } from "../i18n.js";
import { changeSetting, setting } from "../storage/profile.js";
import { choiceRow } from "./controls.js";
import { valueLabel } from "./option-words.js";
import { MODE, preview, still } from "./previews.js";

/** @param {"snake" | "food"} part */
function picker(part) {
  const names = read(`${part}_names`).split(" ");
  const chosen = names.includes(setting(part)) ? setting(part) : names[0];
  // The first eight colours are also those of Melee's seats, and have their names.
  const labelOf = (/** @type {string} */ name) => translate(`${part}.${part === "food" ? name : names.indexOf(name)}`);
  const swatches = names.map((name, index) => {
    const label = labelOf(name);
    const input = make("input", {
      id: `${part}-${name}`,
      type: "radio",
      name: part,
      checked: name === chosen,
      "aria-label": label,
      onchange: () => changeSetting(part, name),
    });
    const attributes = { class: name === chosen && "chosen", title: label };
    return make("label", attributes, input, still(draw(`draw_${part}`, index)));
  });
  const group = { class: `swatches ${part}`, role: "radiogroup", "aria-labelledby": `${part}-title` };
  return [
    make("h3", { id: `${part}-title` }, translate(`look.${part}`), " ", make("small", {}, labelOf(chosen))),
    make("div", group, ...swatches),
  ];
}

export function themeRow() {
  /** @type {[string, string][]} */
  const themes = read("theme_names")
    .split(" ")
    .map((name) => [name, valueLabel("theme", name)]);
  return choiceRow("theme", translate("option.theme"), themes, setting("theme") || "auto", (name) =>
    changeSetting("theme", name),
  );
}

/** @param {HTMLElement} body */
export function fillLook(body) {
  fill(
    body,
    make("div", { class: "fitting" }, preview(MODE, 0), themeRow()),
    ...picker("snake"),
    ...picker("food"),
  );
}
