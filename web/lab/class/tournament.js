// A Melee tournament of a class's bots, played in the teacher's browser for the projector.
import { isolate } from "../../course/words.js";
import { fill, make } from "../../js/dom.js";
import { formatNumber } from "../../js/i18n.js";
import { Stopped } from "../common/remote.js";
import { button, explainFault, say, words } from "../common/words.js";
import { anySeed } from "../runner/runner.js";
import { show, skipToEnd } from "../stage/stage.js";
import { OWN_BOT, fileOf } from "../work/catalogue.js";
import { compiler, perform } from "../work/jobs.js";
import { ask } from "./assignment.js";
import { dealHeats, qualifiers } from "./heats.js";

/** @typedef {import("../work/jobs.js").Job} Job */
/** @typedef {{name: string, source: string, module?: WebAssembly.Module | null, fault?: import("../common/remote.js").Fault}} Entrant */
/** @typedef {{entrant: Entrant, points: number, score: number}} Row */
/** @typedef {{title: () => string, rows: Row[]}} Heat */

const GAMES_A_HEAT = 3;
const PAUSE_MS = 1500; // to read who won

/** A point for each snake outlasted, and then food and knockouts. @param {Row[]} rows */
const ranked = (rows) => [...rows].sort((a, b) => b.points - a.points || b.score - a.score);

/** @param {Heat} heat */
function tableOf({ title, rows }) {
  const lines = ranked(rows).map(({ entrant, points }) =>
    make("li", {}, make("bdi", {}, entrant.name), make("b", {}, formatNumber(points))),
  );
  return make("section", { class: "heat" }, make("h3", {}, title()), make("ol", {}, ...lines));
}

/** @param {Entrant} entrant */
const faultLine = ({ name, fault }) =>
  !!fault && make("p", { class: "muted" }, `${isolate(name)}: ${explainFault(fault)}`);

/**
 * Gives the last position. If a bot hangs the worker itself, it is put out, and the game gives null.
 * @param {Entrant[]} entrants
 * @returns {Promise<import("../runner/game.js").Position | null>}
 */
function playGame(entrants) {
  const match = {
    board: `mode=melee&snakes=${Math.max(entrants.length, 2)}`,
    players: `${"b".repeat(entrants.length)}m`, // one alone gets a rival of ours
    seed: anySeed(),
    bots: entrants.map(({ module }) => module ?? null),
    names: entrants.map(({ name }) => name),
  };
  return new Promise((resolve, reject) => {
    /** @param {import("../common/remote.js").Fault} fault */
    function onFault(fault) {
      if (fault.seat === undefined) {
        reject(new Stopped(fault));
      } else if (fault.kind === "silent") {
        Object.assign(entrants[fault.seat], { fault, module: null });
        resolve(null);
      } else {
        entrants[fault.seat].fault = fault;
      }
    }
    show({ match, onFault, onEnd: resolve });
  });
}

class Tournament {
  element = make("div", { id: "heats" });
  /** @type {Heat[]} The latest first. */
  #heats = [];
  #entrants;

  /** @param {Entrant[]} entrants The best first. */
  constructor(entrants) {
    this.#entrants = entrants;
  }

  render() {
    fill(this.element, ...this.#heats.map(tableOf), ...this.#entrants.map(faultLine));
    return this.element;
  }

  /** @param {Job} job */
  async play(job) {
    this.#heats = [];
    let left = await this.#compile(job);
    for (let round = 1; left.length > 0; round++) {
      const heats = dealHeats(left);
      const results = [];
      for (const [index, entrants] of heats.entries()) {
        const title = () =>
          heats.length > 1 ? words("tournament.heat", { round, heat: index + 1 }) : words("tournament.final");
        results.push(await this.#playHeat(job, entrants, title));
      }
      if (heats.length === 1) {
        const [[winner]] = results;
        return say(() => words("winner", { name: isolate(winner.name) }), "good");
      }
      left = qualifiers(results);
    }
    say(() => words("tournament.empty"), "bad");
  }

  /** @param {Job} job */
  async #compile({ wait }) {
    for (const [done, entrant] of this.#entrants.entries()) {
      say(() => words("tournament.compiling", { done, bots: this.#entrants.length }), "busy");
      if (entrant.module === undefined) {
        await wait(compiler.prepare()); // its own failure is no entrant's
        const build = compiler.build({ file: fileOf(OWN_BOT), text: entrant.source });
        entrant.module = await wait(
          build.then(
            ({ module }) => module,
            () => null,
          ),
        );
        entrant.fault = entrant.module ? undefined : { kind: "not_compiled" };
      }
    }
    this.render();
    return this.#entrants.filter(({ module }) => module);
  }

  /** Returns them in the order of the result. @param {Job} job @param {Entrant[]} entrants @param {() => string} title */
  async #playHeat({ wait }, entrants, title) {
    const rows = entrants.map((entrant) => ({ entrant, points: 0, score: 0 }));
    this.#heats.unshift({ title, rows });
    for (let game = 1; game <= GAMES_A_HEAT;) {
      this.render();
      say(() => words("tournament.game", { heat: title(), game, games: GAMES_A_HEAT }));
      const end = await wait(playGame(entrants));
      if (!end) {
        continue;
      }
      for (const [seat, row] of rows.entries()) {
        row.points += end.seats.filter(({ place }) => place > end.seats[seat].place).length;
        row.score += end.seats[seat].score;
      }
      this.render();
      await wait(new Promise((resolve) => setTimeout(resolve, PAUSE_MS)));
      game += 1;
    }
    return ranked(rows).map(({ entrant }) => entrant);
  }
}

/** Throws a Refusal. @param {{class: string, assignment: string}} fields @returns {Promise<import("../work/desk.js").Sheet>} */
export async function tournamentSheet(fields) {
  const { title, bots } = await ask("teach/bots", fields);
  const tournament = new Tournament(bots);
  return {
    subject: { ...OWN_BOT, board: "mode=melee&snakes=8" },
    title: () => title,
    texts: () => [words("tournament.text", { bots: bots.length, games: GAMES_A_HEAT })],
    extras: () => [
      button("start", "tournament.start", () => perform((job) => tournament.play(job)), true),
      button("skip", "tournament.skip", skipToEnd),
      tournament.render(),
    ],
    text: "",
    isForProjector: true,
  };
}
