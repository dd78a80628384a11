// Chooses the line that tells a student what this game is worth, and what became of it, and what is to do.
import { recall } from "./kept.js";
import { outlivesPage, unsentOf } from "./unsent.js";

/**
 * @typedef {object} Status
 * @property {string} key In the catalogue, after "course.status.".
 * @property {"good" | "bad" | "sign-in" | "work" | "new-game"} [tone] With the last three, the line is a button.
 * @property {import("./work.js").Assignment} [assignment] That it is about.
 * @property {number} [count]
 * @property {string} [name] Of the account that it is about.
 * @property {string} [cause] An error's code.
 */

/** @typedef {import("./api.js").Account} Account */
/** @typedef {import("./game.js").GameView} GameView */
/** @typedef {import("./student.js").Student} Student */

// On a shared computer, an older win is more likely someone else's. It is still kept.
const REMINDER_MS = 24 * 60 * 60 * 1000;

/** @type {Status} */
const EARNED = { key: "earned", tone: "good" };

/** A game on its way matters in every mode. @param {Student} student @param {GameView} game @returns {Status | null} */
function statusOfSending({ account, trouble, verdict }, game) {
  const unsent = account ? unsentOf(account) : [];
  if (unsent.length > 0) {
    const kind = unsent.some(({ assignment }) => assignment) ? "try_" : "";
    const key = kind + (unsent.every(outlivesPage) ? "kept" : "kept_in_page");
    return trouble ? { key, tone: "bad", cause: trouble } : { key: `${kind}saving` };
  }
  if (["", "passed", "short"].includes(verdict)) {
    return null;
  }
  return verdict === "earned" ? EARNED : { key: game.assignment ? "try_refused" : "refused", tone: "bad", cause: verdict };
}

/** For a session that ended unasked, which matters in every mode. @param {Student} student @returns {Status | null} */
function statusOfLapse({ account, hasLapsed }) {
  const lapsed = recall("lapsed");
  const waits = lapsed && unsentOf(lapsed).some(({ started }) => Date.now() - started < REMINDER_MS);
  if (account === null && waits) {
    return { key: "sign_in_as", tone: "sign-in", name: lapsed.name };
  }
  return account === null && hasLapsed ? { key: "lapsed", tone: "sign-in" } : null;
}

/** @param {Account} account @param {GameView} game @returns {Status} */
function statusAfterReward(account, game) {
  const earned = recall("earned");
  if (game.status !== "won") {
    return { key: "reward_taken" };
  }
  return earned?.owner === account.id && earned.seed === game.seed ? EARNED : { key: "practice_win" };
}

/** For a game that is not for points, though it could have been. @param {Student} student @param {GameView} game @returns {Status} */
function statusWithoutSeed({ trouble, offeredSeed }, game) {
  if (offeredSeed) {
    return { key: "no_seed", tone: "new-game" };
  }
  if (trouble) {
    return { key: "no_points_now", tone: "bad", cause: trouble };
  }
  return { key: game.state === "ready" ? "dealing" : "no_seed" };
}

/** @param {Student} student @param {Account} account @param {GameView} game @returns {Status} */
function statusOfChallenge(student, account, game) {
  const { trouble } = student;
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
  return statusWithoutSeed(student, game);
}

/** @param {Student} student @param {GameView} game @returns {Status} */
function statusOfAssignment(student, game) {
  const assignment = student.work.assignments.find(({ id }) => id === game.assignment);
  if (!assignment) {
    // One who was moved in mid-game has been marked in their new class.
    return student.verdict ? { key: "handed_in", tone: "work" } : { key: "not_assigned" };
  }
  if (assignment.is_done) {
    return { key: "done", tone: "work", assignment };
  }
  if (game.practice) {
    return { key: "helped", tone: "new-game" };
  }
  if (!game.forPoints) {
    return statusWithoutSeed(student, game);
  }
  return { key: student.verdict === "short" ? "short" : "worth", assignment };
}

/** @param {import("./work.js").Work} work @returns {Status | null} */
function statusOfClass({ classes, assignments }) {
  const count = assignments.filter(({ is_done }) => !is_done).length;
  if (classes.some(({ room }) => room)) {
    return { key: "room", tone: "work" };
  }
  return count > 0 ? { key: "to_do", tone: "work", count } : null;
}

/** @param {Student} student @param {GameView} game @returns {Status | null} */
function statusOfGame(student, game) {
  const { account, trouble } = student;
  if (!game.assignment && game.mode !== "challenge") {
    return statusOfClass(student.work);
  }
  if (account === null) {
    return { key: "sign_in", tone: "sign-in" };
  }
  if (!account) {
    return trouble ? { key: "no_points_now", tone: "bad", cause: trouble } : null;
  }
  return game.assignment ? statusOfAssignment(student, game) : statusOfChallenge(student, account, game);
}

/** @param {Student} student @param {GameView} game */
export const chooseStatus = (student, game) =>
  statusOfSending(student, game) ?? statusOfLapse(student) ?? statusOfGame(student, game);
