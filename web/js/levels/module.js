// The page's instance of editor.wasm, and what it says and draws of any level's text.
import { load } from "../assets.js";
import { make } from "../dom.js";
import * as game from "../engine.js";
import { show } from "../screen/board.js";
import { connect } from "./calls.js";

/**
 * @typedef {object} Summary
 * @property {string} name
 * @property {"journey" | "puzzle"} kind
 * @property {number} width
 * @property {number} height
 * @property {number} twoStars The most seconds, or a puzzle's moves, that earn them; or 0.
 * @property {number} threeStars
 * @property {Record<string, {value: string, choices: string, least: number, most: number}>} options
 */

/** @type {WebAssembly.Module} */
export let code;
/** @type {Awaited<ReturnType<typeof connect>>} */
export let c;

export async function loadModule() {
  code = await WebAssembly.compile(await (await load("editor.wasm")).arrayBuffer());
  c = await connect(code);
}

/** @param {string} text @returns {Summary & {playable: boolean}} */
export const summaryOf = (text) => c.ask("summary", text);

/** @param {Summary} level */
export const twistsOf = ({ options }) =>
  options.twists.value.split(",").filter((name) => name !== "none");

/**
 * Paints a picture in the game's present look.
 * @param {HTMLCanvasElement} canvas
 * @param {() => number} draw Gives the address of a Picture.
 * @param {{width: number, height: number}} room
 */
export function showPicture(canvas, draw, room, largestCell = Infinity) {
  const theme = new Uint8Array(
    game.memory.buffer,
    game.call("present_theme"),
    c.call("theme_size"),
  );
  c.bytesAt(c.call("theme_address")).set(theme);
  show(canvas, draw(), room, largestCell, c.memory);
}

/** A small picture, which the stylesheet scales down to its place. @param {() => number} draw */
export function smallPicture(draw, side = 128) {
  const canvas = make("canvas", { "aria-hidden": "true" });
  showPicture(canvas, draw, { width: side, height: side });
  canvas.style.width = "";
  return canvas;
}

/** @param {string} text */
export const pictureOf = (text) => smallPicture(() => c.call("draw_text", text));
