// One student's mark for one assignment: the attempts behind it, and the teacher's override.
import { asRefusal } from "../course/api.js";
import { formatTime } from "../course/words.js";
import { make } from "../js/dom.js";
import { formatNumber, translate } from "../js/i18n.js";
import { checkbox, field, hint, makeForm, openDialog, opener, row, written } from "./controls.js";
import { say } from "./words.js";

/**
 * docs/reference/http-api.md describes it, under api/teach/attempts.
 * @typedef {object} Attempt
 * @property {number} number
 * @property {number} received_ms
 * @property {boolean} is_late
 * @property {boolean} has_passed
 * @property {number} score
 * @property {string} ending
 * @property {string} replay A bot's has several, with spaces between them.
 * @property {string | null} source
 * @property {string | null} verdict
 * @property {number | null} claimed The score that its code came with.
 */

/** @param {Attempt} attempt @param {string} place Names the mark to the lab. @param {boolean} isLatest */
function drawCode({ number, replay, source }, place, isLatest) {
  const games = replay.split(" ").map((each, index) => {
    const link = opener("mark.watch", `replay=${each}`);
    link.setAttribute("aria-label", say("mark.watch_game", { number: index + 1 }));
    link.textContent = formatNumber(index + 1);
    return link;
  });
  const code = make("pre", { dir: "ltr", tabindex: "0", translate: "no" }, source ?? "");
  return [
    opener("mark.run_again", `${place}&attempt=${number}`, "lab/"),
    make("details", { open: isLatest && "" }, make("summary", {}, say("mark.source")), code),
    !!replay && make("details", {}, make("summary", {}, say("mark.games")), row(...games)),
  ];
}

/** @param {Attempt} attempt @param {string} place @param {boolean} isLatest */
function drawAttempt(attempt, place, isLatest) {
  const { number, received_ms, is_late, has_passed, score, ending, replay, source, verdict, claimed } = attempt;
  const outcome = has_passed ? `✓ ${say("mark.passed")}` : source ? say("mark.short") : translate(`ending.${ending}`);
  const facts = [
    say(!source ? "mark.score" : replay ? "mark.average" : "mark.percent", { score }),
    formatTime(received_ms),
    is_late && say("state.late"),
    verdict && say(`verdict.${verdict}`),
    verdict === "corrected" && say("mark.claimed", { score: claimed ?? 0 }),
  ];
  const words = make("div", {}, make("b", {}, `${formatNumber(number)}. ${outcome}`), make("small", {}, facts.filter(Boolean).join(" · ")));
  return make("li", {}, words, ...(source ? drawCode(attempt, place, isLatest) : [opener("mark.watch", `replay=${replay}`)]));
}

/**
 * @param {import("./classroom.js").Classroom} classroom
 * @param {import("./classroom.js").Student} student
 * @param {Pick<import("./classroom.js").Assignment, "id" | "title" | "points" | "bot_games" | "exercise">} assignment
 * @param {() => Promise<void>} onChange
 */
export async function openMark(classroom, student, assignment, onChange) {
  const key = { student: student.id, assignment: assignment.id };
  const { attempts, override, note, is_sent_back } = await classroom.ask("attempts", key);
  const isCode = Boolean(assignment.bot_games || assignment.exercise);
  const place = `class=${classroom.id}&assignment=${assignment.id}&student=${student.id}`;
  const points = field("points", { type: "number", min: "0", max: "1000", step: "0.01", value: override ?? "" });
  // More than full points is likelier a slip of the finger than a bonus, so it takes a tick.
  const extra = checkbox(say("mark.extra", { points: assignment.points }), { name: "extra", value: "yes", checked: override > assignment.points });
  const askIfOver = () => (extra.hidden = Number(points.querySelector("input")?.value) <= assignment.points);
  points.addEventListener("input", askIfOver);
  askIfOver();
  const content = [
    make("h3", {}, say("mark.override")),
    hint("mark.override_about", { points: assignment.points }),
    points,
    extra,
    field("note", { value: note, maxlength: "500" }),
    isCode && checkbox(say("mark.send_back"), { name: "send_back", value: "yes", checked: is_sent_back }),
  ];
  const send = async (/** @type {Record<string, string>} */ fields) => {
    await classroom.ask("override", { ...key, ...fields });
    dialog.close();
    await onChange().catch(asRefusal);
  };
  const list = make("ul", { class: "list" }, ...attempts.map((/** @type {Attempt} */ each) => drawAttempt(each, place, each === attempts[0])));
  const title = make("span", {}, written(student.name), make("small", {}, written(assignment.title)));
  const dialog = openDialog(title, attempts.length > 0 ? list : hint("mark.none"), makeForm({ content, submit: "save", send }));
  dialog.element.classList.toggle("wide", isCode);
  dialog.element.querySelector("button")?.focus(); // the attempts come first, and a phone's keyboard would cover them
  dialog.body.scrollTop = 0;
}
