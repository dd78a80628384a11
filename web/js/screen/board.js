// The board's canvas: sizes it to the window, and has the engine's pictures painted on it.
import { byId } from "../dom.js";
import { call, memory } from "../engine.js";
import { emit, on, redraw, tell, view } from "../game.js";
import { paint } from "../painter.js";

const LARGEST_CELL = 72;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Paints a picture as large as fits, with a whole number of device pixels a cell.
 * @param {HTMLCanvasElement} canvas
 * @param {number} address Of a Picture: see src/wasm/picture.c.
 * @param {{width: number, height: number}} room
 * @param {number} largestCell
 * @param {WebAssembly.Memory} from Of the module that drew it.
 * @returns {boolean} Whether the canvas changed size.
 */
export function show(canvas, address, room, largestCell = LARGEST_CELL, from = memory) {
  const header = new Int32Array(from.buffer, address, 3);
  const [columns, rows, shapeCount] = header;
  const fitting = Math.min(room.width / columns, room.height / rows, largestCell);
  const cell = Math.max(1, Math.floor(fitting * devicePixelRatio));
  const resized = canvas.width !== cell * columns || canvas.height !== cell * rows;
  if (resized) {
    canvas.width = cell * columns;
    canvas.height = cell * rows;
  }
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  paint(canvas, from, address + header.byteLength, shapeCount, columns, rows);
  return resized;
}

/** The side of a board that follows the screen: a phone's, a tablet's or a desktop's. */
function screenSide() {
  if (innerWidth < 768 || innerHeight < 500) {
    return 20;
  }
  return Math.max(innerWidth, innerHeight) <= 1200 ? 22 : 24;
}

/** @param {number} [cellSize] From config.js. */
export function startBoard(cellSize) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
  let room = byId("stage").getBoundingClientRect();
  call("fit_screen", screenSide());
  addEventListener("resize", () => tell("fit_screen", screenSide()));
  new ResizeObserver(([stage]) => {
    room = stage.contentRect;
    redraw();
    emit("layout");
  }).observe(byId("stage"));
  canvas.addEventListener("contextrestored", redraw);
  on("frame", () => {
    if (
      show(canvas, call("draw_game", calm.matches), room, view.configured ? cellSize : undefined)
    ) {
      emit("layout");
    }
  });
}
