// Draws a position as SVG, in which a cell is one unit and its centre is at whole numbers.
import { shape } from "../js/dom.js";
import { formatNumber } from "../js/i18n.js";

const BODY_ARROWS = "^>v<"; // in the order of DIRECTIONS

/** @param {string} kind @param {number} x @param {number} y @param {number} number */
const label = (kind, x, y, number) => shape("text", { class: kind, x, y, dy: "0.35em" }, formatNumber(number));

/** Turns a drawing that faces up. @param {import("./engine.js").Cell} cell @param {number} direction */
const facing = ({ x, y }, direction) => `translate(${x} ${y}) rotate(${90 * direction})`;

/** @param {string[]} rows */
export const cellsOf = (rows) => rows.flatMap((row, y) => [...row].map((tile, x) => ({ x, y, tile })));

/** Where food could have fallen, in the order that the engine counts them. @param {string[]} rows */
export const openCells = (rows) => cellsOf(rows).filter(({ tile }) => tile === "." || tile === "*");

/** @param {string[]} rows */
function drawFloor(rows) {
  return [
    ...cellsOf(rows).map(({ x, y }) =>
      shape("rect", { class: (x + y) % 2 ? "odd" : "even", x: x - 0.5, y: y - 0.5, width: 1, height: 1 }),
    ),
    ...[...rows[0]].map((_, x) => label("axis", x, -0.72, x)),
    ...rows.map((_, y) => label("axis", -0.72, y, y)),
  ];
}

/** @param {import("./engine.js").Position} position */
function drawSnake({ rows, snake, heading, status }) {
  const [head, ...body] = snake;
  const eyes = [-0.17, 0.17].flatMap((cx) => [
    shape("circle", { class: "eye", cx, cy: -0.1, r: 0.13 }),
    shape("circle", { class: "pupil", cx, cy: -0.14, r: 0.06 }),
  ]);
  const crash = status === "dead" ? [shape("path", { class: "crash", d: "M-.2-.75.2-.35M.2-.75-.2-.35" })] : [];
  return [
    shape("polyline", { class: "body", points: snake.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ...body.map((cell) => {
      const transform = facing(cell, BODY_ARROWS.indexOf(rows[cell.y][cell.x]));
      return shape("path", { class: "arrow", d: "M-.13.07 0-.07.13.07", transform });
    }),
    shape("g", { transform: facing(head, heading) }, shape("circle", { class: "head", r: 0.41 }), ...eyes, ...crash),
  ];
}

/** @param {import("./engine.js").Position} position @param {boolean} numbered Whether to count the free cells. */
export function drawPosition(position, numbered) {
  const { rows } = position;
  const open = openCells(rows);
  const foods = open.filter(({ tile }) => tile === "*");
  return shape(
    "svg",
    { viewBox: `-.95 -.95 ${rows[0].length + 0.5} ${rows.length + 0.5}`, "aria-hidden": "true" },
    ...drawFloor(rows),
    ...foods.map(({ x, y }) => shape("circle", { class: "food", cx: x, cy: y, r: 0.33 })),
    ...(numbered ? open : []).map(({ x, y, tile }, rank) => label(tile === "*" ? "picked" : "rank", x, y, rank)),
    ...drawSnake(position),
  );
}
