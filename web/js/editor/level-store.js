// "My levels" as they are stored. See src/play/records/level_store.h.
import { ask, call } from "../engine.js";
import { update } from "../game.js";
import { translate } from "../i18n.js";
import { summaryOf } from "../levels/module.js";

/** @typedef {{id: number, changedAt: number, text: string}} Kept */

/** The latest first. @returns {Kept[]} */
export const keptLevels = () =>
  ask("stored_levels").levels.sort(
    (/** @type {Kept} */ a, /** @type {Kept} */ b) => b.changedAt - a.changedAt,
  );

/** Gives its id, or 0 if there is no room. @param {string} text @param {number} id 0 for a new one. */
export function keep(text, id) {
  const kept = call("keep_level", text, id) >>> 0;
  update();
  return kept;
}

/** The same for a level that may be there already. @param {string} text */
export const keepOnce = (text) =>
  keptLevels().find((level) => level.text === text)?.id ?? keep(text, 0);

/** @param {number} id */
export function discard(id) {
  call("delete_level", id);
  update();
}

/** @param {import("../levels/module.js").Summary} level */
export const nameOf = ({ name }) => name || translate("editor.unnamed");

/** The first name that no level has. @param {(number: number) => string} numbered */
export function freshName(numbered) {
  const taken = new Set(keptLevels().map(({ text }) => summaryOf(text).name));
  let number = 1;
  while (taken.has(numbered(number))) {
    number++;
  }
  return numbered(number);
}
