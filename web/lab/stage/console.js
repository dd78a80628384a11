// What a student's code prints. Only the latest part is kept, so a chatty bot cannot fill the page.
import { byId } from "../../js/dom.js";

const MOST_CHARACTERS = 10_000;

const element = byId("console");

/** @param {string} text */
export function print(text) {
  if (text) {
    element.textContent = (element.textContent + text).slice(-MOST_CHARACTERS);
    element.scrollTop = element.scrollHeight;
  }
}

export const clearConsole = () => element.replaceChildren();
