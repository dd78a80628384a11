// Messages about things that went wrong. They stay, beside the board, until they are dismissed.
import { byId, fill, icon, make } from "./dom.js";
import { translate } from "./i18n.js";

export const CLOSE_ICON = "m7 7 10 10M17 7 7 17";

/** @type {Set<string>} */
const showing = new Set();

function dismiss() {
  showing.clear();
  fill(byId("warnings"));
}

/** @param {Parameters<typeof translate>} words */
export function warn(...words) {
  showing.add(translate(...words));
  const close = make("button", {
    class: "round",
    "aria-label": translate("page.close"),
    onclick: dismiss,
  });
  close.append(icon(CLOSE_ICON));
  fill(byId("warnings"), make("p", {}, [...showing].join(" ")), close);
}
