// Checks a source against an exercise with no lab around it, as a teacher's page does.
import { Compiler } from "../compiler/compiler.js";
import { botMatch, playSeeds, startRunner } from "../runner/runner.js";
import { SEEDS, exerciseNamed, jobOf } from "../common/catalogue.js";
import { judge } from "./judge.js";

const ownCompiler = new Compiler(() => {});

/**
 * Throws a Stopped if the compiler or the runner cannot be loaded, but not if the code is wrong.
 * @param {string} name One of the catalogue's.
 * @param {string} source
 * @param {Compiler} compiler A page that has one already passes it.
 * @returns {Promise<import("./judge.js").Verdict>}
 */
export async function checkSource(name, source, compiler = ownCompiler) {
  const subject = exerciseNamed(name);
  const runner = startRunner();
  try {
    const { passed, total, reason } = await judge(subject, source, {
      build: (text) => compiler.build(jobOf(subject, text)),
      call: (...words) => runner.call(...words),
      playBot: (bot) => playSeeds(runner, botMatch(bot, { board: subject.board, players: "b" }, 1n), SEEDS, () => {}),
    });
    return { passed, total, reason: reason && { ...reason, script: undefined } };
  } finally {
    runner.end();
  }
}
