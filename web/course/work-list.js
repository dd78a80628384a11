// Draws a student's classes: the room, what is to do and done, and the board.
import { make } from "../js/dom.js";
import { translate } from "../js/i18n.js";
import { drawClassMedals } from "./class-medals.js";
import { describeOrigin, formatTime, markOutOf } from "./words.js";

/** @typedef {import("./work.js").Assignment} Assignment */

/** @param {Assignment} assignment */
function factsOf({ is_done, is_late, due_ms, best, goal, bot_games, exercise, is_sent_back, rank }) {
  const place = rank && translate("course.work.rank", { rank });
  if (is_done) {
    return [translate(is_late ? "course.work.done_late" : "course.work.done"), place].filter(Boolean);
  }
  const due = due_ms && translate(`course.work.${due_ms < Date.now() ? "overdue" : "due"}`, { time: formatTime(due_ms) });
  const reached = best !== null && goal > 0 && !exercise && translate("course.work.best", { best, goal });
  const kind = exercise ? translate("course.work.exercise") : bot_games && translate("course.work.bot");
  return [is_sent_back ? translate("course.work.sent_back") : kind, due, reached, place].filter(Boolean);
}

/** @param {Assignment} assignment @param {(link: string) => void} play */
function drawAssignment(assignment, play) {
  const { id, title, points, note, link, is_done, due_ms, bot_games, exercise, mark } = assignment;
  const worth = is_done || mark ? markOutOf(assignment) : translate("course.points", { count: points });
  const content = [
    make("b", {}, make("bdi", {}, title)),
    make("span", { class: "worth" }, worth),
    make("small", {}, factsOf(assignment).join(" · ")),
    !!note && make("q", { dir: "auto" }, note),
  ];
  const state = is_done ? "done" : due_ms && due_ms < Date.now() ? "overdue" : "open";
  return bot_games || exercise
    ? make("a", { class: `button task ${state}`, href: `lab/${location.search}#assignment=${id}` }, ...content)
    : make("button", { class: `task ${state}`, onclick: () => play(link) }, ...content);
}

/** A mark from a class that the student was moved from. @param {import("./work.js").EarlierWork} work */
function drawEarlierWork(work) {
  const note = !!work.note && make("q", { dir: "auto" }, work.note);
  const worth = make("span", { class: "worth" }, markOutOf(work));
  return make("div", { class: "task earlier" }, make("b", {}, make("bdi", {}, work.title)), worth, make("small", {}, describeOrigin(work)), note);
}

/** @param {{name: string, points: number}[]} board */
function drawBoard(board) {
  const rows = board.map(({ name, points }) =>
    make("li", {}, make("bdi", {}, name), make("b", {}, translate("course.number", { count: points }))),
  );
  return make("details", {}, make("summary", {}, translate("course.work.board")), make("ol", {}, ...rows));
}

/** @param {import("./work.js").Work} work @param {(link: string) => void} play @param {(fields: object) => void} sendMedals */
export function listWork({ classes, assignments, earlier_work = [] }, play, sendMedals) {
  const say = (/** @type {string} */ key) => translate(`course.work.${key}`);
  return classes.flatMap(({ id, name, room, board, medals }) => {
    const own = assignments.filter((each) => each.class === id).sort((a, b) => Number(a.is_done) - Number(b.is_done));
    return [
      make("h3", {}, make("bdi", {}, name)),
      !!room && make("button", { class: "primary", onclick: () => play(`room=${room}`) }, say("room")),
      ...own.map((assignment) => drawAssignment(assignment, play)),
      own.length === 0 && make("p", { class: "muted" }, say("none")),
      ...earlier_work.filter((each) => each.class === id).map(drawEarlierWork),
      !!board?.length && drawBoard(board),
      !!medals && drawClassMedals(medals, (fields) => sendMedals({ class: String(id), ...fields })),
    ];
  });
}
