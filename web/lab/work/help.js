// What helps with an exercise: its hint, a model to start from, and the files for a terminal.
import { zipSync } from "fflate";

import { make } from "../../js/dom.js";
import { download } from "../../js/files.js";
import { STEPS } from "../common/catalogue.js";
import { button, markCode, say, words } from "../common/words.js";
import { loadSources, modelBefore, stepsBefore } from "./starts.js";
import { replaceText } from "./tools.js";
import { workspace } from "./workspace.js";

const TERMINAL_FILES = ["src/lab/kit/snake.h", "src/lab/kit/watch.h", "src/lab/terminal/terminal.c"];

/** @param {import("../common/catalogue.js").Subject} subject */
async function startFromModel(subject) {
  const { sheet } = workspace;
  const model = await modelBefore(subject);
  if (sheet === workspace.sheet && model) {
    replaceText(model, "was_modelled");
  } else if (!model) {
    say(() => words("no_model"), "bad");
  }
}

async function downloadForTerminal() {
  const sources = await loadSources();
  const files = [["snake.c", workspace.editor.text], ...TERMINAL_FILES.map((path) => [path.replace(/.*\//, ""), sources[path]])];
  const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [`snake/${name}`, new TextEncoder().encode(text)])));
  download("snake.zip", /** @type {Uint8Array<ArrayBuffer>} */ (zip));
  say(() => words("for_terminal_how", { command: "\u2066cc *.c -o snake && ./snake\u2069" }));
}

/** @param {import("../common/catalogue.js").Subject} subject */
export const helpOf = (subject) => [
  make("details", {}, make("summary", {}, words("hint")), markCode(words(`exercise.${subject.exercise}.hint`))),
  stepsBefore(subject).length > 0 && button("model", "from_model", () => startFromModel(subject)),
  subject.exercise === STEPS.at(-1)?.exercise && button("for-terminal", "for_terminal", downloadForTerminal),
];
