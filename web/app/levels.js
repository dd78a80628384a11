// Loaded for the journey, the puzzles and the editor.
import "./start.js";

export async function start() {}
