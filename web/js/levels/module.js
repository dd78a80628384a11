// The page's instance of editor.wasm, and what it says and draws of any level's text.
import { editorWasm, engine, startEditorWasm } from "../engine.js";
import { still } from "../panels/previews.js";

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

const PICTURE_SIDE = 128;

/** @type {WebAssembly.Module} */
export let code;
export { editorWasm };

export async function loadModule() {
  code = await startEditorWasm();
}

/** @param {string} text @returns {Summary & {playable: boolean}} */
export const summaryOf = (text) => editorWasm.ask("summary", text);

/** @param {Summary} level */
export const twistsOf = ({ options }) =>
  options.twists.value.split(",").filter((name) => name !== "none");

/** Has editor.wasm draw, in the game's present look. @type {typeof editorWasm.draw} */
export function drawInLook(name, ...values) {
  const theme = engine.bytesAt(engine.call("present_theme"), editorWasm.call("theme_size"));
  editorWasm.bytesAt(editorWasm.call("theme_address")).set(theme);
  return editorWasm.draw(name, ...values);
}

/** @param {string} text */
export const pictureOf = (text) => still(drawInLook("draw_text", text), PICTURE_SIDE);
