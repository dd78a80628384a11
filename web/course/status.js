// Chooses the line that tells a student what this game is worth, and what became of a win.
import { findTicket, isStored, keptWins } from "./tickets.js";

/**
 * @typedef {object} Status
 * @property {string} key In the catalogue, after "course.status.".
 * @property {"good" | "bad" | "sign-in"} [tone] With "sign-in" the line is a button.
 * @property {string} [name] Of the account that it is about.
 * @property {string} [cause] An error's code.
 */

/** @typedef {import("./student.js").Student} Student */

/** A win on its way matters in every mode. @param {Student} student @returns {Status | null} */
function statusOfWin({ account, trouble, verdict }) {
  const wins = keptWins();
  const own = wins.find(({ name }) => account === undefined || name === account?.name);
  if (own && trouble) {
    return { key: isStored(own) ? "kept" : "kept_in_page", tone: "bad", cause: trouble };
  }
  if (own) {
    return { key: "saving" };
  }
  if (!account) {
    return wins.length > 0 ? { key: "sign_in_as", tone: "sign-in", name: wins[0].name } : null;
  }
  if (verdict === "earned") {
    return { key: "earned", tone: "good" };
  }
  return verdict && verdict !== "practice" ? { key: "refused", tone: "bad", cause: verdict } : null;
}

/** @param {Student} student @param {import("./host.js").GameView} game @returns {Status | null} */
function statusOfChallenge({ account, trouble }, game) {
  if (account === null) {
    return { key: "sign_in", tone: "sign-in" };
  }
  if (trouble && !findTicket(game.seed)) {
    return { key: "no_points_now", tone: "bad", cause: trouble };
  }
  if (!account) {
    return null;
  }
  if (!account.reward_open) {
    return { key: game.status === "won" ? "practice_win" : "reward_taken" };
  }
  if (game.practice) {
    return { key: "practice" };
  }
  if (game.status === "dead" || game.status === "draw") {
    return { key: "still_open" };
  }
  return { key: game.state === "ready" || findTicket(game.seed) ? "open" : "no_seed" };
}

/** @param {Student} student @param {import("./host.js").GameView} game */
export function chooseStatus(student, game) {
  return statusOfWin(student) ?? (game.mode === "challenge" ? statusOfChallenge(student, game) : null);
}
