// The tab of a class's settings, and of its grades as files.
import { make } from "../js/dom.js";
import { today } from "../js/files.js";
import { isolate } from "../js/i18n.js";
import { act, button, card, checkbox, confirm, field, hint, labelled, openForm, redraw, row, select } from "./controls.js";
import { download } from "./server.js";
import { say } from "./words.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */

/** @param {Classroom} classroom @param {Record<string, string>} fields */
const saveGrades = ({ id, settings }, fields) =>
  download("teach/export", { class: id, ...fields }, `${settings.name}-${fields.format}-${today()}.csv`);

/** A blank erases a mark in Moodle or Canvas, so the teacher says what the file is to hold. @param {Classroom} classroom @param {string} format */
function askForGradebook(classroom, format) {
  /** @type {[string, string][]} */
  const assignments = classroom.assignments.map(({ id, title }) => [String(id), title]);
  const units = select("format", [["moodle", say("grades.percent")], ["moodle-points", say("grades.points")]]);
  const content = [
    labelled(say("tab.assignments"), select("assignment", [["", say("grades.every")], ...assignments])),
    format === "moodle" && labelled(say("grades.unit"), units),
    checkbox(say("grades.blanks"), { name: "blanks", value: "yes", checked: false }),
  ];
  openForm(say(`grades.${format}`), { content, submit: "grades.title", send: (fields) => saveGrades(classroom, { format, ...fields }) });
}

/** @param {Classroom} classroom */
function gradesCard(classroom) {
  const plain = button("grades.plain", () => saveGrades(classroom, { format: "plain" }));
  const gradebooks = ["moodle", "canvas"].map((format) => button(`grades.${format}`, () => askForGradebook(classroom, format)));
  const count = classroom.students.filter(({ student_id, email }) => !student_id && !email).length;
  return card(
    "grades.title",
    hint("grades.about"),
    count > 0 && make("p", { class: "news" }, say("grades.unmatched", { count })),
    row(plain, ...gradebooks),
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
    const values = { name: isolate(classroom.settings.name) };
    confirm("settings.remove", values, () => classroom.ask("remove-class").then(() => location.replace("#")));
  }

  function draw() {
    const { is_joinable, has_board, has_medals } = classroom.settings;
    const newCode = () => confirm("settings.new_code", {}, () => change({ new_code: "yes" }));
    const tools = row(button("settings.rename", rename), button("settings.new_code", newCode), button("settings.remove", remove, "danger"));
    const toggles = [toggle("joinable", is_joinable), toggle("board", has_board), toggle("medals", has_medals)];
    redraw(element, gradesCard(classroom), card("settings.title", ...toggles, tools));
  }
  return { element, draw };
}
