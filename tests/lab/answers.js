// The model answers, which the site does not carry.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT, temporaryFolder } from "../support/ouro.js";

export const answer = (name) => readFileSync(join(ROOT, `teaching/answers/${name}.c`), "utf8");

/** What `make site` puts at api/models. */
export function modelsFile() {
  const site = temporaryFolder();
  execFileSync("node", ["tools/lab/models.js", site], { cwd: ROOT });
  return readFileSync(join(site, "api/models"));
}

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
