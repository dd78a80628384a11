// A tournament of a class's bots, played in the teacher's browser for the projector. It is played on
// the game that they were written for: in each round, every bot plays the same new seed alone. The
// schedule and the ratings are those of `ouro tournament`, from src/wasm/tournament/.
import { compile } from "../../js/assets.js";
import { fill, make } from "../../js/dom.js";
import { formatNumber, isolate, translate } from "../../js/i18n.js";
import { Wasm } from "../../js/wasm.js";
import { OWN_BOT, SEEDS, jobOf } from "../common/catalogue.js";
import { Stopped, faultOf } from "../common/remote.js";
import { button, explainFault, say, words } from "../common/words.js";
import { anySeed, firstFault, playSeeds } from "../runner/runner.js";
import { show, skipToEnd } from "../stage/stage.js";
import { compiler, perform } from "../work/jobs.js";
import { ask, subjectOf } from "./assignment.js";

/** @typedef {import("../work/jobs.js").Job} Job */

/**
 * @typedef {object} Bot
 * @property {string} name
 * @property {number} [student] The computer's own player has none, and no source.
 * @property {number} [number] Of the student's attempt.
 * @property {string} [source]
 * @property {number} [rank]
 * @property {number} [rating]
 * @property {WebAssembly.Module | null} [module] Null if it does not compile, or has hung.
 * @property {import("../common/remote.js").Fault} [fault] Its latest mistake.
 */

const ROUNDS = 2 * SEEDS;
const NO_SCORE = -1;

async function loadRatings() {
  const code = await compile("tournament.wasm").catch(() => Promise.reject(new Stopped({ kind: "not_loaded" })));
  /** @type {Wasm<TournamentExports>} */
  const ratings = new Wasm();
  return ratings.start(code);
}

/** @param {Job} job @param {Bot} bot */
async function buildBot({ wait }, bot) {
  if (bot.student && bot.module === undefined) {
    await wait(compiler.prepare()); // its own failure is no bot's
    const build = compiler.build(jobOf(OWN_BOT, bot.source ?? ""));
    bot.module = await wait(build.then(({ module }) => module).catch(() => null));
    bot.fault = bot.module ? undefined : { kind: "not_compiled" };
  }
}

/** The same code and seed always make the same game, so they are all that is kept of one. */
class Tournament {
  /** @param {string} board @param {Bot[]} bots @param {bigint} seed The first round's. */
  constructor(board, bots, seed) {
    this.board = board;
    this.bots = bots;
    this.seed = seed;
  }

  get standings() {
    return this.bots.filter(({ rank }) => rank).sort((a, b) => Number(a.rank) - Number(b.rank));
  }

  /** @param {Bot} bot @param {number} round */
  #matchOf = ({ student, module, name }, round) => ({
    board: this.board,
    players: student ? "b" : "m",
    seed: BigInt.asUintN(64, this.seed + BigInt(round)),
    bots: [module ?? null],
    names: [name],
  });

  /** Puts its first game on the board. @param {Job} job @param {Bot} bot */
  async watch(job, bot) {
    await buildBot(job, bot);
    if (bot.module !== null) {
      await show({ match: this.#matchOf(bot, 0), onFault: () => {} });
    }
  }

  /** Plays one game out of sight. A bot that hangs its runner plays no more. @param {import("../runner/runner.js").Runner} runner @param {Bot} bot @param {number} round */
  async #score(runner, bot, round) {
    if (bot.module === null) {
      return NO_SCORE;
    }
    try {
      const results = await playSeeds(runner, this.#matchOf(bot, round), 1, () => {});
      bot.fault = firstFault(results) ?? bot.fault;
      return results[0].position.seats[0].score;
    } catch (error) {
      if (faultOf(error).kind !== "silent") {
        throw error;
      }
      Object.assign(bot, { fault: faultOf(error), module: null });
      return NO_SCORE;
    }
  }

  /** Tells whether there was a bot to play it. @param {Job} job @param {() => void} onRound */
  async play(job, onRound) {
    for (const [done, bot] of this.bots.entries()) {
      say(() => words("tournament.compiling", { done, bots: this.bots.length }), "busy");
      await buildBot(job, bot);
    }
    const bots = this.bots.filter(({ module }) => module !== null);
    if (bots.length === 0) {
      return false;
    }
    if (bots.length === 1) {
      bots.push({ name: translate("option.opponent.medium") });
      this.bots.push(bots[1]);
    }
    const ratings = await job.wait(loadRatings());
    if (!ratings.call("start", bots.length, ROUNDS)) {
      throw new Stopped({ kind: "memory" });
    }
    let runner = job.runner();
    for (let pairing; (pairing = ratings.ask("next_pairing")); ) {
      const { bot, round } = pairing;
      say(() => words("tournament.round", { round: round + 1, rounds: ROUNDS }));
      if (runner.hasEnded) {
        runner = job.runner();
      }
      if (ratings.call("add_result", bot, await job.wait(this.#score(runner, bots[bot], round)))) {
        for (const { bot: index, rank, rating } of ratings.ask("standings")) {
          Object.assign(bots[index], { rank, rating });
        }
        onRound();
      }
    }
    return true;
  }
}

/** @param {Tournament} tournament */
function drawStandings(tournament) {
  const rows = tournament.standings.map((bot) => {
    const onclick = () =>
      document.body.hasAttribute("data-busy") ||
      perform(async (job) => {
        await tournament.watch(job, bot);
        say(() => words("tournament.watching", { name: isolate(bot.name) }));
      });
    const name = make("button", { onclick }, make("bdi", {}, bot.name));
    return make("li", {}, make("span", {}, formatNumber(bot.rank ?? 0)), name, make("b", {}, formatNumber(bot.rating ?? 0)));
  });
  const faults = tournament.bots.map(
    ({ name, fault }) => !!fault && make("p", { class: "muted" }, `${isolate(name)}: ${explainFault(fault)}`),
  );
  return [make("ol", {}, ...rows), ...faults];
}

/** Throws a Refusal. @param {{class: string, assignment: string}} fields @returns {Promise<import("../work/workspace.js").Worksheet>} */
export async function tournamentSheet(fields) {
  const { title, link, exercise, bots, tournament: kept } = await ask("teach/bots", fields);
  const subject = subjectOf({ link, exercise });
  const table = make("div", { id: "ratings" });
  let latest = new Tournament(subject.board, kept, BigInt(kept[0]?.seed ?? 0));

  /** @param {Job} job @param {Tournament} tournament @param {boolean} isNew */
  async function hold(job, tournament, isNew) {
    if (!(await tournament.play(job, () => fill(table, ...drawStandings(tournament))))) {
      return say(() => words("tournament.empty"), "bad");
    }
    const { standings, seed } = (latest = tournament);
    if (isNew) {
      const rows = standings.map(({ student, number, rank, rating }) => [student, number, rank, rating]);
      await job.wait(ask("teach/keep-tournament", { ...fields, seed: `${seed}`, standings: JSON.stringify(rows) }));
    }
    await tournament.watch(job, standings[0]);
    const names = standings.filter(({ rank }) => rank === 1).map(({ name }) => isolate(name));
    say(() => words(names.length > 1 ? "tournament.draw" : "winner", { name: names.join(" · ") }), "good");
  }

  /** With the hand-ins as they are now, since the page may have been open all lesson. @param {Job} job */
  const start = async (job) => hold(job, new Tournament(subject.board, (await job.wait(ask("teach/bots", fields))).bots, anySeed()), true);

  return {
    subject,
    title: () => title,
    texts: () => [words("tournament.text", { bots: bots.length, rounds: ROUNDS })],
    extras() {
      const isHeld = latest.bots.length > 0;
      fill(table, ...drawStandings(latest));
      return [
        button("start", isHeld ? "tournament.anew" : "tournament.start", () => perform(start), !isHeld),
        isHeld && button("rerun", "tournament.again", () => perform((job) => hold(job, latest, false)), true),
        isHeld && button("skip", "tournament.skip", skipToEnd),
        table,
      ];
    },
    text: "",
    isForProjector: true,
  };
}
