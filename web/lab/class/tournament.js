// A Melee tournament of a class's bots, played in the teacher's browser for the projector. The
// schedule and the ratings are those of `ouro tournament`, from src/wasm/tournament/.
import { compile } from "../../js/assets.js";
import { fill, make } from "../../js/dom.js";
import { formatNumber, isolate, translate } from "../../js/i18n.js";
import { Wasm } from "../../js/wasm.js";
import { Stopped, faultOf } from "../common/remote.js";
import { button, explainFault, say, words } from "../common/words.js";
import { anySeed, playSeeds } from "../runner/runner.js";
import { show, skipToEnd } from "../stage/stage.js";
import { OWN_BOT, fileOf } from "../common/catalogue.js";
import { compiler, perform } from "../work/jobs.js";
import { ask } from "./assignment.js";

/** @typedef {import("../work/jobs.js").Job} Job */
/** @typedef {import("../common/remote.js").Fault} Fault */

/**
 * @typedef {object} Bot
 * @property {string} name
 * @property {string} [source] The computer's own player has none.
 * @property {WebAssembly.Module | null} [module] Null if it does not compile, or has hung.
 * @property {Fault} [fault] Its latest mistake.
 */

const MOST_SEATS = 8;
/** The others are played out of sight, at full speed. */
const MOST_GAMES_SHOWN = 12;
/** For every two bots. A class that fits on one board has time for more. */
const MEETINGS = { small: 24, large: 8 };
const PAUSE_MS = 1500; // to read who won

async function loadRatings() {
  const code = await compile("tournament.wasm").catch(() => Promise.reject(new Stopped({ kind: "not_loaded" })));
  /** @type {Wasm<TournamentExports>} */
  const ratings = new Wasm();
  return ratings.start(code);
}

/** @param {Bot[]} seated @param {bigint} seed */
const matchOf = (seated, seed) => ({
  board: `mode=melee&snakes=${seated.length}`,
  players: seated.map(({ source }) => (source === undefined ? "m" : "b")).join(""),
  seed,
  bots: seated.map(({ module }) => module ?? null),
  names: seated.map(({ name }) => name),
});

/** The same code and seed always make the same game, so one that has been counted can be shown. @param {Bot[]} seated @param {bigint} seed */
const showGame = (seated, seed) =>
  new Promise((resolve, reject) =>
    show({
      match: matchOf(seated, seed),
      onFault: (fault) => (fault.seat === undefined || fault.kind === "silent") && reject(new Stopped(fault)),
      onEnd: () => setTimeout(resolve, PAUSE_MS),
    }),
  );

/**
 * Plays a game out of sight, and gives each seat's place. If a bot hangs the runner, that bot
 * forfeits from then on, and the result is null.
 * @param {import("../runner/runner.js").Runner} runner
 * @param {Bot[]} seated
 * @param {bigint} seed
 */
async function playGame(runner, seated, seed) {
  /** @type {Bot | undefined} */
  let thinking;
  runner.onProgress = (seat) => (thinking = seated[seat]);
  try {
    const [{ position, faults }] = await playSeeds(runner, matchOf(seated, seed), 1, () => {});
    return seated.map((bot, seat) => {
      const fault = faults.find((each) => each.seat === seat);
      bot.fault = fault ?? bot.fault;
      return { place: position.seats[seat].place, forfeited: !!fault || bot.module === null };
    });
  } catch (error) {
    if (faultOf(error).kind !== "silent" || !thinking) {
      throw error;
    }
    Object.assign(thinking, { fault: faultOf(error), module: null });
    return null;
  }
}

class Tournament {
  element = make("div", { id: "ratings" });
  /** @type {{name: string, rank: number, rating: number}[]} The best first. */
  #standings = [];
  #bots;

  /** @param {Bot[]} bots */
  constructor(bots) {
    this.#bots = bots;
  }

  render() {
    const rows = this.#standings.map(({ name, rank, rating }) =>
      make("li", {}, make("span", {}, formatNumber(rank)), make("bdi", {}, name), make("b", {}, formatNumber(rating))),
    );
    const faults = this.#bots.map(
      ({ name, fault }) => !!fault && make("p", { class: "muted" }, `${isolate(name)}: ${explainFault(fault)}`),
    );
    fill(this.element, make("ol", {}, ...rows), ...faults);
    return this.element;
  }

  /** @param {Job} job */
  async play(job) {
    this.#standings = [];
    const bots = await this.#compile(job);
    if (bots.length === 0) {
      return say(() => words("tournament.empty"), "bad");
    }
    if (bots.length === 1) {
      bots.push({ name: translate("option.opponent.medium") });
    }
    await this.#playGames(job, bots);
    const names = this.#standings.filter(({ rank }) => rank === 1).map(({ name }) => isolate(name));
    say(() => words(names.length > 1 ? "tournament.draw" : "winner", { name: names.join(" · ") }), "good");
  }

  /** Returns those that compile. @param {Job} job */
  async #compile({ wait }) {
    for (const [done, bot] of this.#bots.entries()) {
      say(() => words("tournament.compiling", { done, bots: this.#bots.length }), "busy");
      if (bot.module === undefined) {
        await wait(compiler.prepare()); // its own failure is no bot's
        const build = compiler.build({ file: fileOf(OWN_BOT), text: bot.source ?? "" });
        bot.module = await wait(build.then(({ module }) => module).catch(() => null));
        bot.fault = bot.module ? undefined : { kind: "not_compiled" };
      }
    }
    this.render();
    return this.#bots.filter(({ module }) => module);
  }

  /** @param {Job} job @param {Bot[]} bots */
  async #playGames(job, bots) {
    const ratings = await job.wait(loadRatings());
    const seats = Math.min(bots.length, MOST_SEATS);
    if (!ratings.call("start", bots.length, seats, seats < bots.length ? MEETINGS.large : MEETINGS.small)) {
      throw new Stopped({ kind: "memory" });
    }
    /** @type {{round: number, bots: number[]}[]} */
    const pairings = [];
    for (let pairing; (pairing = ratings.ask("next_pairing")); ) {
      pairings.push(pairing);
    }
    const shownEvery = Math.max(Math.ceil(pairings.length / MOST_GAMES_SHOWN), MOST_SEATS);
    let runner = job.runner();
    const firstSeed = anySeed();
    for (const [index, pairing] of pairings.entries()) {
      say(() => words("tournament.game", { game: index + 1, games: pairings.length }));
      const seated = pairing.bots.map((bot) => bots[bot]);
      const seed = BigInt.asUintN(64, firstSeed + BigInt(pairing.round));
      let results;
      while (!(results = await job.wait(playGame(runner, seated, seed)))) {
        runner = job.runner();
      }
      results.forEach(({ place, forfeited }, seat) => ratings.call("add_result", seat, pairing.bots[seat], place, forfeited));
      // Counting from the end, so that the last game is among those shown.
      if ((pairings.length - 1 - index) % shownEvery === 0) {
        await job.wait(showGame(seated, seed));
        /** @type {{bot: number, rank: number, rating: number}[]} */
        const standings = ratings.ask("standings");
        this.#standings = standings.map((row) => ({ ...row, name: bots[row.bot].name }));
        this.render();
      }
    }
  }
}

/** Throws a Refusal. @param {{class: string, assignment: string}} fields @returns {Promise<import("../work/workspace.js").Worksheet>} */
export async function tournamentSheet(fields) {
  const { title, bots } = await ask("teach/bots", fields);
  const tournament = new Tournament(bots);
  return {
    subject: { ...OWN_BOT, board: "mode=melee&snakes=8" },
    title: () => title,
    texts: () => [words("tournament.text", { bots: bots.length })],
    extras: () => [
      button("start", "tournament.start", () => perform((job) => tournament.play(job)), true),
      button("skip", "tournament.skip", skipToEnd),
      tournament.render(),
    ],
    text: "",
    isForProjector: true,
  };
}
