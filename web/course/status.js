// Chooses the line that tells a student what this game is worth, and what became of a win.
import { isStored, recall } from "./kept.js";
import { winsOf } from "./wins.js";

/**
 * @typedef {object} Status
 * @property {string} key In the catalogue, after "course.status.".
 * @property {"good" | "bad" | "sign-in" | "new-game"} [tone] With the last two, the line is a button.
 * @property {string} [name] Of the account that it is about.
 * @property {string} [cause] An error's code.
 */

/** @typedef {import("./student.js").Student} Student */

// On a shared computer, an older win is more likely someone else's. It is still kept.
const REMINDER_MS = 24 * 60 * 60 * 1000;

/** @type {Status} */
const EARNED = { key: "earned", tone: "good" };

/** A win on its way matters in every mode. @param {Student} student @returns {Status | null} */
function statusOfWin({ account, trouble, verdict }) {
  if (!account) {
    return null;
  }
  const wins = winsOf(account);
  if (wins.length > 0) {
    const key = wins.every(({ seed }) => isStored(seed)) ? "kept" : "kept_in_page";
    return trouble ? { key, tone: "bad", cause: trouble } : { key: "saving" };
  }
  if (!verdict) {
    return null;
  }
  return verdict === "earned" ? EARNED : { key: "refused", tone: "bad", cause: verdict };
}

/** Names no one who chose to sign out. @returns {Status} */
function invitation() {
  const lapsed = recall("lapsed");
  const waits = lapsed && winsOf(lapsed).some(({ started }) => Date.now() - started < REMINDER_MS);
  return waits ? { key: "sign_in_as", tone: "sign-in", name: lapsed.name } : { key: "sign_in", tone: "sign-in" };
}

/** @param {import("./api.js").Account} account @param {import("./host.js").GameView} game @returns {Status} */
function statusAfterReward(account, game) {
  const earned = recall("earned");
  if (game.status !== "won") {
    return { key: "reward_taken" };
  }
  return earned?.owner === account.id && earned.seed === game.seed ? EARNED : { key: "practice_win" };
}

/** @param {Student} student @param {import("./host.js").GameView} game @returns {Status | null} */
function statusOfChallenge({ account, trouble, offeredSeed }, game) {
  /** @type {Status} */
  const cutOff = { key: "no_points_now", tone: "bad", cause: trouble };
  if (!account) {
    return account === null ? invitation() : trouble ? cutOff : null;
  }
  if (!account.reward_open) {
    return statusAfterReward(account, game);
  }
  if (game.practice) {
    return { key: "practice" };
  }
  if (game.status === "dead" || game.status === "draw") {
    return { key: "still_open" };
  }
  if (game.forPoints) {
    return trouble ? { key: "open_offline", name: account.name, cause: trouble } : { key: "open" };
  }
  if (offeredSeed) {
    return { key: "no_seed", tone: "new-game" };
  }
  return trouble ? cutOff : { key: game.state === "ready" ? "dealing" : "no_seed" };
}

/** @param {Student} student @param {import("./host.js").GameView} game */
export function chooseStatus(student, game) {
  return statusOfWin(student) ?? (game.mode === "challenge" ? statusOfChallenge(student, game) : null);
}
