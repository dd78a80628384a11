// Loaded for a room's link, and for "Play together".
import "./start.js";

export async function start() {}
