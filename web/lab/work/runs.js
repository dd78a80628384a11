// What can be done with the open code: running, scoring and checking it.
import { byId } from "../../js/dom.js";
import { judge } from "../check/judge.js";
import { revealPane } from "../../js/panes.js";
import { explainReason } from "../common/reasons.js";
import { Stopped } from "../common/remote.js";
import { say, words } from "../common/words.js";
import { anySeed, botMatch, firstFault, playSeeds } from "../runner/runner.js";
import { endingOf, showChart, summaryOf } from "../stage/chart.js";
import { clearConsole, print } from "../stage/console.js";
import { isSteered } from "../stage/hud.js";
import { focusBoard, pause, show } from "../stage/stage.js";
import { SEEDS, jobOf, lineupsOf } from "../common/catalogue.js";
import { workspace, goToLine, markFault, showLog } from "./workspace.js";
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

/** Shows what clang says. @param {Job} job @param {string} text */
async function compile({ wait }, text) {
  say(() => words("compiling"), "busy");
  showChart(null);
  const built = await wait(compiler.build(jobOf(workspace.sheet.subject, text)));
  const error = showLog(built.log).find(({ severity }) => severity === "error");
  if (error) {
    goToLine(error.line, error.column);
  }
  return built;
}

/** Throws a Stopped if the code has errors. @param {Job} job */
export async function build(job) {
  const { module, fault = { kind: "errors" } } = await compile(job, workspace.editor.text);
  if (!module) {
    revealPane("code");
    throw new Stopped(fault);
  }
  return module;
}

/** A bot's first game is always the same, so that a change in the code is the only change. @param {Job} job */
export async function run(job) {
  const module = await build(job);
  const seating = lineup();
  const seed = isSteered(seating) ? anySeed() : 1n;
  const { kind } = workspace.sheet.subject;
  const match = kind === "bot" ? botMatch(module, seating, seed) : { ...seating, seed, [kind === "game" ? "changed" : "program"]: module };
  say(() => words(isSteered(match) ? "running" : kind === "bot" ? "watching" : "ran"));
  revealPane("game");
  await show({ match, onFault });
  if (isSteered(match)) {
    focusBoard();
  }
}

/** @param {import("../runner/runner.js").Result} result */
function showEnd(result) {
  const { match, moves } = result;
  say(() => words("reviewing", { ending: endingOf(result) }));
  show({ match, onFault }, Math.max(moves - LAST_STEPS, 0));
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

/** Checks the open code against its exercise, and shows where it went wrong. @param {Job} job */
export async function check(job) {
  const { subject } = workspace.sheet;
  const runner = job.runner();
  /** @type {WebAssembly.Module | undefined} */
  let program;
  clearConsole();
  const verdict = await judge(subject, workspace.editor.text, {
    async build(text) {
      const built = await compile(job, text);
      program = built.module ?? undefined;
      return built;
    },
    call: (...call) => job.wait(runner.call(...call)),
    playBot: (bot) => chartSeeds(job, botMatch(bot, lineupsOf(subject).alone, 1n), SEEDS),
  });
  print(await job.wait(runner.call("output").catch(() => "")));

  const { passed, total, reason } = verdict;
  if (reason?.script) {
    revealPane("game");
  } else if (!program) {
    revealPane("code");
  }
  if (subject.kind === "program") {
    // It waits at the picture that is wrong, or else at its start.
    const match = { ...lineupsOf(subject).you, seed: 1n, program, script: reason?.script, wrong: reason ?? undefined };
    await job.wait(show({ match, onFault: reason ? () => {} : onFault }, reason?.step ?? 0));
  }
  if (reason?.fault) {
    markFault(reason.fault);
  }
  const outcome = () => (reason ? words("not_yet", { passed, total, reason: explainReason(reason) }) : words("passed"));
  say(outcome, reason ? "bad" : "good");
  return verdict;
}
