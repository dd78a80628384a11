// How the player has done at the daily games.
import { ask, call } from "./engine.js";
import { translate } from "./i18n.js";

/**
 * @typedef {object} DailyGame
 * @property {number} day Its date and its kind as one number: see src/play/records/daily.h.
 * @property {"daily_puzzle" | "daily" | "mix"} name
 * @property {number} medal 0 for none, up to 3 for gold.
 * @property {boolean} keepsStreak
 * @property {number} [best] The score, or a puzzle's moves.
 */

export const DAY_MS = 86_400_000;

/** @param {number} date In days from 1970-01-01. @returns {DailyGame[]} */
export const gamesOf = (date) => ask("daily_games", date);

/** The streak in words, or "" if there is none. */
export const streakLine = () => (call("streak") > 0 ? translate("daily.streak", { count: call("streak") }) : "");

/** For the first screen, which has room for little: the streak, or else how many games have a medal. */
export function todayLine() {
  const games = gamesOf(call("today"));
  return streakLine() || translate("ways.won", { won: games.filter(({ medal }) => medal > 0).length, all: games.length });
}
