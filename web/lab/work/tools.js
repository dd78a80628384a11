// The buttons above the editor.
import { byId, make } from "../../js/dom.js";
import { attempt } from "../../js/optional.js";
import { say, words } from "../common/words.js";
import { OWN_BOT, fileOf } from "./catalogue.js";
import { desk, textAfterReset, toggleComparison } from "./desk.js";
import { tell } from "./jobs.js";
import { packCode, readFile } from "./transfer.js";

const chooser = /** @type {HTMLInputElement} */ (byId("open-file"));
const link = /** @type {HTMLInputElement} */ (byId("link"));

/** @param {string} text @param {string} key Words that tell how to have the old text back. */
export function replaceText(text, key) {
  desk.editor.replace(text);
  say(() => words(key));
}

function download() {
  const href = URL.createObjectURL(new Blob([desk.editor.text], { type: "application/octet-stream" }));
  make("a", { href, download: fileOf(desk.sheet.subject) }).click();
  addEventListener("pagehide", () => URL.revokeObjectURL(href));
}

/** The link is shown too, since over plain HTTP a page may not copy. */
async function share() {
  const { id, exercise, replaces } = desk.sheet.subject;
  const place = exercise || replaces ? id : OWN_BOT.id; // an assignment is its class's alone
  link.value = new URL(`./#${place}&code=${await packCode(desk.editor.text)}`, location.href).href;
  link.hidden = false;
  link.focus();
  link.select();
  const copied = await attempt(() => navigator.clipboard.writeText(link.value).then(() => true));
  say(() => words(copied ? "copied" : "copy"));
}

/** @param {(name: string, text: string) => Promise<void>} openPlaceOf Goes to where such a file belongs. */
export function startTools(openPlaceOf) {
  const actions = {
    undo: () => desk.editor.undo(),
    compare: toggleComparison,
    reset: () => replaceText(textAfterReset(), "was_reset"),
    download,
    open: () => chooser.click(),
    share: () => share().catch(tell),
  };
  Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
  byId("editor").addEventListener("focusin", () => (link.hidden = true));

  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    try {
      const text = await readFile(file);
      await openPlaceOf(file.name, text);
      replaceText(text, "was_opened");
    } catch (error) {
      tell(error);
    }
    chooser.value = ""; // or choosing the same file again would be no change
  });
}
