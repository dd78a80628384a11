// Messages beside the board. One about something that went wrong stays until it is dismissed.
import { CLOSE_ICON, byId, fill, make, roundButton } from "./dom.js";
import { on, view } from "./game.js";
import { translate } from "./i18n.js";

/** @type {Set<string>} */
const showing = new Set();

function show() {
  const onclick = () => {
    showing.clear();
    show();
  };
  const close = roundButton(CLOSE_ICON, translate("page.close"), { onclick });
  fill(byId("warnings"), ...(showing.size > 0 ? [make("p", {}, [...showing].join(" ")), close] : []));
  byId("game").classList.toggle("warned", showing.size > 0);
}

/** @param {Parameters<typeof translate>} words */
export function warn(...words) {
  showing.add(translate(...words));
  show();
}

/** Takes back a warning that is no longer true. @param {string} key */
export function withdraw(key) {
  if (showing.delete(translate(key))) {
    show();
  }
}

/** A message that goes when the next game is laid out. @param {string} key */
export function advise(key) {
  warn(key);
  on("state", () => view.state === "ready" && withdraw(key));
}
