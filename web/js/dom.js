// Small helpers for making elements. Text always goes in as text, never as markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes an element, as in make("button", { onclick }, "Play").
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

/** Replaces all that is in an element. @param {Element} element @param {(Node | string | false)[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {Node[]} */ (children.filter(Boolean)));
}

/**
 * Makes an element of an SVG drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  element.append(...children);
  return element;
}

export const CLOSE_ICON = "m7 7 10 10M17 7 7 17";

/** @param {string} outline An SVG path in a square of 24. */
export const icon = (outline) =>
  shape(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: outline }),
  );

/**
 * A button that shows only an icon. Its label is for screen readers, and is also its tooltip.
 * @param {string} outline
 * @param {string} label
 * @param {Record<string, any>} attributes
 */
export const roundButton = (outline, label, attributes) =>
  make("button", { class: "round", "aria-label": label, title: label, ...attributes }, icon(outline));

/** The options of a select. @param {[string, string][]} choices Each value with its label. @param {string} [chosen] */
export const optionsOf = (choices, chosen) =>
  choices.map(([value, label]) => make("option", { value, selected: value === chosen }, label));
