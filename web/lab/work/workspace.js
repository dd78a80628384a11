// The code that is open: its editor, its saving, and what clang said of it.
import { byId, fill, make } from "../../js/dom.js";
import { isolate, onLanguage } from "../../js/i18n.js";
import { revealPane } from "../../js/panes.js";
import { button, explainFault, words } from "../common/words.js";
import { problemsIn } from "../compiler/compiler.js";
import { Editor } from "../editor/editor.js";
import { fileOf } from "../common/catalogue.js";
import { DraftStore } from "./owner.js";

/**
 * What an address opens.
 * @typedef {object} Worksheet
 * @property {import("../common/catalogue.js").Subject} subject
 * @property {() => string} title
 * @property {() => string[]} texts Paragraphs, with `code` marked.
 * @property {() => (Node | false)[]} extras What follows them.
 * @property {string} text Unless there is a draft.
 * @property {string} [starter] A teacher's, which a reset brings back.
 * @property {() => boolean} [needsOpening] Whether word of a teacher's starter has come since, and nothing is typed yet.
 * @property {boolean} [isShared] Its text came in a link, and is what a reset brings back.
 * @property {string} [draftId] Where its changes are kept. With none, it cannot be changed.
 * @property {boolean} [isForProjector] It has no code of its own.
 */

/** Where a student is likely to start. */
const FIRST_STOP = /Your code goes here|\.first_ms =|FRUITS =/;

export const workspace = {
  editor: new Editor(byId("editor"), save),
  drafts: new DraftStore(followServer),
  /** @type {Worksheet} */
  sheet: /** @type {any} */ (null),
  /** The subject's text as the project has it. */
  original: "",
};

let isStored = true;
let isComparing = false;
let isFollowing = false;
let afterSync = () => {};

/** @param {() => void} listener Called when the account's drafts and ticks may have changed. */
export const onSync = (listener) => void (afterSync = listener);

export const textAfterReset = () => (workspace.sheet.isShared ? workspace.sheet.text : workspace.original);

/** The key of the words that say where the open code is kept. */
function whereSaved() {
  const { sheet: { draftId, isShared }, drafts: { sync } } = workspace;
  if (!draftId) {
    return "read_only";
  }
  if (sync && !isShared && !sync.isUnsent(draftId)) {
    return "saved_in_account";
  }
  if (!isStored) {
    return "unsaved";
  }
  if (!sync) {
    return "saved";
  }
  return sync.hasFailed && !isShared ? "unsent" : "saved_for";
}

/** @param {string} id Of another version of the open draft. */
function offerVersion(id) {
  const { drafts, editor } = workspace;
  const swap = () => {
    const other = drafts.draft(id) ?? "";
    drafts.keepDraft(id, editor.text);
    editor.replace(other);
  };
  const drop = () => {
    drafts.keepDraft(id, "");
    showState();
  };
  return make("span", { class: "version" }, words("version.kept"), button("swap", "version.swap", swap), button("drop", "version.drop", drop));
}

function showState() {
  const { sheet, drafts, editor } = workspace;
  const name = isolate(drafts.account?.name ?? "");
  const where = whereSaved();
  const [version] = sheet.draftId ? drafts.versionsOf(sheet.draftId) : [];
  fill(byId("saved"), words(where, { name }), !!version && offerVersion(version));
  byId("saved").className = version || where === "unsaved" || where === "unsent" ? "warning" : "muted";
  byId("compare").setAttribute("aria-pressed", String(isComparing));
  byId("reset").toggleAttribute("disabled", !sheet.draftId || editor.text === textAfterReset());
  ["undo", "open"].forEach((id) => byId(id).toggleAttribute("disabled", !sheet.draftId));
}

function save() {
  const { sheet, drafts, editor } = workspace;
  // Writing back what another tab has typed could undo its next key.
  if (sheet.draftId && !isFollowing) {
    isStored = drafts.keepDraft(sheet.draftId, editor.text);
  }
  showState();
}

/** @param {Worksheet} sheet */
const draftOf = ({ draftId }) => (draftId ? workspace.drafts.draft(draftId) : undefined);

/** @param {Worksheet} sheet @param {string} original */
export function openSheet(sheet, original) {
  // A step has no file of its own: it starts from the step before.
  Object.assign(workspace, { sheet, original: sheet.starter || (sheet.subject.kind === "program" ? sheet.text : original) });
  const text = draftOf(sheet) ?? sheet.text;
  workspace.editor.open(fileOf(sheet.subject), text, !sheet.draftId);
  const line = text.split("\n").findIndex((each) => FIRST_STOP.test(each)) + 1;
  workspace.editor.goTo(line, line > 0 ? Infinity : 1, false);
  fill(byId("file-name"), fileOf(sheet.subject));
  isComparing = false;
  showLog("");
  showState();
}

/** Takes over what another tab has typed, so that neither writes over the other. */
export function followOtherTab() {
  const draft = draftOf(workspace.sheet);
  if (draft !== undefined && draft !== workspace.editor.text) {
    isFollowing = true;
    workspace.editor.replace(draft);
    isFollowing = false;
  }
}

function followServer() {
  if (workspace.sheet) {
    followOtherTab();
    showState();
    afterSync();
  }
}

/** When someone else has signed in, the code on the screen goes at once. */
export function followAccount() {
  if (!workspace.drafts.isOwners) {
    workspace.drafts = new DraftStore(followServer);
    workspace.editor.open("", "", true);
    fill(byId("log"));
    if (workspace.sheet) {
      // The server may be slow to give their sheet, and till then nothing may be saved over their code.
      workspace.sheet = { ...workspace.sheet, draftId: undefined };
      showState();
    }
  }
}

export function toggleComparison() {
  isComparing = !isComparing;
  workspace.editor.compareWith(isComparing ? workspace.original : null);
  showState();
}

/** @param {number} line @param {number} column */
export function goToLine(line, column) {
  revealPane("code");
  workspace.editor.goTo(line, column);
}

/** Marks the line at which a run was stopped, if that is known. @param {import("../common/remote.js").Fault} fault */
export function markFault({ line, ...cause }) {
  if (line) {
    workspace.editor.mark([{ line, column: 1, severity: "error", message: explainFault(cause) }]);
    workspace.editor.goTo(line, 1, false);
  }
}

/** Shows clang's own words, and marks their lines. Returns the problems. @param {string} log */
export function showLog(log) {
  const file = fileOf(workspace.sheet.subject);
  const lines = (log.match(/.+\n?|\n/g) ?? []).map((text) => {
    const [problem] = problemsIn(text, file);
    const onclick = () => goToLine(problem.line, problem.column);
    return problem ? make("button", { class: problem.severity, onclick }, text.trimEnd()) : text;
  });
  fill(byId("log"), ...lines);
  const problems = problemsIn(log, file);
  workspace.editor.mark(problems);
  return problems;
}

onLanguage(() => workspace.sheet && showState());
addEventListener("beforeunload", (event) => {
  workspace.drafts.sync?.send();
  if (workspace.sheet && whereSaved() === "unsaved") {
    event.preventDefault();
  }
});
["online", "focus"].forEach((type) => addEventListener(type, () => workspace.drafts.sync?.exchange()));
document.addEventListener("visibilitychange", () => workspace.drafts.sync?.[document.hidden ? "send" : "exchange"]());
