// The tab that follows a class as it plays: a row for each student, a column for each assignment.
import { describeOrigin, formatPoints, markOutOf } from "../course/words.js";
import { fill, make } from "../js/dom.js";
import { formatNumber } from "../js/i18n.js";
import { confirmTool } from "./confirm.js";
import { act, button, card, checkbox, hint, pressable, redraw, row, written } from "./controls.js";
import { openMark } from "./mark.js";
import { post } from "./server.js";
import { say } from "./words.js";

/** @typedef {import("./classroom.js").Assignment} Assignment */
/** @typedef {import("./classroom.js").Student} Student */
/** @typedef {{points: number, tries: number, best: number | null, isActive: boolean, state: string, verdict?: string | null}} Mark */

const PAGE_ROWS = 100;
const ACTIVE_MS = 60_000;
const SIGNS = { done: "✓", late: "✓", overridden: "✎", stuck: "!", sent_back: "↩" };
/** @type {Mark} */
const UNTRIED = { points: 0, tries: 0, best: null, isActive: false, state: "open" };

const isSettled = (/** @type {Mark} */ { state }) => ["done", "late", "overridden"].includes(state);

/** The figure, and the words under it. No state is told by colour alone. @param {Mark} mark @param {Assignment} assignment */
function wordsOf(mark, { goal }) {
  const { state, points, tries, best, verdict } = mark;
  const reached = best !== null && goal ? `${formatNumber(best)}/${formatNumber(goal)}` : "";
  const sign = SIGNS[/** @type {keyof SIGNS} */ (state)] ?? "";
  const figure = `${sign} ${isSettled(mark) || verdict ? formatPoints(points) : reached}`.trim();
  return [figure, say(`state.${state}`, { count: tries }), verdict && state !== "overridden" ? say(`verdict.${verdict}`) : ""];
}

/** The marks that students brought from other classes. @param {import("./classroom.js").Classroom} classroom */
function earlierWorkCard(classroom) {
  const items = classroom.students.flatMap((student) =>
    classroom.earlierWork.filter((work) => work.student === student.id).map((work) => {
      const words = make("div", {}, make("b", {}, written(student.name)), make("small", {}, written(work.title), " · ", describeOrigin(work)));
      return make("li", {}, words, pressable(markOutOf(work), () => openMark(classroom, student, work, () => classroom.refresh())));
    }),
  );
  return items.length > 0 && card("grid.earlier", hint("grid.earlier_about"), make("ul", { class: "list" }, ...items));
}

/** @param {import("./classroom.js").Classroom} classroom @returns {import("./classroom.js").Tab} */
export function progressTab(classroom) {
  /** @type {Map<string, Mark>} */
  let marks = new Map();
  /** @type {(() => void)[]} Each brings one cell up to date. A click is lost if its cell is replaced. */
  let painters = [];
  let layout = "";
  let limit = PAGE_ROWS;

  const finder = make("input", { type: "search", "aria-label": say("grid.find"), placeholder: say("grid.find"), oninput: draw });
  const stuckCount = make("span");
  const stuckOnly = checkbox(stuckCount, { checked: false, onchange: draw });
  const scroller = make("div", { class: "scroller grid" });
  const more = button("grid.more", () => {
    limit += PAGE_ROWS;
    draw();
  });
  const steps = make("div", { class: "card" });
  const confirming = confirmTool(classroom, follow);
  const tools = row(finder, stuckOnly, confirming.button, confirming.status);
  const earlier = make("div", { class: "rows" });
  const element = make("div", { class: "rows" }, steps, tools, scroller, more, earlier);

  /** @param {Student} student @param {Assignment} assignment */
  const markOf = (student, assignment) => marks.get(`${student.id} ${assignment.id}`) ?? UNTRIED;
  /** @param {Student} student */
  const isStuck = (student) => classroom.assignments.some((each) => markOf(student, each).state === "stuck");

  /** @template {HTMLElement} T @param {T} target @param {() => string} text */
  function live(target, text) {
    painters.push(() => {
      const now = text();
      if (target.textContent !== now) {
        target.textContent = now;
      }
    });
    return target;
  }

  /** @param {Student} student @param {Assignment} assignment */
  function drawCell(student, assignment) {
    const words = () => wordsOf(markOf(student, assignment), assignment);
    const onclick = () => act(() => openMark(classroom, student, assignment, follow));
    const lines = [make("b", { dir: "ltr" }), make("small"), make("small")].map((line, index) => live(line, () => words()[index]));
    const cell = make("button", { onclick }, ...lines);
    painters.push(() => {
      const { state, isActive, verdict } = markOf(student, assignment);
      cell.dataset.verdict = verdict ?? "";
      cell.className = isActive ? `${state} active` : state;
    });
    return make("td", {}, cell);
  }

  /** @param {Student} student */
  function drawRow(student) {
    const { assignments } = classroom;
    const total = () => formatPoints(assignments.reduce((sum, each) => sum + markOf(student, each).points, 0));
    const namesake = student.sign_in !== student.name && make("small", {}, written(student.sign_in));
    const name = make("th", { scope: "row" }, written(student.name), namesake);
    const challenge = make("td", {}, student.challenge_points > 0 && formatNumber(student.challenge_points));
    return make("tr", {}, name, ...assignments.map((each) => drawCell(student, each)), live(make("td", { class: "total" }), total), challenge);
  }

  /** @param {Assignment} assignment */
  function drawHeading(assignment) {
    const done = () => classroom.students.filter((each) => isSettled(markOf(each, assignment))).length;
    const tally = live(make("small"), () => say("grid.done", { done: done(), all: classroom.students.length }));
    return make("th", { scope: "col", title: assignment.title }, written(assignment.title), tally);
  }

  /** @param {Student[]} shown */
  function layOut(shown) {
    const { id, students, assignments } = classroom;
    const heading = (/** @type {string} */ key) => make("th", { scope: "col" }, say(key));
    const step = (/** @type {string} */ tab) => make("a", { class: "button", href: `#class=${id}&tab=${tab}` }, say(`grid.add_${tab}`));
    painters = [];
    const head = make("tr", {}, heading("field.name"), ...assignments.map(drawHeading), heading("grid.total"), heading("grid.challenge"));
    fill(scroller, make("table", {}, make("thead", {}, head), make("tbody", {}, ...shown.map(drawRow))));
    fill(steps, hint("grid.empty"), row(students.length === 0 && step("students"), assignments.length === 0 && step("assignments")));
    redraw(earlier, earlierWorkCard(classroom));
    steps.hidden = students.length > 0 && assignments.length > 0;
    confirming.button.hidden = ![...assignments, ...classroom.earlierWork].some((each) => each.bot_games || each.exercise);
    tools.hidden = scroller.hidden = students.length === 0;
  }

  function draw() {
    const { students, assignments } = classroom;
    const stuck = students.filter(isStuck);
    const sought = finder.value.trim().toLocaleLowerCase();
    const found = (stuckOnly.querySelector(":checked") ? stuck : students).filter(({ name }) => name.toLocaleLowerCase().includes(sought));
    const shown = found.slice(0, limit);
    const wanted = JSON.stringify([shown.map(({ id, name, sign_in, challenge_points }) => [id, name, sign_in, challenge_points]), assignments, classroom.earlierWork, students.length > 0]);
    if (wanted !== layout) {
      layout = wanted;
      layOut(shown);
    }
    more.hidden = found.length <= limit;
    stuckCount.textContent = say("grid.stuck", { count: stuck.length });
    stuckOnly.classList.toggle("danger", stuck.length > 0);
    painters.forEach((paint) => paint());
  }

  async function follow() {
    const grid = await post("teach/grid", { class: classroom.id }, (response) => response.json());
    marks = new Map();
    for (const [student, assignment, points, tries, best, activeMs, state, verdict] of grid.marks) {
      marks.set(`${student} ${assignment}`, { points: points ?? 0, tries, best, isActive: grid.now_ms - activeMs < ACTIVE_MS, state, verdict });
    }
    draw();
  }
  return { element, draw, follow };
}
