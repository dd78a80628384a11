// A student's classes and assignments, kept so that they can be started while the server is down.
import { forget, keep, recall } from "./kept.js";

/** @typedef {import("./api.js").Account} Account */

/**
 * docs/reference/http-api.md describes these, under api/work.
 * @typedef {object} Assignment
 * @property {number} id
 * @property {number} class
 * @property {string} title
 * @property {number} points
 * @property {number | null} due_ms
 * @property {number} goal
 * @property {number} bot_games
 * @property {string} link
 * @property {number | null} best
 * @property {number | null} mark
 * @property {boolean} is_done
 * @property {boolean} is_late
 * @property {string} note
 * @property {boolean} is_sent_back
 * @property {string | null} exercise
 * @property {string} instructions
 * @property {string} starter
 * @property {number | null} rank In its tournament.
 */

/** @typedef {{name: string, date: number, medals: string, is_own: boolean}} Medals */
/** @typedef {{id: number, name: string, room: string | null, board?: {name: string, points: number}[], medals?: Medals[]}} Class */
/** @typedef {Pick<Assignment, "id" | "class" | "title" | "points" | "bot_games" | "exercise" | "mark" | "note"> & {student: number, origin_class: string}} EarlierWork */
/** @typedef {{classes: Class[], assignments: Assignment[], earlier_work?: EarlierWork[]}} Work */

/** @type {Work} */
export const NO_WORK = { classes: [], assignments: [] };

/** @param {Account | null | undefined} account @returns {Work} */
export function workOf(account) {
  const kept = recall("work");
  const isWhole = Array.isArray(kept?.classes) && Array.isArray(kept.assignments);
  return account?.is_in_class && isWhole && kept.owner === account.id ? kept : NO_WORK;
}

/** @param {Account} account @param {Work} work */
export const keepWork = ({ id }, work) => keep("work", { ...work, owner: id });

export const dropWork = () => forget("work");
