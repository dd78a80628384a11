// Sharing a level as a link or a file. A link holds the whole level, so no server is involved.
import { fill, make } from "../dom.js";
import { translate } from "../i18n.js";
import { editorWasm, summaryOf } from "../levels/module.js";
import { button, buttonRow, remark } from "../panels/controls.js";
import { saveFile } from "../panels/file-buttons.js";
import { linkTo, publicAddress } from "../panels/links.js";
import { offer, pageButton } from "../panels/share.js";
import { openPanel } from "../panels/sheet.js";
import { nameOf } from "./level-store.js";
import { sketchText, solution } from "./sketch.js";

/** Shares the level that is open in the editor, which has a puzzle solved and marked meanwhile. */
export const shareLevel = () => openPanel("share_level");

/** @param {HTMLElement} body */
export function fillShareLevel(body) {
  const text = sketchText();
  const level = summaryOf(text);
  const fragment = () => editorWasm.read("write_link", text);
  const stem = level.name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "level";
  // A puzzle is not offered until the solver has answered, or it would go out without its marks.
  const isPuzzle = level.playable && level.kind === "puzzle";
  const isReady = !isPuzzle || Boolean(solution);
  const words = translate(`editor.${solution?.verdict ?? "searching"}`, { count: solution?.steps ?? 0 });
  const verdict = make("p", { id: "share-verdict", class: solution && "failed", role: "status" }, words);
  const hasLink = level.playable && isReady;
  const about = publicAddress() ? "editor.share_about" : "share.about_pages";
  fill(
    body,
    make("h3", {}, make("bdi", {}, nameOf(level))),
    isPuzzle && solution?.verdict !== "solved" && verdict,
    remark(level.playable ? about : "editor.share_unfinished"),
    hasLink && publicAddress() && offer("level", translate("editor.share_link"), linkTo(fragment())),
    isReady && buttonRow(
      hasLink && !publicAddress() && pageButton("seed", stem, fragment),
      button("save-level", "download", translate("editor.share_file"), () =>
        saveFile(stem, "level", text),
      ),
    ),
  );
}
