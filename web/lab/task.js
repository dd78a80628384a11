// The list of what can be opened, and the pane that tells what to do with it.
import { byId, fill, make } from "../js/dom.js";
import { hasWords, translate } from "../js/i18n.js";
import { markCode, words } from "./common/words.js";
import { titleOf } from "./worksheets.js";
import { EXERCISES, OWN_BOT, STEPS, headerOf, lineupsOf } from "./common/catalogue.js";
import { workspace } from "./work/workspace.js";

/** @typedef {import("./common/catalogue.js").Subject} Subject */

const picker = /** @type {HTMLSelectElement} */ (byId("picker"));
const lineup = /** @type {HTMLSelectElement} */ (byId("lineup"));

/** @param {Subject[]} files */
function showPicker(files) {
  const { sheet, drafts } = workspace;
  const option = (/** @type {Subject} */ subject) =>
    make("option", { value: subject.id }, titleOf(subject) + (drafts.hasPassed(subject.id) ? " ✓" : ""));
  const group = (/** @type {string} */ key, /** @type {Subject[]} */ subjects) =>
    make("optgroup", { label: words(key) }, ...subjects.map(option));
  const isListed = [...EXERCISES, OWN_BOT, ...files].some(({ id }) => id === sheet.draftId);
  const isTwist = (/** @type {Subject} */ { path }) => path.includes("/twists/");
  fill(
    picker,
    !isListed && make("option", { value: "" }, sheet.title()),
    group("steps", STEPS),
    group("exercises", EXERCISES.slice(STEPS.length)),
    option(OWN_BOT),
    group(
      "modes",
      files.filter((file) => !isTwist(file)),
    ),
    group("twists", files.filter(isTwist)),
  );
  picker.value = isListed ? sheet.subject.id : "";
}

function showLineups() {
  const names = Object.keys(lineupsOf(workspace.sheet.subject));
  const chosen = lineup.value;
  fill(
    lineup,
    ...names.map((name) =>
      make("option", { value: name }, translate([`lab.lineup.${name}`, `mode.${name}`].find(hasWords) ?? "")),
    ),
  );
  lineup.value = names.includes(chosen) ? chosen : names[0];
  lineup.hidden = names.length === 1;
}

/** What changes as the student works, and so has no details to fold up. @param {Subject[]} files */
export function showProgress(files) {
  showPicker(files);
  const focused = byId("extras").contains(document.activeElement) && document.activeElement?.id;
  const isHintOpen = byId("extras").querySelector("details[open]") !== null;
  fill(byId("extras"), ...workspace.sheet.extras());
  byId("extras").querySelector("details")?.toggleAttribute("open", isHintOpen);
  if (focused) {
    byId(focused)?.focus();
  }
}

/** @param {Subject[]} files @param {Record<string, string>} sources */
export function showTask(files, sources) {
  const { sheet } = workspace;
  const { picture } = sheet.subject;
  const header = headerOf(sheet.subject);
  fill(byId("task-title"), sheet.title());
  fill(byId("task-text"), ...sheet.texts().map(markCode), !!picture && make("pre", { dir: "ltr" }, picture.join("\n")));
  fill(byId("header-name"), header.replace(/.*\//, ""));
  fill(byId("header-text"), [header, "src/lab/kit/watch.h"].map((path) => sources[path].replace(/#ifndef WATCH_H[^]*/, "")).join("\n"));
  fill(byId("extras"));
  byId("score").hidden = sheet.subject.kind !== "bot";
  showLineups();
  showProgress(files);
}
