// The model answers, which the site does not carry.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "../support/ouro.js";

export const answer = (name) => readFileSync(join(ROOT, `teaching/answers/${name}.c`), "utf8");

/** The text with each piece replaced by the next. A piece that is not there is an error. */
export function edited(text, ...edits) {
  for (let at = 0; at < edits.length; at += 2) {
    const changed = text.replace(edits[at], edits[at + 1]);
    if (changed === text) {
      throw new Error(`no ${edits[at]} to replace`);
    }
    text = changed;
  }
  return text;
}
