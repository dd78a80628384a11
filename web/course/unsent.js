// Games that the server has yet to rule on: wins of the Challenge, and every try at an assignment.
// Each is kept under a name of its own, for its own account alone.
import { forget, isStored, keep, keptNames, recall } from "./kept.js";

/** @typedef {import("./api.js").Account} Account */

/**
 * @typedef {object} Entry
 * @property {string} seed
 * @property {string} replay
 * @property {number} [assignment] Without one it is the Challenge's.
 * @property {string} [status] How it ended.
 * @property {string} [owner] The account's id. A win that an older page kept has only the name.
 * @property {string} name
 * @property {number} started When it was kept, in milliseconds since 1970.
 */

/** A puzzle can be lost and then, after an undo, won on the same seed. @param {Entry} entry */
const nameOf = ({ seed, assignment, status }) => (assignment ? `${seed} ${status}` : seed);

/** @param {Account} account @returns {Entry[]} The oldest first. */
export function unsentOf({ id, name }) {
  return keptNames()
    .flatMap((kept) => [recall(kept)].filter((entry) => entry?.replay && nameOf(entry) === kept))
    .filter((entry) => (entry.owner ? entry.owner === id : entry.name === name))
    .sort((a, b) => a.started - b.started);
}

/** @param {Account} account @param {import("./game.js").GameView} game @param {string} replay */
export function keepUnsent({ id, name }, { seed, assignment, status }, replay) {
  const entry = { seed, replay, assignment, status, owner: id, name, started: Date.now() };
  keep(nameOf(entry), entry);
}

/** @param {Entry} entry */
export const dropUnsent = (entry) => forget(nameOf(entry));

/** @param {Entry} entry */
export const outlivesPage = (entry) => isStored(nameOf(entry));
