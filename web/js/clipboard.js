// Copies text for the user.
import { attempt } from "./optional.js";

/**
 * Copies a field's text, and tells whether that worked. The text is left selected either way, for
 * the user to copy by hand.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyFrom(field) {
  field.select();
  // A page without TLS has no navigator.clipboard, and a frame may be denied it.
  return Boolean(
    attempt(() => document.execCommand("copy")) ||
      (await attempt(() => navigator.clipboard.writeText(field.value).then(() => true))),
  );
}
