// Files to and from the user's own disk.
import { make } from "./dom.js";

/** Has the browser save a file. @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  addEventListener("pagehide", () => URL.revokeObjectURL(href));
}

/** Today in this computer's time zone, for a file's name. */
export function today() {
  const offsetMs = new Date().getTimezoneOffset() * 60_000;
  return new Date(Date.now() - offsetMs).toISOString().slice(0, "yyyy-mm-dd".length);
}

/**
 * A hidden input. Put it in the page, and call its click() to let the user choose a file.
 * @param {string | false} id
 * @param {(file: File) => Promise<unknown>} take
 */
export function fileChooser(id, take) {
  const chooser = make("input", { id, type: "file", hidden: "" });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) {
      await take(file);
      chooser.value = ""; // or choosing the same file again, once mended, would be no change
    }
  });
  return chooser;
}

/** Reads UTF-8, or the UTF-16 that Windows programs save. Throws on anything else. @param {Uint8Array} bytes */
export function decodeText(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
