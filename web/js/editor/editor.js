// The editor's panel, and the ways between it and the board.
import { byId, fill, make } from "../dom.js";
import { ask, read } from "../engine.js";
import { on, view } from "../game.js";
import { explain, translate } from "../i18n.js";
import { editorWasm } from "../levels/module.js";
import { goToBoard } from "../levels/shipped.js";
import { button, buttonRow, remark } from "../panels/controls.js";
import { openPanel, refresh, report } from "../panels/sheet.js";
import { canvasPart, startCanvas } from "./canvas.js";
import { group } from "./fields.js";
import { findingsPart } from "./findings.js";
import { rulesPart } from "./rules.js";
import { shareLevel } from "./share.js";
import { freshName, keepOnce } from "./level-store.js";
import { openKept, openNew, setInUse, sketch, sketchText, startSketch } from "./sketch.js";
import { brushesPart, historyAndMirrors, onToolKey } from "./tools.js";

/** @typedef {() => import("./fields.js").Field} Part */

let updatePanel = () => {};

/** The name of the panel on show, if any. */
const panel = () => byId("sheet").hasAttribute("open") && byId("sheet").dataset.panel;

/** @param {string} text @param {boolean} isTrial It is not recorded, and leads back to the editor. */
export function playText(text, isTrial) {
  const refusal = ask("open_level_text", text, isTrial);
  if (refusal) {
    report(
      translate("editor.unplayable", { cause: explain({ ...refusal, line: 0, column: 0 }) }),
      true,
    );
  } else {
    goToBoard();
  }
}

const tryIt = () => playText(sketchText(), true);

/** @param {boolean} puzzle */
export function beginLevel(puzzle) {
  const key = puzzle ? "editor.new_puzzle_name" : "editor.new_level_name";
  openNew(
    freshName((number) => translate(key, { number })),
    puzzle,
  );
}

/** @param {HTMLElement} body */
export function fillEditor(body) {
  if (!sketch) {
    beginLevel(false);
  }
  const share = button("editor-share", "share", translate("panel.share"), shareLevel);
  const keys = make("p", { id: "sketch-keys", class: "muted" }, translate("editor.keys"));
  const saved = remark("editor.saves_itself");
  const trial = button("editor-try", "play", translate("editor.try"), tryIt);
  trial.className = "primary";
  const parts = [
    canvasPart(),
    group(
      "div",
      { class: "side" },
      brushesPart(),
      findingsPart(),
      rulesPart(),
      buttonRow(share),
      saved,
      keys,
    ),
    group("footer", {}, ...historyAndMirrors(), trial),
  ];
  fill(body, ...parts.map(({ element }) => element));
  updatePanel = () => parts.forEach(({ update }) => update());
  updatePanel();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (panel() === "editor" && event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    byId("editor-try").focus(); // a number that is being typed counts
    tryIt();
  } else if (panel() === "editor") {
    onToolKey(event);
  }
}

/** A friend's level joins My levels. */
function editLevelOnBoard() {
  editorWasm.call("take_in", read("level_text"));
  const text = editorWasm.read("taken_text");
  openKept({ id: keepOnce(text), text });
  openPanel("editor");
}

export function startEditor() {
  startCanvas();
  startSketch();
  addEventListener("keydown", onKey);
  on("sketch", () =>
    panel() === "share_level" ? refresh() : panel() === "editor" && updatePanel(),
  );
  on("edit", editLevelOnBoard);
  const followUse = () =>
    setInUse(panel() ? /editor|share_level/.test(String(panel())) : view.source === "trial");
  on("controls", followUse);
  on("state", followUse);
}
