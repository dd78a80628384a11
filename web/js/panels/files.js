// Files to and from the player's own disk.
import { make } from "../dom.js";
import { call } from "../engine.js";
import { explain, translate } from "../i18n.js";
import { button } from "./controls.js";
import { report } from "./sheet.js";

/** @param {string} stem The date is added. @param {string} ending @param {BlobPart} content */
export function saveFile(stem, ending, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", {
    href,
    download: `${stem}-${new Date().toISOString().slice(0, "yyyy-mm-dd".length)}.${ending}`,
  }).click();
  addEventListener("pagehide", () => URL.revokeObjectURL(href));
}

/** @typedef {(bytes: Uint8Array) => import("../types.js").Refusal | null} Taker */

/** @param {File} file @param {Taker} take */
async function readFile(file, take) {
  // No more is read than the engine needs to see that a file is too large.
  const content = await file
    .slice(0, call("inbox_size"))
    .arrayBuffer()
    .catch(() => null);
  const refusal = content && take(new Uint8Array(content));
  if (refusal || !content) {
    const cause = refusal ? explain(refusal) : translate("files.unreadable");
    report(translate("files.refused", { name: file.name, cause }), true);
  }
}

/**
 * A button that opens a file, and reports it if `take` refuses it.
 * @param {string} id
 * @param {string} label
 * @param {Taker} take
 */
export function fileButton(id, label, take) {
  const chooser = make("input", { id: `${id}-file`, type: "file", hidden: "" });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) {
      await readFile(file, take);
      chooser.value = ""; // or choosing the same file again, once mended, would be no change
    }
  });
  return make(
    "span",
    { class: "file" },
    button(id, "upload", label, () => chooser.click()),
    chooser,
  );
}
