// The help panel: the guide of help.js, with a way to the list of all keys.
import { make } from "../dom.js";
import { translate } from "../i18n.js";
import { button } from "./controls.js";
import { fillHelp } from "./help.js";
import { goTo } from "./sheet.js";

/** @param {HTMLElement} body */
export function fillHowToPlay(body) {
  fillHelp(body, translate);
  const allKeys = button("to-keys", "keys", translate("panel.keys"), () => goTo("keys"));
  body.querySelector("section + section")?.append(make("div", { class: "buttons" }, allKeys));
}
