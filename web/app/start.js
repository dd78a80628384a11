// All that the first move needs. The build puts a script in one file with those that the same
// entry points reach, so every entry point imports this one, and a first visit gets it in one piece.
import { startEngine } from "../js/engine.js";
import { emit } from "../js/game.js";
import { startLanguage } from "../js/i18n.js";
import { startKeyboard } from "../js/input/keyboard.js";
import { startTouch } from "../js/input/touch.js";
import { startBoard } from "../js/screen/board.js";
import { startHud } from "../js/screen/hud.js";
import { startNotice } from "../js/screen/notice.js";
import { startTheme } from "../js/screen/theme.js";
import { applyConfig, loadConfig } from "../js/storage/config.js";
import { startProfile } from "../js/storage/profile.js";
import { startVisit } from "../js/storage/visit.js";

// For a browser's console and for tests, which find this entry point at js/game.js.
export * from "../js/engine.js";
export * from "../js/game.js";

export async function start() {
  const words = startLanguage("web", "game");
  await Promise.all([startEngine(), loadConfig(), words]);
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
