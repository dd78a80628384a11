// All that can be opened in the lab.

/**
 * @typedef {object} Subject
 * @property {string} id What follows the # in its address. Its code is kept under this name.
 * @property {string} path Of its starting text.
 * @property {string} board The options of its game.
 * @property {string} [replaces] The game's file that it stands in for. A bot has none.
 * @property {string} [exercise] Its words are the catalogue's "lab.exercise.<name>.".
 * @property {number} [goal] The average that a bot's exercise asks for.
 */

export const SEEDS = 20;

const CLASSIC = "mode=classic";
const OWN_TWIST = { board: `${CLASSIC}&twists=rubble`, replaces: "src/engine/twists/rubble.c" };

/** @param {string} name @param {string} mode */
function engineFile(name, mode) {
  const path = `src/engine/${name}.c`;
  return { path, replaces: path, board: `mode=${mode}` };
}

/** @type {Subject[]} */
export const EXERCISES = [
  { exercise: "pace", ...engineFile("modes/classic", "classic") },
  { exercise: "challenge", ...engineFile("modes/challenge", "challenge") },
  { exercise: "grow", ...OWN_TWIST },
  { exercise: "bonus", ...OWN_TWIST },
  { exercise: "own", ...OWN_TWIST },
  { exercise: "greedy", board: CLASSIC, goal: 25 },
  { exercise: "flood", board: `${CLASSIC}&size=12x12`, goal: 35 },
  { exercise: "search", board: `${CLASSIC}&maze=coil`, goal: 15 },
].map((each) => ({ id: `exercise=${each.exercise}`, path: `examples/lab/${each.exercise}.c`, ...each }));

/** @type {Subject} */
export const OWN_BOT = { id: "bot", path: "examples/lab/bot.c", board: CLASSIC };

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

/** The header that is worth reading beside it. @param {Subject} subject */
export const headerOf = ({ replaces }) =>
  !replaces
    ? "src/lab/kit/bot.h"
    : replaces.includes("/twists/")
      ? "src/engine/twists/common/twist.h"
      : "include/ouro/game.h";

/**
 * Whom it can be played with, the usual first. Their words are the catalogue's "lab.lineup.<name>",
 * or a mode's name.
 * @param {Subject} subject
 * @returns {Record<string, {board: string, players: string}>}
 */
export function lineupsOf({ board, replaces }) {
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
    against_you: { board: "mode=melee&snakes=2", players: "pb" },
  };
}
