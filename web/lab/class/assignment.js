// A bot that a teacher has assigned. The games are played here, and the server checks their replays.
import { Refusal, request } from "../../course/api.js";
import { addressOf } from "../../js/assets.js";
import { make } from "../../js/dom.js";
import { formatNumber, isolate, locale } from "../../js/i18n.js";
import { button, explainFault, say, words } from "../common/words.js";
import { averageOf, botMatch, firstFault } from "../runner/runner.js";
import { OWN_BOT } from "../common/catalogue.js";
import { workspace, markFault } from "../work/workspace.js";
import { perform } from "../work/jobs.js";
import { build, chartSeeds } from "../work/runs.js";
import { checkSize } from "../work/transfer.js";

/** @typedef {{id: number, title: string, goal: number, bot_games: number, link: string, due_ms: number, is_done: boolean}} Assignment */

/** The server refuses it if the cookie has become another's. @param {string} route @param {Record<string, string>} fields */
export function ask(route, fields = {}) {
  const { account } = workspace.drafts;
  return account
    ? request(addressOf(`api/${route}`), { ...fields, account: account.id })
    : Promise.reject(new Refusal("signed_out"));
}

/** @param {Assignment} assignment @returns {import("../common/catalogue.js").Subject} */
export const subjectOf = ({ id, link }) => ({ ...OWN_BOT, id: `assignment=${id}`, board: link });

/** @param {import("../work/jobs.js").Job} job @param {WebAssembly.Module} module @param {Assignment} assignment @param {string} seed */
export const playAssignment = (job, module, { link, bot_games }, seed) =>
  chartSeeds(job, botMatch(module, { board: link, players: "b" }, BigInt(seed)), bot_games);

/**
 * With any mistake that cut a game short, since the average alone would not show it.
 * @param {string} key
 * @param {import("../runner/runner.js").Result[]} results
 * @param {number} goal
 */
function tellOutcome(key, results, goal) {
  const fault = firstFault(results);
  const outcome = () => words(key, { average: formatNumber(averageOf(results), 2), goal });
  say(() => (fault ? `${outcome()} ${explainFault(fault)}` : outcome()), key === "handed_in_short" ? "bad" : "good");
  if (fault) {
    markFault(fault);
  }
}

/** @param {Assignment} assignment */
function handingIn(assignment) {
  /** @type {{source: string, results: import("../runner/runner.js").Result[]} | undefined} Games that the server has yet to answer for. */
  let unsent;

  return async (/** @type {import("../work/jobs.js").Job} */ job) => {
    const source = checkSize(workspace.editor.text);
    if (unsent?.source !== source) {
      const module = await build(job);
      const results = await playAssignment(job, module, assignment, (await job.wait(ask("seeds"))).seed);
      unsent = { source, results };
    }
    const { results } = unsent;
    const replays = results.map(({ replay }) => replay).join(" ");
    say(() => words("sending"), "busy");
    const { passed, late } = await job
      .wait(ask("bot-attempts", { assignment: `${assignment.id}`, source, replays }))
      .catch((error) => {
        if (!/unreachable|busy|locked|cancelled/.test(error.message)) {
          unsent = undefined; // sending the same again would not help
        }
        throw error;
      });
    unsent = undefined;
    assignment.is_done ||= passed;
    tellOutcome(passed ? (late ? "handed_in_late" : "handed_in") : "handed_in_short", results, assignment.goal);
  };
}

/** Throws a Refusal. @param {string} id @param {string} start @returns {Promise<import("../work/workspace.js").Worksheet>} */
export async function assignmentSheet(id, start) {
  /** @type {Assignment[]} */
  const assignments = (await ask("work")).assignments;
  const assignment = assignments.find((each) => `${each.id}` === id && each.bot_games > 0);
  if (!assignment) {
    throw new Refusal("not_yours");
  }
  const subject = subjectOf(assignment);
  const { title, goal, bot_games: games, due_ms } = assignment;
  const due = () => new Date(due_ms).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const handIn = handingIn(assignment);
  return {
    subject,
    title: () => title,
    texts: () => [words("assignment.goal", { goal, games }), words("bot.text1"), words("assignment.how")],
    extras: () => [
      due_ms > 0 && make("p", {}, words("assignment.due", { date: isolate(due()) })),
      assignment.is_done && make("p", { class: "done" }, words("assignment.done")),
      button("hand-in", "hand_in", () => perform(handIn), true),
    ],
    text: start,
    draftId: subject.id,
  };
}
