// Puts the catalogue's words into the markup of a page.
import { translate } from "./i18n.js";

/**
 * A round button shows only an icon, so it gets a tooltip too.
 * @param {Element} element
 * @param {string} label
 */
export function setLabel(element, label) {
  element.setAttribute("aria-label", label);
  if (element.matches(".round")) {
    element.setAttribute("title", label);
  }
}

/** Fills in each element that has a key in data-text or data-label. @param {ParentNode} root */
export function translateMarkup(root) {
  for (const element of root.querySelectorAll("[data-text]")) {
    element.textContent = translate(element.getAttribute("data-text") ?? "");
  }
  for (const element of root.querySelectorAll("[data-label]")) {
    setLabel(element, translate(element.getAttribute("data-label") ?? ""));
  }
}
