// Wins that the server has yet to rule on. Each is kept under its seed, for its own account alone.
import { forget, keep, keptNames, recall } from "./kept.js";

/** @typedef {import("./api.js").Account} Account */

/**
 * @typedef {object} Win
 * @property {string} seed
 * @property {string} replay
 * @property {string} [owner] The account's id. A win that an older page kept has only the name.
 * @property {string} name
 * @property {number} started When it was kept, in milliseconds since 1970.
 */

/** @param {Account} account @returns {Win[]} The oldest first. */
export function winsOf({ id, name }) {
  return keptNames()
    .flatMap((seed) => [recall(seed)].filter((win) => win?.seed === seed && win.replay))
    .filter((win) => (win.owner ? win.owner === id : win.name === name))
    .sort((a, b) => a.started - b.started);
}

/** @param {Account} account @param {string} seed @param {string} replay */
export function keepWin({ id, name }, seed, replay) {
  keep(seed, { seed, replay, owner: id, name, started: Date.now() });
}

/** @param {Win} win */
export const dropWin = ({ seed }) => forget(seed);
