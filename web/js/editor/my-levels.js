// "My levels": those that the player has drawn or taken in.
import { byId, fill, make, roundButton } from "../dom.js";
import { explain, isolate, leftToRight, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { editorWasm, pictureOf, summaryOf } from "../levels/module.js";
import { shippedText } from "../levels/shipped.js";
import { button, buttonRow } from "../panels/controls.js";
import { fileButton } from "../panels/file-buttons.js";
import { openPanel, refresh, report } from "../panels/sheet.js";
import { beginLevel, playText } from "./editor.js";
import { shareLevel } from "./share.js";
import { discard, keep, keepOnce, keptLevels, nameOf } from "./level-store.js";
import { openKept, saveUnsaved } from "./sketch.js";

/** @typedef {import("./level-store.js").Kept} Kept */

/** Those deleted in this visit, the latest last. @type {Kept[]} */
const deleted = [];
/** It outlasts a redrawing of the panel. */
let pasted = "";

/** @param {string} key @param {string} text @param {number} id 0 if there was no room. */
function tellOf(key, text, id) {
  refresh();
  const name = isolate(nameOf(summaryOf(text)));
  report(translate(id ? key : "editor.no_room", { name }), !id);
}

/** @param {string | Uint8Array} source @returns {import("../types.js").Refusal | null} */
function takeIn(source) {
  const refusal = editorWasm.ask("take_in", source);
  if (!refusal) {
    const text = editorWasm.read("taken_text");
    pasted = "";
    tellOf("editor.added", text, keepOnce(text));
  }
  return refusal;
}

/** @param {Kept} level */
function remove(level) {
  discard(level.id);
  deleted.push(level);
  saveUnsaved();
  tellOf("editor.deleted", level.text, level.id);
  byId("restore-level").focus();
}

function restore() {
  const { id, text } = deleted[deleted.length - 1];
  const kept = keep(text, id);
  if (kept) {
    deleted.pop();
  }
  tellOf("editor.added", text, kept);
}

/** @param {Kept} kept */
function item(kept) {
  const level = summaryOf(kept.text);
  /** @param {string} shape @param {string} label @param {() => unknown} onclick */
  const action = (shape, label, onclick) =>
    roundButton(ICONS[shape], label, { id: `${shape}-${kept.id}`, "aria-describedby": `name-${kept.id}`, onclick });
  const edit = () => {
    openKept(kept);
    openPanel("editor");
  };
  const details = [
    translate(`editor.kind.${level.kind}`),
    leftToRight(`${level.width}×${level.height}`),
    !level.playable && translate("editor.unfinished"),
    level.kind === "puzzle" &&
      level.threeStars > 0 &&
      translate("levels.minimum", { count: level.threeStars }),
  ];
  return make(
    "li",
    {},
    make("span", { class: "plate" }, pictureOf(kept.text)),
    make(
      "div",
      {},
      make("strong", { id: `name-${kept.id}` }, make("bdi", {}, nameOf(level))),
      make("small", {}, details.filter(Boolean).join(" · ")),
    ),
    make(
      "div",
      { class: "actions" },
      action("play", translate("modes.play"), () => playText(kept.text, false)),
      action("edit", translate("levels.do.edit"), edit),
      action("copy", translate("editor.copy"), () =>
        tellOf("editor.copied", kept.text, keep(kept.text, 0)),
      ),
      action("share", translate("panel.share"), () => {
        openKept(kept);
        shareLevel();
      }),
      action("delete", translate("editor.delete"), () => remove(kept)),
    ),
  );
}

function pasteBox() {
  const field = make("textarea", {
    id: "paste-level",
    rows: 3,
    dir: "ltr",
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  field.value = pasted;
  field.addEventListener("input", () => (pasted = field.value));
  const add = () => {
    const refusal = takeIn(shippedText(field.value) ?? field.value);
    if (refusal) {
      report(translate("editor.not_a_level", { cause: explain(refusal) }), true);
    }
  };
  return [
    make("h3", {}, make("label", { for: "paste-level" }, translate("editor.paste"))),
    field,
    buttonRow(
      button("add-level", "add", translate("editor.add"), add),
      fileButton("open-level", translate("editor.open_file"), takeIn),
    ),
  ];
}

/** @param {"level" | "puzzle"} kind */
const newButton = (kind) =>
  button(`new-${kind}`, "add", translate(`editor.new_${kind}`), () => {
    beginLevel(kind === "puzzle");
    openPanel("editor");
  });

/** @param {HTMLElement} body */
export function fillMyLevels(body) {
  const levels = keptLevels();
  fill(
    body,
    buttonRow(
      newButton("level"),
      newButton("puzzle"),
      deleted.length > 0 && button("restore-level", "undo", translate("editor.restore"), restore),
    ),
    levels.length > 0
      ? make("ul", { class: "my-levels" }, ...levels.map(item))
      : make("p", { class: "empty" }, translate("editor.none")),
    ...pasteBox(),
  );
}
