// The tab of a class's assignments: setting one or a whole set, trying, changing and removing.
import { asRefusal } from "../course/api.js";
import { formatTime } from "../course/words.js";
import { fill, make } from "../js/dom.js";
import { isolate, translate } from "../js/i18n.js";
import { exerciseNamed } from "../lab/common/catalogue.js";
import { button, card, closeDialogs, confirm, field, hint, labelled, openForm, opener, pressable, redraw, row, written } from "./controls.js";
import { askGames, makePicker } from "./picker.js";
import { plansCard } from "./plans.js";
import { post } from "./server.js";
import { SETS, addSet } from "./sets.js";
import { describeTask, explainRefusal, localTime, say, titleOf } from "./words.js";

/** @typedef {import("./classroom.js").Assignment} Assignment */
/** @typedef {import("./classroom.js").Classroom} Classroom */

/** @param {Pick<Assignment, "title" | "points" | "due_ms">} terms */
const termFields = ({ title, points, due_ms }) => [
  field("title", { value: title, required: "", maxlength: "100" }),
  make(
    "div",
    { class: "options" },
    field("points", { type: "number", min: "0", max: "1000", value: points, required: "" }),
    field("due_ms", { type: "datetime-local", min: "1971-01-01T00:00", max: "9999-01-01T00:00", value: due_ms ? localTime(due_ms) : "" }),
  ),
];

/** What a teacher may add to an assignment of code. @param {Pick<Assignment, "instructions" | "starter">} texts */
const codeFields = ({ instructions, starter }) =>
  make(
    "details",
    { open: Boolean(instructions || starter) && "" },
    make("summary", {}, say("work.own_texts")),
    labelled(say("field.instructions"), make("textarea", { name: "instructions", rows: "3", maxlength: "2000", dir: "auto" }, instructions)),
    labelled(say("field.starter"), make("textarea", { name: "starter", rows: "8", dir: "ltr", wrap: "off", spellcheck: "false" }, starter)),
  );

/** @param {Record<string, string>} fields */
const termsOf = ({ title, points, due_ms, instructions = "", starter = "" }) => ({
  title,
  points: Number(points),
  due_ms: due_ms && new Date(due_ms).getTime(),
  instructions,
  starter: starter.trim() && starter.replaceAll("\r\n", "\n"),
});

/** @param {{link: string, bot_games?: number}} task */
const tryLink = ({ link, bot_games }) =>
  opener("work.try", bot_games ? `bot&${link}` : link, bot_games || link.startsWith("exercise=") ? "lab/" : "");

/** @param {Classroom} classroom */
async function addAssignment(classroom) {
  const terms = termFields({ title: "", points: 10, due_ms: null });
  const title = /** @type {HTMLInputElement} */ (terms[0].querySelector("input"));
  const trial = make("div", { class: "row", role: "status" });
  const texts = codeFields({ instructions: "", starter: "" });
  let suggested = "";
  let looks = 0;

  /** Has the server lay the game out, so that it can be tried, and titles it unless the teacher has. */
  async function look() {
    const [number, wish] = [++looks, picker.wish()];
    texts.hidden = !wish.exercise && !wish.bot_games;
    const task = await post("teach/try-game", wish).catch(asRefusal);
    if (number !== looks) {
      return;
    }
    if (task instanceof Error) {
      fill(trial, wish.level !== "" && make("p", { class: "alert" }, explainRefusal(task)));
      return;
    }
    const { game, goal, link, name } = task;
    const bot_games = Number(wish.bot_games);
    fill(trial, tryLink({ link, bot_games }));
    const isUntouched = ["", suggested].includes(title.value);
    suggested = titleOf({ game, goal, name, bot_games });
    if (isUntouched) {
      title.value = suggested;
    }
  }

  const picker = makePicker(await askGames(""), look);
  const send = (/** @type {Record<string, string>} */ fields) => classroom.change("add-assignment", { ...picker.wish(), ...termsOf(fields) });
  openForm(say("work.add"), { content: [...picker.parts, trial, ...terms, texts], submit: "work.assign", send });
}

/** @param {Classroom} classroom @param {Assignment} assignment */
function edit(classroom, assignment) {
  const which = { assignment: assignment.id };
  const send = (/** @type {Record<string, string>} */ fields) => classroom.change("change-assignment", { ...which, ...termsOf(fields) });
  const remove = () => classroom.change("remove-assignment", which).then(closeDialogs);
  openForm(
    written(assignment.title),
    { content: [...termFields(assignment), Boolean(assignment.exercise || assignment.bot_games) && codeFields(assignment), hint("work.game_is_fixed")], submit: "save", send },
    button("work.remove", () => confirm("work.remove", { title: isolate(assignment.title) }, remove), "danger"),
  );
}

/** @param {Classroom} classroom @param {Assignment} assignment */
function drawAssignment(classroom, assignment) {
  const { id, title, points, due_ms, bot_games, exercise } = assignment;
  const isBot = exercise ? exerciseNamed(exercise).kind === "bot" : bot_games > 0;
  const game = describeTask(assignment);
  const facts = [
    game !== title && game,
    translate("course.points", { count: points }),
    due_ms && translate("course.work.due", { time: formatTime(due_ms) }),
  ];
  return make(
    "li",
    {},
    make("div", {}, make("b", {}, written(title)), make("small", {}, facts.filter(Boolean).join(" · "))),
    row(
      isBot && opener("work.tournament", `class=${classroom.id}&assignment=${id}&tournament=1`, "lab/"),
      tryLink(assignment),
      button("change", () => edit(classroom, assignment)),
    ),
  );
}

/** @param {Classroom} classroom @returns {import("./classroom.js").Tab} */
export function assignmentsTab(classroom) {
  const list = make("ul", { class: "list card" });
  const sets = Object.keys(SETS).map((name) =>
    pressable(make("span", {}, say(`set.${name}`), make("small", {}, say(`set.${name}_about`))), () => addSet(classroom, name), "tile"),
  );
  const add = button("work.add", () => addAssignment(classroom), "primary");
  const element = make("div", { class: "rows" }, row(add), list, plansCard(classroom), card("set.title", make("div", { class: "tiles" }, ...sets)));

  function draw() {
    list.hidden = classroom.assignments.length === 0;
    redraw(list, ...classroom.assignments.map((each) => drawAssignment(classroom, each)));
  }
  return { element, draw };
}
