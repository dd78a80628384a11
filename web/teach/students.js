// The tab of a class's students: adding them, their slips, and renaming, moving and removing one.
import { make } from "../js/dom.js";
import {
  button, checkbox, closeDialogs, confirm, field, hint, labelled, openDialog, openForm, pressable, redraw, row, select, table, written,
} from "./controls.js";
import { isolate } from "../js/i18n.js";
import { askHome } from "./home.js";
import { importRoster } from "./roster.js";
import { showSlips } from "./slips.js";
import { say } from "./words.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */
/** @typedef {import("./classroom.js").Student} Student */

/** @param {Classroom} classroom @param {string} route @param {import("./server.js").Fields} fields */
async function makeSlips(classroom, route, fields) {
  const { slips, unshown } = await classroom.change(route, fields);
  if (slips.length > 0 || !unshown) {
    await showSlips(slips, classroom.settings.name);
  }
  if (unshown) {
    openDialog(say("slips.title"), hint("slips.unshown", { count: unshown }));
  }
}

/** @param {Classroom} classroom */
const countUnusedSlips = ({ students }) => students.filter((each) => each.has_unused_slip && each.is_managed).length;

/** @param {Classroom} classroom */
function askForSlips(classroom) {
  const managed = classroom.students.filter(({ is_managed }) => is_managed);
  const unused = countUnusedSlips(classroom);
  /** @type {[string, string][]} */
  const choices = [
    ["no", say("slips.unused", { count: unused })],
    ["yes", say("slips.all", { count: managed.length })],
  ];
  const others = classroom.students.length - managed.length;
  const whom = labelled(say("slips.whom"), select("all", choices.slice(unused > 0 ? 0 : 1)));
  const send = (/** @type {Record<string, string>} */ fields) => makeSlips(classroom, "slips", fields);
  openForm(say("slips.title"), { content: [whom, hint("slips.warning"), others > 0 && hint("slips.others", { count: others })], submit: "slips.make", send, destroys: true });
}

/** For accounts from before there were classes, and those made with no code. @param {Classroom} classroom */
async function placeAccounts(classroom) {
  const { unplaced } = await askHome();
  if (unplaced.length === 0) {
    openDialog(say("students.place"), hint("students.none_unplaced"));
    return;
  }
  const content = [hint("students.place_about"), ...unplaced.map(({ id, name }) => checkbox(written(name), { name: id, checked: false }))];
  const send = async (/** @type {Record<string, string>} */ chosen) => {
    for (const id of Object.keys(chosen)) {
      await classroom.ask("place", { unplaced: id });
    }
    await classroom.refresh();
  };
  openForm(say("students.place"), { content, submit: "students.add", send });
}

/** @param {Classroom} classroom @param {Student} student */
async function move(classroom, student) {
  const others = (await askHome()).classes.filter(({ id }) => id !== classroom.id);
  if (others.length === 0) {
    openDialog(say("students.move"), hint("students.no_other_class"));
    return;
  }
  const to = labelled(say("field.to"), select("to", others.map(({ id, name }) => [String(id), name])));
  const send = (/** @type {Record<string, string>} */ fields) =>
    classroom.change("move-student", { ...fields, student: student.id }).then(closeDialogs);
  openForm(say("students.move"), { content: [to, hint("students.move_about")], submit: "students.move", send });
}

/** @param {Classroom} classroom @param {Student} student */
function edit(classroom, student) {
  const who = { student: student.id };
  const named = { name: isolate(student.name) };
  const content = [
    field("name", { value: student.name, required: "", maxlength: "100" }),
    hint(student.is_managed ? "students.rename_about" : "students.shared_about"),
    field("student_id", { value: student.student_id, maxlength: "100" }),
    field("email", { value: student.email, maxlength: "100", inputmode: "email" }),
  ];
  const send = (/** @type {Record<string, string>} */ { name, ...details }) =>
    classroom.change("change-student", { ...who, ...details, ...(name !== student.name && { name }) });
  const remove = () => classroom.change("remove-student", who).then(closeDialogs);
  const others = row(
    student.is_managed && button("reset", () => confirm("reset", named, () => makeSlips(classroom, "reset-password", who))),
    button("students.move", () => move(classroom, student)),
    button("students.remove", () => confirm("students.remove", named, remove), "danger"),
  );
  openForm(written(student.name), { content, submit: "save", send }, others);
}

/** @param {Classroom} classroom @returns {import("./classroom.js").Tab} */
export function studentsTab(classroom) {
  const element = make("div", { class: "rows" });

  /** @param {Student} student */
  const cellsOf = (student) => [
    pressable(written(student.name), () => edit(classroom, student), "name"),
    make("span", {}, written(student.sign_in), student.has_unused_slip && make("small", { class: "muted" }, say("students.not_yet"))),
    written(student.student_id),
    written(student.email),
  ];

  function draw() {
    const { students } = classroom;
    const tools = row(
      button("roster.title", () => importRoster(classroom), "primary"),
      students.length > 0 && button("slips.title", () => askForSlips(classroom)),
      button("students.place", () => placeAccounts(classroom)),
    );
    const list = table(["field.name", "students.sign_in", "field.student_id", "field.email"], students.map(cellsOf));
    const count = countUnusedSlips(classroom);
    const again = button("slips.again", () => makeSlips(classroom, "slips", { again: "yes" }));
    redraw(element, tools, count > 0 && row(hint("slips.waiting", { count }), again), students.length > 0 ? list : hint("students.none"));
  }
  return { element, draw };
}
