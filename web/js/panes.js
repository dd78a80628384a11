// The lab and the source viewer each have three panes. This chooses the one that a narrow window shows.
import { byId } from "./dom.js";

const buttons = [...byId("panes").querySelectorAll("button")];

/** @param {string} name */
export function showPane(name) {
  document.body.dataset.pane = name;
  buttons.forEach((button) => button.setAttribute("aria-pressed", String(button.value === name)));
}

/** The same, unless it shows already. @param {string} name */
export const revealPane = (name) => byId(name).offsetParent || showPane(name);

buttons.forEach((button) => button.addEventListener("click", () => showPane(button.value)));
