// The runner, as the page sees it.
import { addressOf } from "../../js/assets.js";
import { Remote } from "../common/remote.js";

/** The guard stops an endless loop much sooner. This is for one that gets past it. */
const PATIENCE_MS = 15_000;

/** @typedef {Remote<import("./worker.js").RunnerFunctions>} Runner */
/** @typedef {import("./worker.js").Match} Match */
/** @typedef {ReturnType<import("./worker.js").RunnerFunctions["result"]> & {match: Match}} Result */

/** @returns {Runner} */
export const startRunner = () => new Remote(addressOf("lab/runner-worker.js"), PATIENCE_MS);

/** @param {WebAssembly.Module} module @param {{board: string, players: string}} seating @param {bigint} seed @returns {Match} */
export const botMatch = (module, seating, seed) => ({
  ...seating,
  seed,
  bots: [...seating.players].map((letter) => (letter === "b" ? module : null)),
});

/** Plays on, as fast as it can, to that step or to the game's end. @param {Runner} runner */
export async function hurry(runner, step = Infinity) {
  let more = true;
  while (more) {
    more = await runner.call("hurry", step);
  }
}

/**
 * Plays a match on its seed and on those that follow, as `ouro arena` does.
 * @param {Runner} runner
 * @param {Match} first
 * @param {number} count
 * @param {(results: Result[]) => void} onGame
 */
export async function playSeeds(runner, first, count, onGame) {
  /** @type {Result[]} */
  const results = [];
  while (results.length < count) {
    const match = { ...first, seed: BigInt.asUintN(64, first.seed + BigInt(results.length)) };
    await runner.call("open", match);
    await hurry(runner);
    results.push({ ...(await runner.call("result")), match });
    onGame(results);
  }
  return results;
}

/** @param {Result[]} results */
export const averageOf = (results) =>
  results.reduce((sum, { position }) => sum + position.seats[0].score, 0) / results.length;

/** @param {Result[]} results @returns {import("../common/remote.js").Fault | undefined} */
export const firstFault = (results) => results.flatMap(({ faults }) => faults)[0];

export const anySeed = () => crypto.getRandomValues(new BigUint64Array(1))[0];
