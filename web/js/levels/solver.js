// Solves puzzles off the main thread.
import { askWorker } from "../worker.js";
import { code } from "./module.js";

/**
 * @typedef {object} Solution
 * @property {"solved" | "no_solution" | "gave_up" | "failed"} verdict The last: no worker would run.
 * @property {number} steps The minimum; if it gave up, no solution is shorter.
 * @property {number} move The first, as a direction; or 4 for none.
 * @typedef {{level: string} | {replay: string, shipped: boolean}} Task
 */

/** @type {Solution} */
const FAILED = { verdict: "failed", steps: 0, move: 4 };

/**
 * @param {Task} task
 * @param {(solution: Solution) => void} answer
 * @returns {() => void} Ends the search, after which no answer comes.
 */
export function solve(task, answer) {
  /** @type {Parameters<typeof askWorker>[1]} */
  const call = "level" in task ? ["solve_level", task.level] : ["solve_replay", task.replay, task.shipped];
  return askWorker(code, call, (solution) => answer(solution ?? FAILED));
}
