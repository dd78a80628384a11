// A teacher's first screen: their classes and account, and for the host, the server itself.
import { make } from "../js/dom.js";
import { isolate, translate } from "../js/i18n.js";
import { backupCard } from "./backups.js";
import { button, card, confirm, field, hint, labelled, makeForm, openDialog, openForm, redraw, row, select, written } from "./controls.js";
import { removedCard } from "./removed.js";
import { account, identify, post } from "./server.js";
import { showSlips } from "./slips.js";
import { say } from "./words.js";

/**
 * @typedef {object} Home
 * @property {{id: number, name: string, students: number}[]} classes
 * @property {{id: number, name: string}[]} unplaced
 * @property {{name: string}[]} teachers
 * @property {import("./removed.js").Removal[]} removals
 * @property {string} signup
 * @property {string} code
 * @property {boolean} backup_has_failed
 */

/** @returns {Promise<Home>} */
export const askHome = () => /** @type {Promise<any>} */ (post("teach/home"));

/** @param {Home} home */
function listClasses({ classes }) {
  const links = classes.map(({ id, name, students }) =>
    make("a", { class: "button tile", href: `#class=${id}` }, written(name), make("small", {}, say("students_count", { count: students }))),
  );
  return links.length > 0 ? links : [hint("home.no_classes")];
}

function newClassForm() {
  const send = async (/** @type {Record<string, string>} */ fields) => {
    location.hash = `class=${(await post("teach/add-class", fields)).id}`;
  };
  const name = labelled(say("home.new_class"), make("input", { name: "name", required: "", maxlength: "100", dir: "auto", autocomplete: "off" }));
  const form = makeForm({ content: [name], submit: "home.add_class", send });
  form.className = "inline";
  return form;
}

function changePassword() {
  const content = [
    field("password", { type: "password", required: "", autocomplete: "current-password" }),
    field("new_password", { type: "password", required: "", autocomplete: "new-password" }),
  ];
  const send = async (/** @type {Record<string, string>} */ fields) => {
    await post("password", fields);
    openDialog(say("home.change_password"), make("p", {}, translate("course.password_changed")));
  };
  openForm(say("home.change_password"), { content, submit: "save", send });
}

/** @param {Record<string, string>} fields */
const addTeacher = async (fields) => showSlips((await post("teach/add-teacher", fields)).slips, "", "teach/");

/** @param {{name: string}} teacher */
function drawTeacher({ name }) {
  const recover = () => confirm("reset", { name: isolate(name) }, () => addTeacher({ name, recover: "yes" }));
  return make("li", {}, written(name), name !== account?.name && button("reset", recover));
}

/** @param {Home} home @param {() => Promise<void>} refresh */
function chooseSignup({ signup, code }, refresh) {
  const modes = select("signup", ["open", "code", "closed"].map((mode) => [mode, say(`signup.${mode}`)]), signup);
  const content = [labelled(say("signup.title"), modes), make("input", { type: "hidden", name: "code", value: code })];
  const send = (/** @type {Record<string, string>} */ fields) => post("teach/signup", fields).then(identify).then(refresh);
  openForm(say("signup.title"), { content, submit: "save", send });
}

function resetStudent() {
  const send = async (/** @type {Record<string, string>} */ fields) => showSlips((await post("teach/reset-student", fields)).slips, "");
  const name = labelled(say("students.sign_in"), make("input", { name: "name", required: "", dir: "auto", autocomplete: "off" }));
  openForm(say("reset"), { content: [name], submit: "reset", send, destroys: true });
}

/** @param {Home} home @param {() => Promise<void>} refresh */
function hostCards(home, refresh) {
  const askName = () =>
    openForm(say("home.add_teacher"), { content: [field("name", { required: "" })], submit: "home.add_teacher", send: addTeacher });
  return [
    card("signup.title", make("p", {}, say(`signup.${home.signup}`)), row(button("change", () => chooseSignup(home, refresh)))),
    backupCard(home.backup_has_failed),
    card("tab.students", hint("home.reset_about"), row(button("reset", resetStudent))),
    card("home.teachers", make("ul", { class: "list" }, ...home.teachers.map(drawTeacher)), row(button("home.add_teacher", askName))),
  ];
}

/** @returns {import("./controls.js").Screen} */
export function homeScreen() {
  const classes = make("div", { class: "tiles" });
  const cards = make("div", { class: "cards" });
  const removed = make("div", { class: "rows" });
  const element = make("div", { class: "rows" }, make("h1", {}, say("home.classes")), classes, newClassForm(), removed, cards);
  let shown = "";

  async function refresh() {
    const home = await askHome();
    if (shown !== JSON.stringify(home)) {
      shown = JSON.stringify(home);
      const own = card("home.account", make("p", {}, written(account?.name ?? "")), row(button("home.change_password", changePassword)));
      redraw(classes, ...listClasses(home));
      redraw(removed, removedCard(home.removals, refresh));
      redraw(cards, ...(account?.teacher === "host" ? hostCards(home, refresh) : []), own);
    }
  }
  return { element, refresh };
}
