// All that can be opened in the lab.
import catalogue from "#catalogue";

/**
 * An exercise's fields come from examples/lab/catalogue.json, which the class server reads too.
 * @typedef {object} Subject
 * @property {string} id What follows the # in its address. Its code is kept under this name.
 * @property {string} kind "program" for the student's own Snake, "game" for a change to ours, or "bot".
 * @property {string} path Of its starting text.
 * @property {string} board The options of its game.
 * @property {string} [replaces] The game's file that it stands in for.
 * @property {string} [exercise] Its words are the catalogue's "lab.exercise.<name>.".
 * @property {number} [goal] The average that a bot must reach.
 * @property {number} [checks] How many src/lab/runner/checks.c makes of a changed game.
 * @property {string} [prints] The line that a program must print.
 * @property {string[]} [games] The keys that a program is played with: see runner/program/referee.js.
 * @property {Record<string, number | boolean>} [calls] Expressions in C, and what each must give.
 * @property {string[]} [picture] The board that the calls are about.
 * @property {string} [needs] The declarations that the calls use.
 * @property {number} [from] How many checks its starting text passes.
 */

export const SEEDS = 20;

/** @param {string} name @param {string} mode */
function engineFile(name, mode) {
  const path = `src/engine/${name}.c`;
  return { kind: "game", path, replaces: path, board: `mode=${mode}` };
}

/** @type {Subject[]} */
export const EXERCISES = /** @type {any[]} */ (catalogue).map(({ name, ...fields }) => ({
  id: `exercise=${name}`,
  exercise: name,
  path: `examples/lab/${fields.kind === "program" ? "snake" : name}.c`,
  board: "",
  ...fields,
}));

/** Those of "Build your own Snake". */
export const STEPS = EXERCISES.filter(({ kind }) => kind === "program");

/** @type {Subject} */
export const OWN_BOT = { id: "bot", kind: "bot", path: "examples/lab/bot.c", board: "mode=classic" };

/** @param {string} name It must be one of the catalogue's. */
export const exerciseNamed = (name) => /** @type {Subject} */ (EXERCISES.find(({ exercise }) => exercise === name));

/** The game's own files. @param {string[]} paths All that the lab has. @returns {Subject[]} */
export function gameFiles(paths) {
  const twists = paths.flatMap((path) => path.match(/^src\/engine\/twists\/(\w+)\.c$/)?.[1] ?? []);
  return [
    ...["classic", "challenge", "reverse", "melee"].map((mode) => engineFile(`modes/${mode}`, mode)),
    engineFile("modes/duel", "feast"),
    engineFile("board/food", "classic"),
    ...twists.map((twist) => engineFile(`twists/${twist}`, `classic&twists=${twist}`)),
  ].map((each) => ({ id: `file=${each.path}`, ...each }));
}

/** @param {Subject} subject */
export const fileOf = ({ path }) => path.replace(/.*\//, "");

/** @param {Subject} subject @param {string} text @returns {import("../compiler/commands.js").BuildJob} */
export const jobOf = (subject, text) => ({
  file: fileOf(subject),
  text,
  replaces: subject.replaces,
  isProgram: subject.kind === "program",
});

/** The header that is worth reading beside it. @param {Subject} subject */
export function headerOf({ kind, replaces }) {
  if (!replaces) {
    return `src/lab/kit/${kind === "program" ? "snake" : "bot"}.h`;
  }
  return replaces.includes("/twists/") ? "src/engine/twists/common/twist.h" : "include/ouro/game.h";
}

/**
 * Whom it can be played with, the usual first. Their words are the catalogue's "lab.lineup.<name>",
 * or a mode's name.
 * @param {Subject} subject
 * @returns {Record<string, {board: string, players: string}>}
 */
export function lineupsOf({ kind, exercise, board, replaces }) {
  if (kind === "program") {
    const readsKeys = STEPS.indexOf(exerciseNamed(`${exercise}`)) >= STEPS.indexOf(exerciseNamed("keys"));
    return { you: { board, players: readsKeys ? "p" : "" } };
  }
  if (replaces) {
    const own = { you: { board, players: "pm" } };
    return board.endsWith("feast")
      ? { feast: own.you, blockade: { board: "mode=blockade", players: "pm" } }
      : own;
  }
  const melee = (/** @type {string} */ players) => ({
    board: `mode=melee&snakes=${players.length}&size=11x11`,
    players,
  });
  return {
    alone: { board, players: "b" },
    easy: melee("be"),
    medium: melee("bm"),
    hard: melee("bh"),
    all: melee("bemh"),
    champion: melee("bc"),
    against_you: { board: "mode=melee&snakes=2", players: "pb" },
  };
}
