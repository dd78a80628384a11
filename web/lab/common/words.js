// The lab's words on the page.
import { byId, fill, make } from "../../js/dom.js";
import { translate } from "../../js/i18n.js";

/** @typedef {Record<string, string | number>} Values */

/** @param {string} key @param {Values} [values] */
export const words = (key, values) => translate(`lab.${key}`, values);

export { explainFault } from "./reasons.js";

/** @param {string} id @param {string} key @param {() => unknown} onclick */
export const button = (id, key, onclick, primary = false) =>
  make("button", { id, onclick, class: primary && "primary" }, words(key));

/** @type {() => string} */
let wording = () => "";

/**
 * The one line that tells what is going on. It is a function, to be said again in another language.
 * @param {() => string} word
 * @param {"" | "busy" | "good" | "bad"} tone
 */
export function say(word, tone = "") {
  wording = word;
  document.body.dataset.tone = tone;
  sayAgain();
}

export function sayAgain() {
  const line = byId("status");
  if (line.textContent !== wording()) {
    fill(line, wording());
  }
}

/** Its words are kept whole, or a line would break inside "->". @param {string} text */
const codeOf = (text) =>
  make("code", { dir: "ltr" }, ...text.split(/( )/).map((word) => (word === " " ? word : make("span", {}, word))));

/** A paragraph in which `code` is marked. @param {string} text */
export const markCode = (text) =>
  make(
    "p",
    {},
    ...text.split("`").map((piece, index) => (index % 2 ? codeOf(piece) : piece)),
  );
