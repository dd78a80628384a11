// The live board's picture. The game draws the board as it always does, and an SVG over that shows
// what the lesson is about: the coordinates, each body cell's arrow, and the count of the free cells.
// In the SVG a cell is one unit, and its centre is at whole numbers.
import { themeInUse } from "../js/appearance.js";
import { make, shape } from "../js/dom.js";
import { formatNumber } from "../js/i18n.js";
import { paintToFit } from "../js/painter.js";
import { engine } from "./engine.js";

const BODY_ARROWS = "^>v<"; // in the order of DIRECTIONS
const ROOM = { width: 600, height: 240 };

/** @param {string} kind @param {number} x @param {number} y @param {number} number */
const label = (kind, x, y, number) => shape("text", { class: kind, x, y, dy: "0.35em" }, formatNumber(number));

/** Where food could have fallen, in the order that the engine counts them. @param {string[]} rows */
export const openCells = (rows) =>
  rows.flatMap((row, y) => [...row].map((tile, x) => ({ x, y, tile }))).filter(({ tile }) => tile === "." || tile === "*");

/** @param {import("./engine.js").Position} position @param {boolean} numbered Whether to show the engine's arrows and its count of the free cells. */
export function drawPosition({ rows, snake }, numbered) {
  const canvas = make("canvas");
  paintToFit(canvas, engine.draw("draw", ...themeInUse()), ROOM);
  const arrows = snake.slice(1).map(({ x, y }) => {
    const transform = `translate(${x} ${y}) rotate(${90 * BODY_ARROWS.indexOf(rows[y][x])})`;
    return shape("path", { class: "arrow", d: "M-.13.07 0-.07.13.07", transform });
  });
  const notes = shape(
    "svg",
    { viewBox: `-.5 -.5 ${rows[0].length} ${rows.length}`, "aria-hidden": "true" },
    ...[...rows[0]].map((_, x) => label("axis", x, -0.72, x)),
    ...rows.map((_, y) => label("axis", -0.72, y, y)),
    ...(numbered ? arrows : []),
    ...(numbered ? openCells(rows) : []).map(({ x, y, tile }, rank) => label(tile === "*" ? "picked" : "rank", x, y, rank)),
  );
  return [canvas, notes];
}
