// Starts all that the first move needs: the engine, the words, the board, and the keys.
//
// The other entry points, main.js and later.js, both import this one. That is for the build, which puts scripts
// that are reached from the same entry points into one file, so that a first visit gets these in one piece.
import { computerMove } from "../js/computer.js";
import { byId } from "../js/dom.js";
import { setComputer, startEngine } from "../js/engine.js";
import { emit } from "../js/game.js";
import { formatNumber, startLanguage } from "../js/i18n.js";
import { startKeyboard } from "../js/input/keyboard.js";
import { startTouch } from "../js/input/touch.js";
import { startBoard } from "../js/screen/board.js";
import { startHud } from "../js/screen/hud.js";
import { startNotice } from "../js/screen/notice.js";
import { startTheme } from "../js/screen/theme.js";
import { applyConfig, loadConfig } from "../js/storage/config.js";
import { startProfile } from "../js/storage/profile.js";
import { prepareVisit, startVisit } from "../js/storage/visit.js";

// For a browser's console and for tests, which find this entry point at js/game.js.
export * from "../js/computer.js";
export * from "../js/engine.js";
export * from "../js/game.js";

/** A browser takes some 20 ms to set these up, which it may as well spend while the module is on its way. */
function warmUp() {
  formatNumber(0);
  /** @type {HTMLCanvasElement} */ (byId("board")).getContext("2d");
}

export async function start() {
  await Promise.all([startEngine(), prepareVisit(), loadConfig(), startLanguage("web", "game").then(warmUp)]);
  setComputer(computerMove);
  startProfile();
  startTheme();
  startBoard(applyConfig());
  startKeyboard();
  startTouch();
  startHud();
  startNotice();
  emit("settings");
  startVisit();
}
