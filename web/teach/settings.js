// The tab of a class's settings, and of its grades as files.
import { isolate } from "../course/words.js";
import { make } from "../js/dom.js";
import { today } from "../js/files.js";
import { act, button, card, checkbox, confirm, field, hint, openForm, redraw, row } from "./controls.js";
import { download } from "./server.js";
import { say } from "./words.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */

/** @param {Classroom} classroom */
function gradesCard({ id, settings, students }) {
  const save = (/** @type {string} */ format) =>
    button(`grades.${format}`, () => download("teach/export", { class: id, format }, `${settings.name}-${format}-${today()}.csv`));
  const count = students.filter(({ student_id, email }) => !student_id && !email).length;
  return card(
    "grades.title",
    hint("grades.about"),
    count > 0 && make("p", { class: "news" }, say("grades.unmatched", { count })),
    row(...["plain", "moodle", "canvas"].map(save)),
  );
}

/** @param {Classroom} classroom @returns {import("./classroom.js").Tab} */
export function settingsTab(classroom) {
  const element = make("div", { class: "cards" });
  const change = (/** @type {Record<string, string>} */ fields) => classroom.change("change-class", fields);

  /** Drawing again puts back a tick that the server did not take. @param {string} name @param {boolean} checked */
  const toggle = (name, checked) =>
    checkbox(say(`settings.${name}`), { checked, onchange: () => act(() => change({ [name]: checked ? "no" : "yes" }).finally(draw)) });

  function rename() {
    const name = field("name", { value: classroom.settings.name, required: "", maxlength: "100" });
    openForm(say("settings.rename"), { content: [name], submit: "save", send: change });
  }

  function remove() {
    const values = { name: isolate(classroom.settings.name), count: classroom.students.length };
    confirm("settings.remove", values, () => classroom.ask("remove-class").then(() => location.replace("#")));
  }

  function draw() {
    const { is_joinable, has_board } = classroom.settings;
    const newCode = () => confirm("settings.new_code", {}, () => change({ new_code: "yes" }));
    const tools = row(button("settings.rename", rename), button("settings.new_code", newCode), button("settings.remove", remove, "danger"));
    redraw(element, gradesCard(classroom), card("settings.title", toggle("joinable", is_joinable), toggle("board", has_board), tools));
  }
  return { element, draw };
}
