// Scores the code that a student has handed in, just as their own browser should have.
import { Stopped } from "../common/remote.js";
import { OWN_BOT, jobOf } from "../common/catalogue.js";
import { averageOf, botMatch, playSeeds, startRunner } from "../runner/runner.js";
import { checkSource } from "./check.js";

/** @typedef {{source: string, exercise: string | null, link: string, bot_games: number, seed: string}} HandIn */

/** An exercise's score is a percentage. @param {import("./judge.js").Verdict} verdict */
export const scoreOf = ({ passed, total }) => Math.floor((100 * passed) / total);

/**
 * Throws a Stopped if no score can be found. A run that gave no answer in time has none, since that
 * may be this computer's fault.
 * @param {HandIn} handIn
 * @param {import("../compiler/compiler.js").Compiler} compiler
 */
export async function scoreAgain({ source, exercise, link, bot_games, seed }, compiler) {
  if (exercise) {
    const verdict = await checkSource(exercise, source, compiler);
    if (verdict.reason?.fault?.kind === "silent") {
      throw new Stopped(verdict.reason.fault);
    }
    return scoreOf(verdict);
  }
  const { module } = await compiler.build(jobOf(OWN_BOT, source));
  if (!module) {
    return 0;
  }
  const runner = startRunner();
  const match = botMatch(module, { board: link, players: "b" }, BigInt(seed));
  return Math.floor(averageOf(await playSeeds(runner, match, bot_games, () => {}).finally(() => runner.end())));
}
