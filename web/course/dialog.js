// The account dialog: an overview for a student who is signed in, and the forms of forms.js.
import { Dialog } from "../js/dialog.js";
import { fill, make } from "../js/dom.js";
import { tell } from "../js/game.js";
import { isolate, language, translate } from "../js/i18n.js";
import { player } from "../js/storage/profile.js";
import { Refusal, asRefusal } from "./api.js";
import { fetchRecords } from "./carry.js";
import { CLASS_CODE, FORMS } from "./forms.js";
import { openLink } from "./game.js";
import { withShowButton } from "./password.js";
import { addGuestRecords, hasGuestRecords, isKeeping } from "./records.js";
import { secureStep } from "./secure.js";
import { exactly, explainCode } from "./words.js";
import { listWork } from "./work-list.js";

const FOLLOW_MS = 5000; // how soon an open dialog learns what the teacher has changed
const RESTART_MS = 2000; // between tries, when a server that was busy has gone away

/** Writing the same words again would make a screen reader repeat them. @param {Element} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) {
    fill(element, text);
  }
}

export class AccountDialog {
  #student;
  #dialog = new Dialog("account");
  #alert = make("p", { class: "alert", role: "alert" });
  /** @type {HTMLFormElement | null} The form that is being sent. Leaving it ends the tries. */
  #sending = null;
  /** @type {string | undefined} The account that the dialog was drawn for. */
  #shownId;
  /** Updates what is shown, keeping what has been typed and the focus. */
  #update = () => {};
  #followTimer = 0;
  /** The code from a class's link, until it has been used or the dialog is closed. */
  #classCode = "";
  /** Whether a slip's link opened it, and its owner has yet to sign in. */
  #isForSlip = false;
  #showsSecureStep = false;

  /** @param {import("./student.js").Student} student */
  constructor(student) {
    this.#student = student;
    this.#dialog.onClose(() => {
      clearInterval(this.#followTimer);
      fill(this.#dialog.body); // a typed password must not wait for the next person at this computer
    });
  }

  open(classCode = "", isForSlip = false) {
    this.#isForSlip = isForSlip;
    this.#classCode = classCode;
    this.#showStart();
    tell("pause");
    this.#dialog.open();
    this.#focusFirst();
    this.#student.sync();
    clearInterval(this.#followTimer);
    this.#followTimer = setInterval(() => this.#isSending() || this.#student.sync(), FOLLOW_MS);
  }

  /** To be called whenever the student or the course may have changed. */
  follow() {
    if (!this.#dialog.isOpen || this.#isSending()) {
      return;
    }
    if (this.#student.account?.id === this.#shownId && !!this.#student.secure === this.#showsSecureStep) {
      this.#update();
    } else {
      this.#showStart();
    }
  }

  /** On a shared computer a class's link or a slip's may find someone else signed in, so it asks first. */
  #showStart() {
    const { account, secure } = this.#student;
    this.#showsSecureStep = !!secure;
    if (secure) {
      const place = `?lang=${language}#join${this.#classCode && `=${this.#classCode}`}`;
      this.#update = () => {};
      this.#show(this.#say("sign_in"), ...secureStep(secure, place, { target: "_blank", rel: "opener" }));
    } else if (this.#classCode && !account?.teacher) {
      this.#showForm(account ? "join" : "sign_up");
    } else if (this.#isForSlip && account) {
      this.#showForm("sign_in", make("p", { class: "news" }, this.#say("slip_replaces", { name: isolate(account.name) })));
    } else {
      this.#showHome();
    }
  }

  #isSending() {
    return !!this.#sending?.isConnected;
  }

  /** @param {string} key @param {Record<string, string | number>} [values] */
  #say(key, values) {
    return translate(`course.${key}`, values);
  }

  /** @param {string} key @param {() => unknown} onclick */
  #button(key, onclick, kind = "") {
    return make("button", { type: "button", class: kind, onclick }, this.#say(key));
  }

  #focusFirst() {
    /** @type {HTMLElement | null} */ (this.#dialog.body.querySelector("input, .work :is(a, button), .rows > :is(button, .primary)"))?.focus();
  }

  /** @param {Node | string} title @param {(Node | false)[]} content */
  #show(title, ...content) {
    fill(this.#alert);
    this.#dialog.setTitle(title);
    fill(this.#dialog.body, make("div", { class: "rows" }, ...content));
    this.#shownId = this.#student.account?.id;
    this.#update();
    this.#focusFirst();
  }

  /** @param {string} [news] A catalogue key. */
  #showHome(news) {
    const { account, guestAddress } = this.#student;
    const notice = !!news && make("p", { class: "news", role: "status" }, this.#say(news));
    if (!account) {
      this.#showForm("sign_in", notice);
      return;
    }
    const balance = make("p", { class: "balance" });
    const prospect = make("p");
    const list = make("div", { class: "work rows" });
    const join = this.#button("join", () => this.#showForm("join"));
    const remove = this.#button("delete_account", () => this.#showForm("delete_account"), "danger");
    let listed = "";
    this.#update = () => {
      const { reward_open, is_in_class, teacher } = this.#student.account ?? account;
      const { reward, trouble, work, hasClasses } = this.#student;
      // A click is lost if what was pressed is replaced before the release.
      if (listed !== JSON.stringify(work)) {
        listed = JSON.stringify(work);
        fill(list, ...listWork(work, (link) => this.#play(link), (fields) => this.#act("medals", fields)));
      }
      join.hidden = !hasClasses || !!teacher;
      remove.hidden = !!(is_in_class || teacher);
      write(balance, this.#say("points", { count: exactly(this.#student.balance) }));
      write(prospect, this.#say(reward_open ? "reward_open" : "reward_taken", {
        reward: this.#say("points", { count: reward }),
      }));
      write(this.#alert, trouble && explainCode(trouble));
    };
    const signOut = () => {
      this.#dialog.close();
      this.#student.signOut();
    };
    this.#show(
      make("bdi", {}, account.name),
      notice,
      balance,
      list,
      prospect,
      this.#alert,
      !!account.teacher && make("a", { class: "button", href: "teach/" }, this.#say("teachers_page")),
      this.#button("sign_out", signOut),
      this.#button("records.title", () => this.#showRecords()),
      this.#button("change_password", () => this.#showForm("change_password")),
      join,
      !!guestAddress && this.#button("secure.fetch", () => fetchRecords(guestAddress)),
      remove,
    );
  }

  /** Records made here as a guest may be anybody's, so they join an account only by a press of their own. */
  #showRecords() {
    const about = make("p", { role: "status" });
    const toggle = this.#button("records.start", () => {
      const route = isKeeping(this.#student.account) ? "drop-records" : "start-records";
      this.#act(route, {});
    });
    let added = false;
    const add = this.#button("records.add", () => {
      added = true;
      addGuestRecords();
      toggle.focus();
      this.#student.sync();
    }, "primary");
    this.#update = () => {
      const { account, trouble } = this.#student;
      const keeps = isKeeping(account);
      write(about, this.#say(keeps ? "records.on" : "records.off"));
      write(toggle, this.#say(keeps ? "records.stop" : "records.start"));
      write(this.#alert, trouble && explainCode(trouble));
      add.hidden = !player || added || !hasGuestRecords();
    };
    this.#show(this.#say("records.title"), about, this.#alert, toggle, add, this.#button("back", () => this.#showHome()));
  }

  /** @param {string} route @param {object} fields */
  #act(route, fields) {
    this.#student.act(route, fields).catch((error) => write(this.#alert, explainCode(asRefusal(error).code)));
  }

  /** @param {string} link */
  #play(link) {
    this.#dialog.close();
    openLink(link);
  }

  /** @param {import("./forms.js").Field} field */
  #field({ name, label, type, autocomplete, hint }) {
    const id = `account-${name}`;
    const input = make("input", {
      id, name, type, autocomplete,
      value: name === CLASS_CODE.name && this.#classCode,
      required: "",
      dir: "auto",
      autocapitalize: "none",
      spellcheck: "false",
      "aria-describedby": !!hint && `${id}-hint`,
    });
    const control = type === "password" ? withShowButton(input) : input;
    const help = !!hint && make("small", { id: `${id}-hint`, class: "muted" }, this.#say(hint));
    return make("div", {}, make("label", { for: id }, this.#say(label)), control, help);
  }

  /** @param {string} name One of FORMS. @param {Node | false} notice */
  #showForm(name, notice = false) {
    const { route, fields, note, done, asksCode, signsIn } = FORMS[name];
    const stay = make("label", { class: "check" }, make("input", { type: "checkbox", name: "stay", value: "yes" }), this.#say("stay"));
    const code = this.#field(CLASS_CODE);
    const optional = code.appendChild(make("small", { class: "muted" }));
    const kind = name === "delete_account" ? "primary danger" : "primary";
    const form = make(
      "form",
      { method: "dialog", class: "rows" },
      ...fields.map((field) => this.#field(field)),
      !!signsIn && stay,
      this.#alert,
      make("button", { class: kind }, this.#say(name)),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(form, route, done);
    });
    const isGuestSigningIn = name === "sign_in" && !this.#student.account;
    const wayOut = isGuestSigningIn
      ? this.#button("sign_up", () => this.#showForm("sign_up"))
      : this.#button(name === "sign_up" ? "have_account" : "back", () => this.#showHome());
    const closed = make("p", { class: "muted" }, explainCode("signup_closed"));
    this.#update = () => {
      const { account, signup, hasClasses } = this.#student;
      closed.hidden = !!account || signup !== "closed";
      wayOut.hidden = isGuestSigningIn && signup === "closed";
      code.querySelector("input")?.toggleAttribute("required", signup === "code");
      fill(optional, signup !== "code" && this.#say("class_code_hint"));
      if (!asksCode || !(signup === "code" || hasClasses || this.#classCode)) {
        code.remove();
      } else if (!code.parentNode) {
        stay.before(code);
      }
    };
    const about = !!note && make("p", {}, this.#say(note, { name: isolate(this.#student.account?.name ?? "") }));
    this.#show(this.#say(name), notice, about, form, closed, wayOut);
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
    if (route === "signin" && this.#student.account) {
      this.#shownId = undefined;
      this.#student.signOut();
    }
    this.#isForSlip = false;
    const refusal = await this.#insist(form, route, fields).finally(() => {
      form.classList.remove("busy");
      this.#sending = this.#sending === form ? null : this.#sending;
    });
    if (!refusal && "code" in fields) {
      this.#classCode = "";
    }
    if (!form.isConnected) {
      this.follow();
    } else if (refusal) {
      const codeIsNew = refusal.code === "wrong_code" && !("code" in fields);
      fill(this.#alert, explainCode(codeIsNew ? "needs_code" : refusal.code));
      this.follow();
    } else if (done) {
      this.#showHome(done);
    } else if (this.#classCode || this.#student.account?.is_in_class) {
      this.#showStart();
    } else {
      this.#dialog.close();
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
      write(this.#alert, this.#say("retrying", { cause: explainCode(refusal.code) }));
      // By chance a little longer, so that a class that was refused together does not return together.
      const waitMs = (refusal.retryMs || RESTART_MS) * (1 + Math.random());
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
    return null;
  }
}
