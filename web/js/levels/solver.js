// Solves puzzles off the main thread.
import { SERVED, addressOf, load } from "../assets.js";
import { once } from "../once.js";
import { code } from "./module.js";

/**
 * @typedef {object} Solution
 * @property {"solved" | "no_solution" | "gave_up" | "failed"} verdict The last: no worker would run.
 * @property {number} steps The minimum; if it gave up, no solution is shorter.
 * @property {number} move The first, as a direction; or 4 for none.
 * @typedef {{level: string} | {replay: string, shipped: boolean}} Task
 */

const SCRIPT = "solver/main.js";
/** @type {Solution} */
const FAILED = { verdict: "failed", steps: 0, move: 4 };

// The server's policy allows no worker from a blob, and ouro.html has nothing else to make one from.
const scriptAddress = once(async () =>
  SERVED ? addressOf(SCRIPT) : URL.createObjectURL(await (await load(SCRIPT)).blob()),
);

/**
 * @param {Task} task
 * @param {(solution: Solution) => void} answer
 * @returns {() => void} Ends the search, after which no answer comes.
 */
export function solve(task, answer) {
  /** @type {Worker | undefined} */
  let worker;
  let wanted = true;
  function stop() {
    wanted = false;
    worker?.terminate();
  }
  /** @param {Solution} solution */
  function finish(solution) {
    if (wanted) {
      stop();
      answer(solution);
    }
  }
  scriptAddress()
    .then((address) => {
      if (wanted) {
        worker = new Worker(address);
        worker.onmessage = ({ data }) => finish(data);
        worker.onerror = () => finish(FAILED);
        worker.postMessage({ code, task });
      }
    })
    .catch(() => finish(FAILED));
  return stop;
}
