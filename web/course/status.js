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

// On a shared computer, an older win is more likely someone else's. It is still kept.
const REMINDER_MS = 24 * 60 * 60 * 1000;

/** A win on its way matters in every mode. @param {Student} student @returns {Status | null} */
function statusOfWin({ account, trouble, verdict }) {
  const own = keptWins().find(({ name }) => account === undefined || name === account?.name);
  if (own && trouble) {
    return { key: isStored(own) ? "kept" : "kept_in_page", tone: "bad", cause: trouble };
  }
  if (own) {
    return { key: "saving" };
  }
  if (!account || !verdict || verdict === "practice") {
    return null;
  }
  return verdict === "earned" ? { key: "earned", tone: "good" } : { key: "refused", tone: "bad", cause: verdict };
}

/** @returns {Status} */
function invitation() {
  const waiting = keptWins().find(({ started }) => Date.now() - started < REMINDER_MS);
  return { key: waiting ? "sign_in_as" : "sign_in", tone: "sign-in", name: waiting?.name };
}

/** @param {Student} student @param {import("./host.js").GameView} game @returns {Status | null} */
function statusOfChallenge({ account, trouble, offeredSeed }, game) {
  if (account === null) {
    return invitation();
  }
  if (account && !account.reward_open) {
    return { key: game.status === "won" ? "practice_win" : "reward_taken" };
  }
  if (account && game.practice) {
    return { key: "practice" };
  }
  if (account && (game.status === "dead" || game.status === "draw")) {
    return { key: "still_open" };
  }
  const dealt = game.seed === offeredSeed || findTicket(game.seed);
  if (trouble && !dealt) {
    return { key: "no_points_now", tone: "bad", cause: trouble };
  }
  const seedIsComing = game.state === "ready" && !offeredSeed;
  return account ? { key: dealt || seedIsComing ? "open" : "no_seed" } : null;
}

/** @param {Student} student @param {import("./host.js").GameView} game */
export function chooseStatus(student, game) {
  return statusOfWin(student) ?? (game.mode === "challenge" ? statusOfChallenge(student, game) : null);
}
