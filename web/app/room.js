// Loaded for a room's link, and for "Play together".
import "./start.js";

export { openRoom as start } from "../js/room/room.js";
