// Small helpers for making elements. Text always goes in as text, never as markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} attributes A function is a handler, and false is left out.
 * @param {(Node | string | false)[]} children Those that are false or empty are left out.
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value);
    } else if (value !== false) {
      element.setAttribute(name, value);
    }
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {(Node | string | false)[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {Node[]} */ (children.filter(Boolean)));
}

/** @param {string} outline An SVG path in a square of 24. */
export function icon(outline) {
  const picture = /** @type {SVGElement} */ (byId("menu").children[0].cloneNode(true));
  picture.children[0].setAttribute("d", outline);
  return picture;
}
