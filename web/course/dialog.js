// The account dialog: an overview for a student who is signed in, and the forms of forms.js.
import { fill, icon, make } from "../js/dom.js";
import { asRefusal } from "./api.js";
import { CLASS_CODE, FORMS } from "./forms.js";
import { explainCode } from "./words.js";

const CROSS = "m6 6 12 12M18 6 6 18";

export class AccountDialog {
  #host;
  #student;
  #element = make("dialog", { id: "account", "aria-labelledby": "account-title" });
  #alert = make("p", { class: "alert", role: "alert" });
  #busy = false;

  /** @param {import("./host.js").CourseHost} host @param {import("./student.js").Student} student */
  constructor(host, student) {
    this.#host = host;
    this.#student = student;
    // A typed password must not wait in the page for the next person at this computer.
    this.#element.addEventListener("close", () => this.#element.open || fill(this.#element));
    document.body.append(this.#element);
  }

  open() {
    this.#showHome();
    this.#host.openDialog(this.#element);
    this.#focusFirst();
    this.#student.sync();
  }

  /** @param {string} key @param {Record<string, string | number>} [values] */
  #say(key, values) {
    return this.#host.translate(`course.${key}`, values);
  }

  /** @param {string} key @param {() => unknown} onclick */
  #button(key, onclick, kind = "") {
    return make("button", { type: "button", class: kind, onclick }, this.#say(key));
  }

  #focusFirst() {
    /** @type {HTMLElement | null} */ (this.#element.querySelector("input, header ~ button"))?.focus();
  }

  /** @param {Node | string} title @param {(Node | false)[]} content */
  #show(title, ...content) {
    const close = { class: "round", "aria-label": this.#say("close"), onclick: () => this.#element.close() };
    const heading = make("h2", { id: "account-title" }, title);
    fill(this.#alert);
    fill(this.#element, make("header", {}, heading, make("button", close, icon(CROSS))), ...content);
    this.#focusFirst();
  }

  /** @param {string} [news] A catalogue key. */
  #showHome(news) {
    const { account, reward } = this.#student;
    const notice = !!news && make("p", { class: "news", role: "status" }, this.#say(news));
    if (!account) {
      this.#showForm("sign_in", notice);
      return;
    }
    const prospect = this.#say(account.reward_open ? "reward_open" : "reward_taken", {
      reward: this.#say("points", { count: reward }),
    });
    this.#show(
      make("bdi", {}, account.name),
      notice,
      make("p", { class: "balance" }, this.#say("points", { count: account.points })),
      make("p", {}, prospect),
      this.#alert,
      this.#button("sign_out", () => this.#send("signout", {})),
      this.#button("change_password", () => this.#showForm("change_password")),
      this.#button("delete_account", () => this.#showForm("delete_account"), "danger"),
    );
  }

  /** @param {import("./forms.js").Field} field */
  #field({ name, label, type, autocomplete, hint }) {
    const id = `account-${name}`;
    const input = make("input", {
      id, name, type, autocomplete,
      required: "",
      dir: "auto",
      autocapitalize: "none",
      spellcheck: "false",
      "aria-describedby": !!hint && `${id}-hint`,
    });
    const help = !!hint && make("small", { id: `${id}-hint`, class: "muted" }, this.#say(hint));
    return make("div", {}, make("label", { for: id }, this.#say(label)), input, help);
  }

  /** @param {string} name One of FORMS. @param {Node | false} notice */
  #showForm(name, notice = false) {
    const { route, fields, note, done } = FORMS[name];
    const asked = fields.filter((field) => field !== CLASS_CODE || this.#student.signup === "code");
    const kind = name === "delete_account" ? "primary danger" : "primary";
    const form = make(
      "form",
      { method: "dialog" },
      ...asked.map((field) => this.#field(field)),
      this.#alert,
      make("button", { class: kind }, this.#say(name)),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(route, Object.fromEntries(new FormData(form)), done);
    });
    this.#show(this.#say(name), notice, !!note && make("p", {}, this.#say(note)), form, this.#wayOut(name));
  }

  /** @param {string} form */
  #wayOut(form) {
    if (form !== "sign_in") {
      return this.#button("back", () => this.#showHome());
    }
    return this.#student.signup === "closed"
      ? make("p", { class: "muted" }, explainCode(this.#host, "signup_closed"))
      : this.#button("sign_up", () => this.#showForm("sign_up"));
  }

  /** @param {string} route @param {object} fields @param {string} [done] */
  async #send(route, fields, done) {
    if (this.#busy) {
      return;
    }
    this.#setBusy(true);
    fill(this.#alert);
    try {
      await this.#student.act(route, fields);
      if (done) {
        this.#showHome(done);
      } else {
        this.#element.close();
      }
    } catch (error) {
      fill(this.#alert, explainCode(this.#host, asRefusal(error).code));
    } finally {
      this.#setBusy(false);
    }
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    this.#element.classList.toggle("busy", busy);
  }
}
