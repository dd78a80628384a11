// A text that is pasted, or read from a file.
import { Refusal } from "../course/api.js";
import { fill, make } from "../js/dom.js";
import { decodeText, fileChooser } from "../js/files.js";
import { act, button, labelled, select } from "./controls.js";
import { say } from "./words.js";
import { sheetsOf } from "./workbook.js";

const MAX_BYTES = 400 * 1024; // as JSON it must fit in a request
const MAX_WORKBOOK_BYTES = 5 * 1024 * 1024;

/** Excel's "Unicode text" is UTF-16. A guess at any other encoding could garble names unseen. @param {File} file */
async function readText(file) {
  if (file.size > MAX_BYTES) {
    throw new Refusal("too_large");
  }
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (!text.includes("\0")) {
      return text;
    }
  } catch {
    // It is refused below.
  }
  throw new Refusal("not_text");
}

/** @param {File} file @returns {Promise<{name: string, text: string}[]>} */
async function readSheets(file) {
  if (!/\.xls[xm]$/i.test(file.name)) {
    return [{ name: "", text: await readText(file) }];
  }
  if (file.size > MAX_WORKBOOK_BYTES) {
    throw new Refusal("too_large");
  }
  return sheetsOf(file).catch(() => Promise.reject(new Refusal("not_text")));
}

/** The area reports a file's text as it does typing: by an "input" event. @param {string} name */
export function textOrFile(name) {
  const area = make("textarea", { name, rows: "6", required: "", dir: "auto", wrap: "off", spellcheck: "false" });
  const sheetChoice = make("div", { class: "rows" });

  function show(text = "") {
    area.value = text;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {File} file */
  async function open(file) {
    const sheets = await readSheets(file);
    const choice = select("", sheets.map((sheet, index) => [String(index), sheet.name]));
    choice.addEventListener("change", () => show(sheets[choice.selectedIndex].text));
    fill(sheetChoice, sheets.length > 1 && labelled(say("field.sheet"), choice));
    show(sheets[0]?.text);
  }

  const chooser = fileChooser(false, (file) => act(() => open(file)));
  const parts = [labelled(say(`field.${name}`), area), button("open_file", () => chooser.click()), chooser, sheetChoice];
  return { area, parts };
}
