// Sharing a level as a link or a file. A link holds the whole level, so no server is involved.
import { fill, make } from "../dom.js";
import { translate } from "../i18n.js";
import { editorWasm, summaryOf } from "../levels/module.js";
import { button, buttonRow, remark } from "../panels/controls.js";
import { saveFile } from "../panels/file-buttons.js";
import { offer } from "../panels/share.js";
import { openPanel } from "../panels/sheet.js";
import { nameOf } from "./level-store.js";

/** A puzzle may get its marks while the panel is open. */
let textToShare = () => "";

/** @param {() => string} text */
export function shareLevel(text) {
  textToShare = text;
  return openPanel("share_level");
}

/** @param {HTMLElement} body */
export function fillShareLevel(body) {
  const text = textToShare();
  const level = summaryOf(text);
  const link = `${location.href.split(/[?#]/)[0]}#${editorWasm.read("write_link", text)}`;
  const stem = level.name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "level";
  fill(
    body,
    make("h3", {}, make("bdi", {}, nameOf(level))),
    remark(level.playable ? "editor.share_about" : "editor.share_unfinished"),
    level.playable && offer("level", translate("editor.share_link"), link),
    buttonRow(
      button("save-level", "download", translate("editor.share_file"), () =>
        saveFile(stem, "level", text),
      ),
    ),
  );
}
