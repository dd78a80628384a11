// The card that lists what was removed lately, to bring it back or erase it for good.
import { formatTime } from "../course/words.js";
import { make } from "../js/dom.js";
import { today } from "../js/files.js";
import { isolate } from "../js/i18n.js";
import { button, card, confirm, row, written } from "./controls.js";
import { download, post } from "./server.js";
import { say } from "./words.js";

/** @typedef {{id: number, kind: string, name: string, class: number | null, class_name: string | null, until_ms: number}} Removal */

/** @param {Removal} removal @param {() => Promise<void>} refresh */
function drawRemoval({ id, kind, name, class_name, until_ms }, refresh) {
  const send = (/** @type {string} */ route) => post(`teach/${route}`, { removal: id }).then(refresh);
  const facts = [say(`removed.${kind}`, { name: isolate(class_name ?? "") }), say("removed.until", { time: formatTime(until_ms) })];
  return make(
    "li",
    {},
    make("div", {}, make("b", {}, written(name)), make("small", {}, facts.join(" · "))),
    row(
      button("removed.undo", () => send("undo")),
      !!class_name && button("grades.title", () => download("teach/export-removed", { removal: id }, `${class_name}-all-${today()}.csv`)),
      button("removed.erase", () => confirm("removed.erase", { name: isolate(name) }, () => send("erase")), "danger"),
    ),
  );
}

/** @param {Removal[]} removals @param {() => Promise<void>} refresh */
export const removedCard = (removals, refresh) =>
  removals.length > 0 && card("removed.title", make("ul", { class: "list" }, ...removals.map((each) => drawRemoval(each, refresh))));
