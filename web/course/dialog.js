// The account dialog: an overview for a student who is signed in, and the forms of forms.js.
import { fill, icon, make } from "../js/dom.js";
import { Refusal, asRefusal } from "./api.js";
import { CLASS_CODE, FORMS } from "./forms.js";
import { explainCode } from "./words.js";

const CROSS = "m6 6 12 12M18 6 6 18";
const FOLLOW_MS = 5000; // how soon an open dialog learns what the teacher has changed
const RESTART_MS = 2000; // between tries, when a server that was busy has gone away

/** Writing the same words again would make a screen reader repeat them. @param {Element} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) {
    fill(element, text);
  }
}

export class AccountDialog {
  #host;
  #student;
  #element = make("dialog", { id: "account", "aria-labelledby": "account-title" });
  #alert = make("p", { class: "alert", role: "alert" });
  /** @type {HTMLFormElement | null} The form that is being sent. Leaving it ends the tries. */
  #sending = null;
  /** @type {string | undefined} The account that the dialog was drawn for. */
  #shownId;
  /** Updates what is shown, keeping what has been typed and the focus. */
  #update = () => {};
  #followTimer = 0;

  /** @param {import("./host.js").CourseHost} host @param {import("./student.js").Student} student */
  constructor(host, student) {
    this.#host = host;
    this.#student = student;
    this.#element.addEventListener("close", () => {
      if (!this.#element.open) {
        clearInterval(this.#followTimer);
        fill(this.#element); // a typed password must not wait for the next person at this computer
      }
    });
    document.body.append(this.#element);
  }

  open() {
    this.#showHome();
    this.#host.openDialog(this.#element);
    this.#focusFirst();
    this.#student.sync();
    clearInterval(this.#followTimer);
    this.#followTimer = setInterval(() => this.#isSending() || this.#student.sync(), FOLLOW_MS);
  }

  /** To be called whenever the student or the course may have changed. */
  follow() {
    if (!this.#element.open || this.#isSending()) {
      return;
    }
    if (this.#student.account?.id === this.#shownId) {
      this.#update();
    } else {
      this.#showHome();
    }
  }

  #isSending() {
    return !!this.#sending?.isConnected;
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
    const header = make("header", {}, heading, make("button", close, icon(CROSS)));
    // In WebKit, a dialog that is itself a grid stretches to the window's height.
    fill(this.#element, make("div", { class: "rows" }, header, ...content));
    this.#shownId = this.#student.account?.id;
    this.#update();
    this.#focusFirst();
  }

  /** @param {string} [news] A catalogue key. */
  #showHome(news) {
    const { account } = this.#student;
    const notice = !!news && make("p", { class: "news", role: "status" }, this.#say(news));
    if (!account) {
      this.#showForm("sign_in", notice);
      return;
    }
    const balance = make("p", { class: "balance" });
    const prospect = make("p");
    this.#update = () => {
      const { points, reward_open } = this.#student.account ?? account;
      const { reward, trouble } = this.#student;
      write(balance, this.#say("points", { count: points }));
      write(prospect, this.#say(reward_open ? "reward_open" : "reward_taken", {
        reward: this.#say("points", { count: reward }),
      }));
      write(this.#alert, trouble && explainCode(this.#host, trouble));
    };
    const signOut = () => {
      this.#element.close();
      this.#student.signOut();
    };
    this.#show(
      make("bdi", {}, account.name),
      notice,
      balance,
      prospect,
      this.#alert,
      this.#button("sign_out", signOut),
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
    const { route, fields, note, done, asksCode } = FORMS[name];
    const code = this.#field(CLASS_CODE);
    const kind = name === "delete_account" ? "primary danger" : "primary";
    const form = make(
      "form",
      { method: "dialog", class: "rows" },
      ...fields.map((field) => this.#field(field)),
      this.#alert,
      make("button", { class: kind }, this.#say(name)),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(form, route, done);
    });
    const wayOut = name === "sign_in"
      ? this.#button("sign_up", () => this.#showForm("sign_up"))
      : this.#button("back", () => this.#showHome());
    const closed = make("p", { class: "muted" }, explainCode(this.#host, "signup_closed"));
    this.#update = () => {
      const { account, signup } = this.#student;
      closed.hidden = !!account || signup !== "closed";
      wayOut.hidden = name === "sign_in" && signup === "closed";
      if (!asksCode || signup !== "code") {
        code.remove();
      } else if (!code.parentNode) {
        this.#alert.before(code);
      }
    };
    this.#show(this.#say(name), notice, !!note && make("p", {}, this.#say(note)), form, closed, wayOut);
  }

  /** @param {HTMLFormElement} form @param {string} route @param {string} [done] */
  async #send(form, route, done) {
    if (this.#isSending()) {
      return;
    }
    this.#sending = form;
    form.classList.add("busy");
    fill(this.#alert);
    const fields = Object.fromEntries(new FormData(form));
    const refusal = await this.#insist(form, route, fields).finally(() => {
      form.classList.remove("busy");
      this.#sending = this.#sending === form ? null : this.#sending;
    });
    if (!form.isConnected) {
      this.follow();
    } else if (refusal) {
      const codeIsNew = refusal.code === "wrong_code" && !("code" in fields);
      fill(this.#alert, explainCode(this.#host, codeIsNew ? "needs_code" : refusal.code));
      this.follow();
    } else if (done) {
      this.#showHome(done);
    } else {
      this.#element.close();
    }
  }

  /**
   * Tries for as long as the server is busy and the form is shown.
   * @param {HTMLFormElement} form @param {string} route @param {object} fields
   * @returns {Promise<Refusal | null>}
   */
  async #insist(form, route, fields) {
    const meantFor = this.#shownId;
    for (let waited = false; form.isConnected; waited = true) {
      if (this.#student.account?.id !== meantFor) {
        return new Refusal("other_account");
      }
      const refusal = await this.#student.act(route, fields).then(() => null, asRefusal);
      const passing = ["busy", "database_locked", waited && "unreachable"];
      if (!refusal || !passing.includes(refusal.code) || !form.isConnected) {
        return refusal;
      }
      write(this.#alert, this.#say("retrying", { cause: explainCode(this.#host, refusal.code) }));
      // By chance a little longer, so that a class that was refused together does not return together.
      const waitMs = (refusal.retryMs || RESTART_MS) * (1 + Math.random());
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
    return null;
  }
}
