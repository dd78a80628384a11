// A text that is pasted, or read from a file.
import { Refusal } from "../course/api.js";
import { make } from "../js/dom.js";
import { decodeText, fileChooser } from "../js/files.js";
import { act, button, labelled } from "./controls.js";
import { say } from "./words.js";

const MAX_BYTES = 400 * 1024; // as JSON it must fit in a request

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
    // It is refused below, as a workbook is.
  }
  throw new Refusal("not_text");
}

/** The area reports a file's text as it does typing: by an "input" event. @param {string} name */
export function textOrFile(name) {
  const area = make("textarea", { name, rows: "6", required: "", dir: "auto", wrap: "off", spellcheck: "false" });
  const chooser = fileChooser(false, (file) =>
    act(async () => {
      area.value = await readText(file);
      area.dispatchEvent(new Event("input", { bubbles: true }));
    }),
  );
  return { area, parts: [labelled(say(`field.${name}`), area), button("open_file", () => chooser.click()), chooser] };
}
