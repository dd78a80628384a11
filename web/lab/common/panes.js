// Chooses what a window too narrow for the task, the code and the game shows.
import { byId } from "../../js/dom.js";

const buttons = [...byId("panes").querySelectorAll("button")];

/** @param {string} name */
export function showPane(name) {
  document.body.dataset.pane = name;
  buttons.forEach((button) => button.setAttribute("aria-pressed", String(button.value === name)));
}

/** The same, unless it shows already. @param {"task" | "code" | "game"} name */
export const revealPane = (name) => byId(name).offsetParent || showPane(name);

buttons.forEach((button) => button.addEventListener("click", () => showPane(button.value)));
