// What the live board shows of the engine's insides, and the sentence about each move.
import { make } from "../js/dom.js";
import { leftToRight, translate } from "../js/i18n.js";
import { DIRECTIONS } from "./engine.js";
import { openCells } from "./picture.js";

/** @typedef {import("./engine.js").Position} Position */

/** @param {import("./engine.js").Cell} cell */
const nameCell = ({ x, y }) => leftToRight(`(${x},${y})`);

/** @param {number} direction */
const nameDirection = (direction) => translate(`lesson.${DIRECTIONS[direction]}`);

/** @param {string} key @param {Record<string, string | number>} [values] */
const caption = (key, values) => make("span", { class: "muted" }, translate(`lesson.${key}`, values));

/** @param {string} text */
const chip = (text) => make("span", { class: "chip" }, text);

/** @type {Record<string, (position: Position, frames: number) => Node[]>} */
export const GAUGES = {
  queue: ({ snake }) => [
    caption("head"),
    ...snake.map(nameCell).map(chip),
    caption("tail"),
  ],
  turns: ({ heading, turns }) => [
    caption("travelling"),
    chip(nameDirection(heading)),
    caption(turns.length > 0 ? "waiting" : "none_waiting"),
    ...turns.map(nameDirection).map(chip),
  ],
  free: ({ rows }) => {
    const open = openCells(rows);
    const rank = open.findIndex(({ tile }) => tile === "*");
    return rank < 0 ? [] : [caption("picked", { rank, cells: open.length })];
  },
  clock: ({ owedMs, intervalMs, steps }, frames) => [
    make("progress", { max: intervalMs, value: owedMs, "aria-hidden": "true" }),
    caption("owed", { owed: owedMs, interval: intervalMs, frames, steps }),
  ],
};

/** @param {Position} before @param {Position} after Nothing is said if no step lies between. */
export function describeStep(before, after) {
  const head = nameCell(after.snake[0]);
  const tail = nameCell(before.snake[before.snake.length - 1]);
  if (after.status !== "playing") {
    return translate(`lesson.said.${after.status}`);
  }
  if (after.steps === before.steps) {
    return "";
  }
  const grew = after.snake.length > before.snake.length;
  const key = (grew && "ate") || (head === tail && "followed") || "moved";
  return translate(`lesson.said.${key}`, { head, tail, length: after.snake.length });
}

/** @param {Position} before @param {Position} after @param {number} direction */
export function describePress(before, after, direction) {
  if (after.status !== "playing") {
    return describeStep(before, after);
  }
  const key = after.turns.length > before.turns.length ? "queued" : "ignored";
  return translate(`lesson.said.${key}`, { direction: nameDirection(direction) });
}
