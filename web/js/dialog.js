// The one kind of dialog: a heading with a button that closes it, above a body that scrolls.
// The game's panels, the account and the teacher's forms are all shown in one. css/dialog.css is its look.
import { CLOSE_ICON, fill, make, roundButton } from "./dom.js";
import { guardAgainstBack } from "./history.js";
import { translate } from "./i18n.js";

export class Dialog {
  #header = make("header");

  /** Puts a closed dialog in the page. @param {string} id */
  constructor(id) {
    const named = { "aria-labelledby": `${id}-title` };
    // The body takes the focus, so that it can be scrolled from the keyboard.
    this.body = make("div", { class: "body", tabindex: 0, role: "group", ...named });
    this.element = make("dialog", { id, class: "dialog", ...named }, this.#header, this.body);
    document.body.append(this.element);
  }

  get isOpen() {
    return this.element.open;
  }

  /** @param {Node | string | false} title @param {Node | false} before Such as a button that leads back. */
  setTitle(title, before = false) {
    const { id } = this.element;
    const close = roundButton(CLOSE_ICON, translate("page.close"), { id: `${id}-close`, onclick: () => this.close() });
    fill(this.#header, before, make("h2", { id: `${id}-title`, tabindex: -1 }, title), close);
  }

  open() {
    if (!this.isOpen) {
      this.element.showModal();
      guardAgainstBack();
    }
  }

  close() {
    this.element.close();
  }

  /** Calls the listener however it is closed, unless it has been opened again since. @param {() => void} listener */
  onClose(listener) {
    this.element.addEventListener("close", () => this.isOpen || listener());
  }
}
