// A teacher reads code that was handed in, and runs it to see for themselves what it does.
import { Refusal } from "../../course/api.js";
import { formatNumber, isolate } from "../../js/i18n.js";
import { button, say, words } from "../common/words.js";
import { averageOf } from "../runner/runner.js";
import { perform } from "../work/jobs.js";
import { build, check } from "../work/runs.js";
import { ask, playAssignment, subjectOf } from "./assignment.js";

/**
 * Throws a Refusal.
 * @param {{class: string, assignment: string, student: string, attempt?: string}} place With no attempt, the latest.
 * @returns {Promise<import("../work/workspace.js").Worksheet>}
 */
export async function reviewSheet({ attempt: number, ...fields }) {
  /** @type {any} */
  const { name, attempts, ...assignment } = await ask("teach/attempts", fields);
  /** @type {{number: number, seed: string, score: number, source: string, replay: string}[]} */
  const all = attempts.sort((/** @type {any} */ a, /** @type {any} */ b) => b.number - a.number);
  const attempt = all.find((each) => each.source && (!number || `${each.number}` === number));
  if (!attempt) {
    throw new Refusal("not_yours");
  }

  const confirm = async (/** @type {import("../work/jobs.js").Job} */ job) => {
    const results = await playAssignment(job, await build(job), assignment, attempt.seed);
    const handedIn = attempt.replay.split(" ");
    const differing = results.filter(({ replay }, index) => replay !== handedIn[index]).length;
    const values = () => ({
      differing,
      games: results.length,
      average: formatNumber(averageOf(results), 2),
      score: attempt.score,
    });
    say(() => words(differing ? "review.differs" : "review.same", values()), differing ? "bad" : "good");
  };

  return {
    subject: subjectOf(assignment),
    title: () => `${isolate(name)}: ${isolate(assignment.title)}`,
    texts: () => [
      words(assignment.exercise ? "review.percent" : "review.mark", { number: attempt.number, score: attempt.score, goal: assignment.goal }),
      words("foreign"),
    ],
    extras: () => [
      assignment.exercise
        ? button("check", "check", () => perform(check), true)
        : button("confirm", "review.confirm", () => perform(confirm), true),
    ],
    text: attempt.source,
  };
}
