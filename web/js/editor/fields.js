// The editor's controls. Each is made once and then updated, so that typing and Tab are never disturbed.
import { make } from "../dom.js";
import { explain, translate } from "../i18n.js";
import { report } from "../panels/sheet.js";
import { changed } from "./sketch.js";

/**
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {() => void} update Shows the sketch as it is now.
 */

/** Call with the answer to a change. @param {import("../types.js").Refusal | null | void} refusal */
export function settle(refusal) {
  report(refusal ? translate("editor.refused", { cause: explain(refusal) }) : "", Boolean(refusal));
  changed();
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {Record<string, any>} attributes
 * @param {(Field | HTMLElement | string)[]} parts
 * @returns {Field}
 */
export function group(tag, attributes, ...parts) {
  const fields = parts.filter((part) => typeof part === "object" && "update" in part);
  const children = parts.map((part) =>
    typeof part === "object" && "update" in part ? part.element : part,
  );
  return {
    element: make(tag, attributes, ...children),
    update: () => fields.forEach((field) => /** @type {Field} */ (field).update()),
  };
}

/** @param {() => boolean} applies @param {Field} field @returns {Field} */
export const onlyIf = (applies, { element, update }) => ({
  element,
  update() {
    element.hidden = !applies();
    update();
  },
});

/**
 * A radio button or a tick box that looks like a button.
 * @param {Record<string, any>} attributes
 * @param {(Node | string)[]} face
 * @param {() => boolean} isOn
 * @param {(on: boolean) => Parameters<typeof settle>[0]} change
 * @returns {Field}
 */
export function chip(attributes, face, isOn, change) {
  const input = make("input", {
    type: "checkbox",
    ...attributes,
    onchange: () => settle(change(input.checked)),
  });
  return {
    element: make("label", { class: "chip" }, input, make("span", {}, ...face)),
    update: () => void (input.checked = isOn()),
  };
}

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {() => string | number} value
 * @param {(value: string) => Parameters<typeof settle>[0]} change
 * @returns {Field}
 */
export function labelled(label, control, value, change) {
  control.addEventListener("change", () => {
    settle(change(control.value));
    control.value = String(value());
  });
  return {
    element: make("label", { class: "field" }, make("span", {}, label), control),
    update() {
      if (control !== document.activeElement) {
        control.value = String(value());
      }
    },
  };
}
