// A bot or an exercise that a teacher has assigned. It is checked here, and handed in with its code.
import { Refusal, asRefusal, request } from "../../course/api.js";
import { onOtherTab } from "../../course/kept.js";
import { formatTime, markOutOf } from "../../course/words.js";
import { keepWork, workOf } from "../../course/work.js";
import { addressOf } from "../../js/assets.js";
import { make } from "../../js/dom.js";
import { formatNumber, isolate, translate } from "../../js/i18n.js";
import { scoreOf } from "../check/hand-in.js";
import { OWN_BOT, exerciseNamed } from "../common/catalogue.js";
import { explainReason } from "../common/reasons.js";
import { button, explainFault, markCode, say, words } from "../common/words.js";
import { averageOf, botMatch, firstFault } from "../runner/runner.js";
import { perform } from "../work/jobs.js";
import { orSoon } from "../work/owner.js";
import { build, chartSeeds } from "../work/runs.js";
import { keptAssignmentOf } from "../work/starts.js";
import { checkSize } from "../work/transfer.js";
import { workspace, markFault } from "../work/workspace.js";
import { deliver, deliverWaiting, isWaiting } from "./outbox.js";

/** @typedef {import("../../course/work.js").Assignment} Assignment */
/** @typedef {import("../work/jobs.js").Job} Job */

/** The server's FIRST_BOT_SEED. "Score it" starts there too, so a student can practise the very games. */
const FIRST_SEED = "1";
const RESEND_MS = 15_000;

let lookForNews = () => {};

/** The server refuses it if the cookie has become another's. @param {string} route @param {Record<string, string>} fields */
export function ask(route, fields = {}) {
  const { account } = workspace.drafts;
  return account
    ? request(addressOf(`api/${route}`), { ...fields, account: account.id })
    : Promise.reject(new Refusal("signed_out"));
}

/** @returns {Promise<Assignment[]>} */
async function loadAssignments() {
  const { account, classes, assignments, earlier_work } = await ask("work");
  if (account && workspace.drafts.isOwners) {
    keepWork(account, { classes, assignments, earlier_work });
    lookForNews();
  }
  return assignments;
}

/** Throws a Refusal. @param {string} id */
export async function assignmentNumbered(id) {
  const find = (/** @type {Assignment[]} */ all) => all.find((each) => `${each.id}` === id && (each.bot_games || each.exercise));
  const assignment = await loadAssignments().then(find, (error) => {
    const kept = asRefusal(error).code === "unreachable" && find(workOf(workspace.drafts.account).assignments);
    return kept || Promise.reject(error);
  });
  return assignment ?? Promise.reject(new Refusal("not_yours"));
}

/**
 * However a student comes to an exercise, it counts if their class is set it.
 * @param {string | undefined} exercise
 * @param {(answer: Promise<unknown>) => Promise<unknown>} wait For the server. Opening an exercise waits only a moment.
 */
export async function assignmentOf(exercise, wait = orSoon) {
  if (exercise && workspace.drafts.account?.is_in_class) {
    await wait(loadAssignments().catch(asRefusal));
  }
  return keptAssignmentOf(exercise);
}

/** @param {{id?: number, link: string, exercise: string | null}} assignment @returns {import("../common/catalogue.js").Subject} */
export const subjectOf = ({ id, link, exercise }) =>
  exercise ? exerciseNamed(exercise) : { ...OWN_BOT, id: `assignment=${id}`, board: link };

/** @param {Job} job @param {WebAssembly.Module} module @param {Assignment} assignment @param {string} seed */
export const playAssignment = (job, module, { link, bot_games }, seed) =>
  chartSeeds(job, botMatch(module, { board: link, players: "b" }, BigInt(seed)), bot_games);

/** As the server last told it. @param {Assignment} assignment */
export const latestOf = ({ id }) => workOf(workspace.drafts.account).assignments.find((each) => each.id === id);

/** @param {Assignment} assignment */
const isUnsent = ({ id }) => isWaiting(workspace.drafts.account?.id, id);

/** What the teacher has written, and how the student stands now. @param {Assignment} opened */
export function describeAssignment(opened) {
  const assignment = latestOf(opened) ?? opened;
  const { instructions = "", due_ms, is_done, is_sent_back, mark, note } = assignment;
  const paragraphs = instructions.split("\n").filter((line) => line.trim()).map(markCode);
  paragraphs.forEach((paragraph) => (paragraph.dir = "auto"));
  const standing = mark === null ? words("assignment.open") : words("assignment.mark", { mark: markOutOf(assignment) });
  return make(
    "div",
    { id: "assignment" },
    make("b", {}, make("bdi", {}, assignment.title)),
    ...paragraphs,
    !!due_ms && make("p", {}, words("assignment.due", { date: isolate(formatTime(due_ms)) })),
    make("p", { class: is_done && "done" }, is_done ? `✓ ${standing}` : standing),
    isUnsent(assignment) && make("p", { class: "warning" }, words("assignment.waiting")),
    is_sent_back && make("p", { class: "warning" }, translate("course.work.sent_back")),
    !!note && make("q", { dir: "auto" }, note),
  );
}

/**
 * Gives the reply, or null if the hand-in must wait.
 * @param {Job} job @param {Assignment} assignment @param {string} route @param {number} score @param {Record<string, string>} fields
 */
async function send(job, { id }, route, score, fields) {
  say(() => words("sending"), "busy");
  const account = `${workspace.drafts.account?.id}`;
  const reply = await job.wait(deliver({ route, score, fields: { ...fields, account, assignment: `${id}` } }));
  if (reply) {
    await job.wait(loadAssignments().catch(asRefusal));
  }
  return reply;
}

/** What has become of a hand-in that had to wait. @param {Assignment} assignment */
const fateOf = (assignment) =>
  words(isUnsent(assignment) ? "assignment.waiting" : latestOf(assignment) ? "handed_in_exercise" : "refusal.not_yours");

/** From now on, sends the hand-ins that are waiting, and tells when an assignment has changed. @param {() => void} onNews */
export function followClass(onNews) {
  const state = () => JSON.stringify(workOf(workspace.drafts.account).assignments.map((each) => [each, isUnsent(each)]));
  let known = state();
  lookForNews = () => {
    if (known !== state()) {
      known = state();
      onNews();
    }
  };
  async function sendWaiting() {
    if (await deliverWaiting(workspace.drafts.account?.id)) {
      await loadAssignments().catch(asRefusal);
      lookForNews();
    }
  }
  onOtherTab(lookForNews);
  addEventListener("online", sendWaiting);
  setInterval(sendWaiting, RESEND_MS);
  sendWaiting();
}

/** @param {Job} job @param {Assignment} assignment @param {string} source @param {import("../check/judge.js").Verdict} verdict */
export async function handInExercise(job, assignment, source, verdict) {
  const { passed, total, reason } = verdict;
  const score = scoreOf(verdict);
  const reply = await send(job, assignment, "exercise-attempts", score, { source: checkSize(source), score: `${score}` });
  const outcome = () => (reason ? words("not_yet", { passed, total, reason: explainReason(reason) }) : words("passed"));
  const fate = () => (reply ? words(reply.repeat ? "handed_in_before" : "handed_in_exercise") : fateOf(assignment));
  say(() => `${outcome()} ${fate()}`, reason ? "bad" : "good");
}

/** It tells of any mistake that cut a game short, since the average alone would not show it. @param {Job} job @param {Assignment} assignment */
async function handInBot(job, assignment) {
  const source = checkSize(workspace.editor.text);
  workspace.drafts.keepDraft(`assignment=${assignment.id}`, source); // even if nothing was typed
  const results = await playAssignment(job, await build(job), assignment, FIRST_SEED);
  const replays = results.map(({ replay }) => replay).join(" ");
  const average = averageOf(results);
  const reply = await send(job, assignment, "bot-attempts", Math.floor(average), { source, replays });
  const passed = average >= assignment.goal;
  const key = passed ? (reply?.late ? "handed_in_late" : "handed_in") : "handed_in_short";
  const outcome = () => (reply ? words(key, { average: formatNumber(average, 2), goal: assignment.goal }) : fateOf(assignment));
  const fault = firstFault(results);
  say(() => (fault ? `${outcome()} ${explainFault(fault)}` : outcome()), passed ? "good" : "bad");
  if (fault) {
    markFault(fault);
  }
}

/** @param {Assignment} assignment @param {string} start @returns {import("../work/workspace.js").Worksheet} */
export function botSheet(assignment, start) {
  const subject = subjectOf(assignment);
  const { title, goal, bot_games: games, starter } = assignment;
  return {
    subject,
    title: () => title,
    texts: () => [words("assignment.goal", { goal, games }), words("bot.text1"), words("assignment.how")],
    extras: () => [describeAssignment(assignment), button("hand-in", "hand_in", () => perform((job) => handInBot(job, assignment)), true)],
    text: starter || start,
    starter,
    draftId: subject.id,
  };
}
