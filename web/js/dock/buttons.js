// Buttons for commands. A click on one is handled in commands.js.
import { icon, make, roundButton } from "../dom.js";
import { view } from "../game.js";
import { formatNumber, translate } from "../i18n.js";
import { ICONS } from "../icons.js";

/** @param {string} name @param {string} style */
export function commandButton(name, style = "", label = translate(`action.${name}`)) {
  return make(
    "button",
    { class: style, "data-command": name },
    icon(ICONS[name]),
    make("span", {}, label),
  );
}

/** @param {string} name */
export const iconButton = (name, label = translate(`action.${name}`)) =>
  roundButton(ICONS[name], label, { "data-command": name });

export function speedControl() {
  const attributes = { class: "speed", role: "group", "aria-label": translate("dock.speed") };
  return make("div", attributes, iconButton("slower"), make("span"), iconButton("faster"));
}

/** Brings up to date what changes while a dock is shown. @param {HTMLElement} dock */
export function refreshButtons(dock) {
  for (const button of dock.querySelectorAll("[data-command]:not([data-command=share], [data-command=more], [data-command=today])")) {
    // Not `disabled`, which would drop the keyboard's focus.
    const offered = view.actions.includes(button.getAttribute("data-command") ?? "");
    button.setAttribute("aria-disabled", String(!offered));
  }
  const times = view.speed / 100;
  const decimals = String(times).split(".")[1]?.length;
  const label = translate("badge.speed", { times: formatNumber(times, decimals) });
  dock.querySelector(".speed span")?.replaceChildren(label);
}
