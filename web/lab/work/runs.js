// What can be done with the open code: running, scoring and checking it.
import { byId } from "../../js/dom.js";
import { formatNumber } from "../../js/i18n.js";
import { revealPane } from "../../js/panes.js";
import { Stopped } from "../common/remote.js";
import { say, words } from "../common/words.js";
import { anySeed, averageOf, firstFault, playSeeds } from "../runner/runner.js";
import { endingOf, showChart, summaryOf } from "../stage/chart.js";
import { clearConsole, print } from "../stage/console.js";
import { isSteered } from "../stage/hud.js";
import { focusBoard, pause, show } from "../stage/stage.js";
import { SEEDS, fileOf, lineupsOf } from "./catalogue.js";
import { workspace, goToLine, showLog } from "./workspace.js";
import { compiler, tell } from "./jobs.js";

/** @typedef {import("./jobs.js").Job} Job */
/** @typedef {import("../runner/runner.js").Match} Match */

const LAST_STEPS = 10;

const lineupChoice = /** @type {HTMLSelectElement} */ (byId("lineup"));

const lineup = () => lineupsOf(workspace.sheet.subject)[lineupChoice.value];

/** @param {import("../common/remote.js").Fault} fault */
function onFault(fault) {
  pause();
  tell(new Stopped(fault));
}

/** The board before any of the student's code has run. */
export function preview() {
  showChart(null);
  show({ match: { ...lineup(), seed: 1n }, onFault });
}

/** Throws a Stopped if the code has errors. @param {Job} job */
export async function build({ wait }) {
  const { subject } = workspace.sheet;
  say(() => words("compiling"), "busy");
  const { log, module } = await wait(
    compiler.build({ file: fileOf(subject), text: workspace.editor.text, replaces: subject.replaces }),
  );
  const error = showLog(log).find(({ severity }) => severity === "error");
  if (module) {
    return module;
  }
  if (error) {
    goToLine(error.line, error.column);
  }
  revealPane("code");
  throw new Stopped({ kind: /undefined symbol: choose$/m.test(log) ? "no_choose" : "errors" });
}

/** @param {WebAssembly.Module} module @param {{board: string, players: string}} seating @param {bigint} seed @returns {Match} */
export const botMatch = (module, seating, seed) => ({
  ...seating,
  seed,
  bots: [...seating.players].map((letter) => (letter === "b" ? module : null)),
});

/** A bot's first game is always the same, so that a change in the code is the only change. @param {Job} job */
export async function run(job) {
  const module = await build(job);
  const seating = lineup();
  const seed = isSteered(seating) ? anySeed() : 1n;
  const match = workspace.sheet.subject.replaces
    ? { ...seating, seed, changed: module }
    : botMatch(module, seating, seed);
  say(() => words(isSteered(match) ? "running" : "watching"));
  revealPane("game");
  showChart(null);
  await show({ match, onFault });
  if (isSteered(match)) {
    focusBoard();
  }
}

/** @param {import("../runner/runner.js").Result} result */
function showEnd(result) {
  const { match, position } = result;
  say(() => words("reviewing", { ending: endingOf(result) }));
  show({ match, onFault }, Math.max(position.steps - LAST_STEPS, 0));
  focusBoard();
  byId("game").scrollTo(0, 0);
}

/** Plays a bot on a row of seeds, with a chart that grows. @param {Job} job @param {Match} first @param {number} count */
export async function chartSeeds(job, first, count) {
  revealPane("game");
  pause();
  clearConsole();
  const results = await job.wait(
    playSeeds(job.runner(), first, count, (played) => {
      say(() => words("scoring", { done: played.length, games: count }), "busy");
      print(played[played.length - 1].output);
      showChart({ results: played, count, open: showEnd });
    }),
  );
  byId("chart").scrollIntoView({ block: "nearest" });
  return results;
}

/** @param {import("../runner/runner.js").Result[]} results */
function throwFirstFault(results) {
  const fault = firstFault(results);
  if (fault) {
    throw new Stopped(fault);
  }
}

/** With a person in the lineup there is nothing to score, so then it plays alone. @param {Job} job */
export async function score(job) {
  const module = await build(job);
  const seating = isSteered(lineup()) ? lineupsOf(workspace.sheet.subject).alone : lineup();
  const results = await chartSeeds(job, botMatch(module, seating, 1n), SEEDS);
  throwFirstFault(results);
  say(() => summaryOf(results));
}

/** @param {Job} job @param {WebAssembly.Module} module @returns {Promise<(() => string) | null>} What is wrong. */
async function findFailure(job, module) {
  const { subject } = workspace.sheet;
  const { goal, exercise = "" } = subject;
  if (goal) {
    const results = await chartSeeds(job, botMatch(module, lineupsOf(subject).alone, 1n), SEEDS);
    throwFirstFault(results);
    const average = averageOf(results);
    return average >= goal
      ? null
      : () => words("failure.average", { found: formatNumber(average, 2), wanted: goal });
  }
  const runner = job.runner();
  clearConsole();
  const finding = await job
    .wait(runner.call("check", module, exercise))
    .finally(async () => print(await runner.call("output")));
  return finding && (() => words(`failure.${finding.failure}`, finding));
}

/** Tells whether the open exercise is solved. @param {Job} job */
export async function check(job) {
  const failure = await findFailure(job, await build(job));
  say(failure ?? (() => words("passed")), failure ? "bad" : "good");
  return !failure;
}
