// Where a file that is opened belongs, so that it compiles, and replaces no code of another kind.
import { EXERCISES, OWN_BOT, STEPS, fileOf } from "../common/catalogue.js";

/** @typedef {import("../common/catalogue.js").Subject} Subject */

/**
 * The open subject, if that will do. What the file defines counts for more than its name.
 * @param {string} name
 * @param {string} text
 * @param {Subject} open
 * @param {Subject[]} files The game's own.
 */
export function placeOfFile(name, text, open, files) {
  const stem = name.replace(/( ?\(\d+\))?\.c(\.txt)?$/i, "").toLowerCase(); // as a browser names a second download
  const named = (/** @type {Subject[]} */ subjects) => subjects.find((each) => fileOf(each) === `${stem}.c`);
  if (/#\s*include\s*["<]bot\.h/.test(text)) {
    return open.kind === "bot" ? open : (named(EXERCISES.filter(({ kind }) => kind === "bot")) ?? OWN_BOT);
  }
  if (/#\s*include\s*["<]snake\.h/.test(text)) {
    return open.kind === "program" ? open : STEPS[STEPS.length - 1];
  }
  const all = [open, ...files, ...EXERCISES];
  const rule = text.match(/\bOuro(?:Mode\s+ouro|Twist\s+ouro_twist)_(\w+)\s*=/)?.[1];
  const fitting = all.filter(({ replaces }) => replaces?.endsWith(`/${rule}.c`));
  return named(fitting) ?? fitting[0] ?? named(all) ?? open;
}
