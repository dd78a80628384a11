// The page's instance of editor.wasm, and what it says and draws of any level's text.
import { compile } from "../assets.js";
import { make } from "../dom.js";
import { engine } from "../engine.js";
import { paintToFit } from "../painter.js";
import { Wasm } from "../wasm.js";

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
/** @type {Wasm<EditorExports>} */
export const editorWasm = new Wasm();

export async function loadModule() {
  code = await compile("editor.wasm");
  await editorWasm.start(code);
}

/** @param {string} text @returns {Summary & {playable: boolean}} */
export const summaryOf = (text) => editorWasm.ask("summary", text);

/** @param {Summary} level */
export const twistsOf = ({ options }) =>
  options.twists.value.split(",").filter((name) => name !== "none");

/**
 * Paints a picture in the game's present look.
 * @param {HTMLCanvasElement} canvas
 * @param {() => import("../painter.js").Picture} draw
 * @param {{width: number, height: number}} room
 */
export function showPicture(canvas, draw, room, largestCell = Infinity) {
  const theme = engine.bytesAt(engine.call("present_theme"), editorWasm.call("theme_size"));
  editorWasm.bytesAt(editorWasm.call("theme_address")).set(theme);
  paintToFit(canvas, draw(), room, largestCell);
}

/** A small picture, which the stylesheet scales down to its place. @param {() => import("../painter.js").Picture} draw */
export function smallPicture(draw, side = 128) {
  const canvas = make("canvas", { "aria-hidden": "true" });
  showPicture(canvas, draw, { width: side, height: side });
  canvas.style.width = "";
  return canvas;
}

/** @param {string} text */
export const pictureOf = (text) => smallPicture(() => editorWasm.draw("draw_text", text));
