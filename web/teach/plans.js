// The six lessons of "Build your own Snake". Their plans and answers are no part of the site: the
// server has them from teaching/, and gives them to teachers alone.
import { asRefusal } from "../course/api.js";
import { fill, make } from "../js/dom.js";
import { language, translate } from "../js/i18n.js";
import { markCode } from "../lab/common/words.js";
import { button, card, hint, openDialog, row } from "./controls.js";
import { post } from "./server.js";
import { assignAll } from "./sets.js";
import { say, titleOfExercise } from "./words.js";

/** @typedef {{exercises: string[], minutes: number[]}} Lesson From teaching/plans/lessons.json. */
/** @typedef {{title: string, needs: string, parts: string[], mistakes: string[]}} Plan From a language's file, with a part for each of the minutes. */

/** @param {Lesson & Plan} lesson @param {Record<string, string>} answers */
function openPlan({ title, needs, minutes, parts, mistakes, exercises }, answers) {
  const heading = (/** @type {string} */ key) => make("h3", {}, say(`plan.${key}`));
  const timed = parts.map((part, index) => make("li", {}, make("b", {}, say("plan.minutes", { minutes: minutes[index] })), markCode(part)));
  const solved = exercises.map((name) =>
    make(
      "details",
      {},
      make("summary", {}, titleOfExercise(name)),
      markCode(translate(`lab.exercise.${name}.task`)),
      make("pre", { dir: "ltr", tabindex: "0", translate: "no" }, answers[name]),
    ),
  );
  const dialog = openDialog(
    title,
    heading("needs"),
    markCode(needs),
    heading("timings"),
    make("ol", { class: "timings" }, ...timed),
    heading("mistakes"),
    make("ul", {}, ...mistakes.map((mistake) => make("li", {}, markCode(mistake)))),
    heading("answers"),
    make("div", {}, ...solved),
  );
  dialog.element.classList.add("wide", "plan");
}

/** @param {import("./classroom.js").Classroom} classroom */
export function plansCard(classroom) {
  const list = make("ol", { class: "list" });
  const element = card("plan.title", hint("plan.about"), list);
  element.hidden = true;

  /** @param {Lesson & Plan} lesson @param {Record<string, string>} answers */
  function drawLesson(lesson, answers) {
    const words = make("div", {}, make("b", {}, lesson.title), make("small", {}, lesson.exercises.map(titleOfExercise).join(" · ")));
    const assign = () => assignAll(classroom, lesson.exercises.map((exercise) => ({ exercise })));
    return make("li", {}, words, row(button("plan.open", () => openPlan(lesson, answers)), button("work.assign", assign)));
  }

  post("teach/plans").then(({ plans, answers }) => {
    /** @type {Lesson[]} A server that was built from the site's download has none. */
    const lessons = plans.lessons ?? [];
    fill(list, ...lessons.map((lesson, index) => drawLesson({ ...lesson, ...plans[language][index] }, answers)));
    element.hidden = lessons.length === 0;
  }, asRefusal);
  return element;
}
