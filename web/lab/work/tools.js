// The buttons above the editor.
import { copyFrom } from "../../js/clipboard.js";
import { byId } from "../../js/dom.js";
import { download, fileChooser } from "../../js/files.js";
import { say, words } from "../common/words.js";
import { OWN_BOT, fileOf } from "../common/catalogue.js";
import { workspace, textAfterReset, toggleComparison } from "./workspace.js";
import { tell } from "./jobs.js";
import { packCode, readFile } from "./transfer.js";

const link = /** @type {HTMLInputElement} */ (byId("link"));

/** @param {string} text @param {string} key Words that tell how to have the old text back. */
export function replaceText(text, key) {
  workspace.editor.replace(text);
  say(() => words(key));
}

/** The link is shown too, since over plain HTTP a page may not copy. */
async function share() {
  const { id, exercise, replaces } = workspace.sheet.subject;
  const place = exercise || replaces ? id : OWN_BOT.id; // an assignment is its class's alone
  link.value = new URL(`./#${place}&code=${await packCode(workspace.editor.text)}`, location.href).href;
  link.hidden = false;
  link.focus();
  const copied = await copyFrom(link);
  say(() => words(copied ? "copied" : "copy"));
}

/** @param {(name: string, text: string) => Promise<void>} openPlaceOf Goes to where such a file belongs. */
export function startTools(openPlaceOf) {
  /** @param {File} file */
  async function openFile(file) {
    const text = await readFile(file);
    await openPlaceOf(file.name, text);
    replaceText(text, "was_opened");
  }
  const chooser = fileChooser("open-file", (file) => openFile(file).catch(tell));
  byId("open").after(chooser);

  const actions = {
    undo: () => workspace.editor.undo(),
    compare: toggleComparison,
    reset: () => replaceText(textAfterReset(), "was_reset"),
    download: () => download(fileOf(workspace.sheet.subject), workspace.editor.text),
    open: () => chooser.click(),
    share: () => share().catch(tell),
  };
  Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
  byId("editor").addEventListener("focusin", () => (link.hidden = true));
}
