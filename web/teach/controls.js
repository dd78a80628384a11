// The buttons, fields, forms and dialogs that every screen is made of. Keys follow "teach.".
import { asRefusal } from "../course/api.js";
import { withShowButton } from "../course/password.js";
import { Dialog } from "../js/dialog.js";
import { fill, make } from "../js/dom.js";
import { language } from "../js/i18n.js";
import { explainRefusal, say } from "./words.js";

/** @typedef {Node | string | false} Child */
/** @typedef {{element: HTMLElement, refresh: () => Promise<void>}} Screen */

let lastId = 0;

/** What a user wrote, in its own direction. @param {string} text */
export const written = (text) => make("bdi", {}, text);

/** @param {string} key @param {Record<string, string | number>} [values] */
export const hint = (key, values) => make("p", { class: "muted" }, say(key, values));

/** @param {Child[]} children */
export const row = (...children) => make("div", { class: "row" }, ...children);

/** @param {string} key Of its heading. @param {Child[]} children */
export const card = (key, ...children) => make("section", { class: "card" }, make("h2", {}, say(key)), ...children);

/** @param {string[]} headings @param {Child[][]} rows */
export function table(headings, rows) {
  const head = make("tr", {}, ...headings.map((key) => make("th", { scope: "col" }, say(key))));
  const body = rows.map((cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell))));
  const whole = make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
  return make("div", { class: "scroller", tabindex: "0" }, whole);
}

/** A link into the game or the lab, in a tab of its own. @param {string} key @param {string} hash */
export const opener = (key, hash, folder = "") =>
  make("a", { class: "button", target: "_blank", href: `../${folder}?lang=${language}#${hash}` }, say(key));

/** Draws anew, and gives the focus back to the control in the same place. @param {Element} element @param {Child[]} children */
export function redraw(element, ...children) {
  const controls = () => [...element.querySelectorAll("a, button, input, select")];
  const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
  fill(element, ...children);
  /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
}

// ---- Dialogs

/** @param {Child} title @param {Child[]} content */
export function openDialog(title, ...content) {
  const dialog = new Dialog(`dialog-${++lastId}`);
  dialog.onClose(() => dialog.element.remove());
  dialog.setTitle(title);
  fill(dialog.body, make("div", { class: "rows" }, ...content));
  dialog.open();
  /** @type {HTMLElement | null} */ (dialog.body.querySelector("form :is(input, select, textarea)"))?.focus();
  return dialog;
}

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());

/** Does something, and says so if the server refuses. @param {() => unknown} deed */
export async function act(deed) {
  try {
    await deed();
  } catch (error) {
    openDialog(say("not_done"), make("p", { role: "alert" }, explainRefusal(asRefusal(error))));
  }
}

/** Presses count one at a time. @param {Child} label @param {() => unknown} deed */
export function pressable(label, deed, kind = "") {
  const element = make("button", { type: "button", class: kind }, label);
  element.addEventListener("click", async () => {
    if (!element.classList.contains("busy")) {
      element.classList.add("busy");
      await act(deed).finally(() => element.classList.remove("busy"));
    }
  });
  return element;
}

/** @param {string} key @param {() => unknown} deed */
export const button = (key, deed, kind = "") => pressable(say(key), deed, kind);

// ---- Fields

/** @param {string} text @param {HTMLElement} control @param {HTMLElement} [frame] That holds it. */
export function labelled(text, control, frame = control) {
  control.id = `field-${++lastId}`;
  return make("div", { class: "field" }, make("label", { for: control.id }, text), frame);
}

/** @param {string} name In the request, and after "teach.field." @param {Record<string, any>} attributes */
export function field(name, attributes = {}) {
  const input = make("input", { name, dir: !attributes.type && "auto", autocomplete: "off", ...attributes });
  return labelled(say(`field.${name}`), input, input.type === "password" ? withShowButton(input) : input);
}

/** @param {string} name @param {[string, string][]} choices Each value with its label. */
export function select(name, choices, value = choices[0]?.[0]) {
  const options = choices.map(([each, label]) => make("option", { value: each, selected: each === value && "" }, label));
  return make("select", { name }, ...options);
}

/** @param {Child} label @param {Record<string, any>} attributes */
export const checkbox = (label, { checked, ...attributes }) =>
  make("label", { class: "check" }, make("input", { type: "checkbox", checked: checked && "", ...attributes }), label);

// ---- Forms

/**
 * @typedef {object} Form
 * @property {Child[]} content
 * @property {string} submit The button's key.
 * @property {(fields: Record<string, string>) => Promise<unknown>} send A Refusal is shown, and what was typed stays.
 * @property {boolean} [destroys]
 */

/** @param {Form} form */
export function makeForm({ content, submit, send, destroys }) {
  const alert = make("p", { class: "alert", role: "alert" });
  const go = make("button", { class: destroys ? "primary danger" : "primary" }, say(submit));
  const form = make("form", { method: "dialog", class: "rows" }, ...content, alert, go);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!go.classList.contains("busy")) {
      go.classList.add("busy");
      fill(alert);
      const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
      await send(fields).catch((error) => fill(alert, explainRefusal(asRefusal(error))));
      go.classList.remove("busy");
    }
  });
  return form;
}

/** A dialog that closes once its form has worked. @param {Child} title @param {Form} form @param {Child[]} more */
export function openForm(title, form, ...more) {
  const send = (/** @type {Record<string, string>} */ fields) => form.send(fields).then(() => dialog.close());
  const dialog = openDialog(title, makeForm({ ...form, send }), ...more);
  return dialog;
}

/**
 * Asks before something is destroyed. Enter alone does not agree.
 * @param {string} key Of the deed. The question is under the same key with "_warning".
 * @param {Record<string, string | number>} values
 * @param {() => Promise<unknown>} send
 */
export function confirm(key, values, send) {
  const content = [make("p", {}, say(`${key}_warning`, values))];
  const cancel = button("cancel", () => dialog.close());
  const dialog = openForm(say(key), { content, submit: key, send, destroys: true }, cancel);
  cancel.focus();
}
