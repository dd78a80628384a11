// The board's canvas: sizes it to the window, turns it to suit, and has the engine's pictures painted on it.
import { calm } from "../appearance.js";
import { byId } from "../dom.js";
import { call, draw } from "../engine.js";
import { emit, isLevel, on, redraw, tell, update, view } from "../game.js";
import { paintToFit } from "../painter.js";
import { setting } from "../storage/profile.js";

const LARGEST_PUZZLE_CELL = 150;
const AMPLE_CELL = 28;
const GAIN_WORTH_TURNING = 1.15;
const ROOM_WELL_USED = 0.85;
const FITTING_AREA = 480; // cells in a board that fits the screen

/** The side of a board that follows the screen: a phone's, a tablet's or a desktop's. */
function screenSide() {
  if (innerWidth < 768 || innerHeight < 500) {
    return 20;
  }
  return Math.max(innerWidth, innerHeight) <= 1200 ? 22 : 24;
}

/** The most that the board can have of the screen. See --room-width in css/page.css. */
let room = { width: 0, height: 0 };
/** It lies a quarter turn clockwise, and the steering with it. */
export let turned = false;

/** A level's words, and a learner's config.js, speak of the board as it was drawn. */
function suitsTurning() {
  const { columns, rows } = view;
  const cell = Math.min(room.width / columns, room.height / rows);
  const gain = Math.min(room.width / rows, room.height / columns) / cell;
  const fixed = view.configured || isLevel() || setting("turn") === "off";
  return cell < AMPLE_CELL && gain > GAIN_WORTH_TURNING && !fixed;
}

/** A square leaves much of an upright phone empty. Another size has another best, so the player chooses. */
function offerFit() {
  const fitted = view.sizing === "fit";
  const used = room.width / room.height / (turned ? view.rows / view.columns : view.columns / view.rows);
  byId("fit").hidden = !view.sizing || (!fitted && used > ROOM_WELL_USED);
  byId("game").classList.toggle("offers-fit", !byId("fit").hidden);
  byId("fit").setAttribute("aria-pressed", String(fitted));
}

let shaped = "";

function shapeStage() {
  const wanted = suitsTurning();
  const shape = wanted ? `${view.rows}/${view.columns}` : `${view.columns}/${view.rows}`;
  if (shape !== shaped) {
    shaped = shape;
    byId("game").style.setProperty("--shape", `(${shape})`);
  }
  if (wanted !== turned) {
    turned = wanted;
    call("turn_board", turned);
    // Nobody should have to steer through that. Not in the middle of this update, though.
    queueMicrotask(() => (view.people > 0 ? tell("pause") : update()));
  }
  offerFit();
}

/**
 * The board that fits reaches across the room's shorter side. Its sides are even, so that a few
 * pixels more or less keep the board, and with it the best.
 */
function measureRoom() {
  room = byId("board-room").getBoundingClientRect();
  const [short, long] = [room.width, room.height].sort((a, b) => a - b);
  const across = 2 * Math.round(Math.sqrt((FITTING_AREA * short) / long) / 2);
  const cells = (/** @type {number} */ pixels) => 2 * Math.floor(((pixels / short) * across) / 2);
  call("fit_screen", screenSide());
  call("fit_board", cells(room.width), cells(room.height));
}

/** @param {number} [cellSize] From config.js. */
export function startBoard(cellSize) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
  let stage = { width: 0, height: 0 };
  const resize = () => {
    measureRoom();
    update();
    shapeStage();
  };
  measureRoom();
  on("view", shapeStage);
  addEventListener("resize", resize);
  new ResizeObserver(() => requestAnimationFrame(resize)).observe(byId("board-room"));
  new ResizeObserver(([{ contentRect }]) => {
    stage = contentRect;
    redraw();
    emit("layout");
  }).observe(byId("stage"));
  canvas.addEventListener("contextrestored", redraw);
  on("frame", () => {
    stage = stage.width ? stage : byId("stage").getBoundingClientRect();
    const usual = view.puzzle ? LARGEST_PUZZLE_CELL : undefined;
    if (paintToFit(canvas, draw("draw_game", calm.matches), stage, (view.configured && cellSize) || usual)) {
      emit("layout");
    }
  });
}
