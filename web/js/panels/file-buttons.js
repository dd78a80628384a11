// A panel's buttons for saving a file and for opening one.
import { make } from "../dom.js";
import { call } from "../engine.js";
import { download, fileChooser, today } from "../files.js";
import { explain, translate } from "../i18n.js";
import { button } from "./controls.js";
import { report } from "./sheet.js";

/** @param {string} stem The date is added. @param {string} ending @param {BlobPart} content */
export const saveFile = (stem, ending, content) => download(`${stem}-${today()}.${ending}`, content);

/** @typedef {import("../types.js").Refusal | null} Outcome */
/** @typedef {(bytes: Uint8Array, file: File) => Outcome | Promise<Outcome>} Taker */

/** @param {File} file @param {Taker} take */
async function readFile(file, take) {
  // No more is read than the engine needs to see that a file is too large.
  const content = await file
    .slice(0, call("inbox_size"))
    .arrayBuffer()
    .catch(() => null);
  const refusal = content && (await take(new Uint8Array(content), file));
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
  const chooser = fileChooser(`${id}-file`, (file) => readFile(file, take));
  return make("span", { class: "file" }, button(id, "upload", label, () => chooser.click()), chooser);
}
