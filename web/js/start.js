// Starts the game. Only what the first move needs is imported here; extras.js loads the rest later.
import { startCommands } from "./commands.js";
import { startEngine } from "./engine.js";
import { startExtras } from "./extras.js";
import { emit, update } from "./game.js";
import { preferredLanguage, setLanguage } from "./i18n.js";
import { startKeyboard } from "./input/keyboard.js";
import { startTouch } from "./input/touch.js";
import { startBoard } from "./screen/board.js";
import { startHud } from "./screen/hud.js";
import { startNotice } from "./screen/notice.js";
import { startTheme } from "./screen/theme.js";
import { applyConfig, loadConfig } from "./storage/config.js";
import { startProfile } from "./storage/profile.js";
import { startVisit } from "./storage/visit.js";

export async function start() {
  const words = setLanguage(preferredLanguage(), "game", "web").catch(() => setLanguage("en"));
  await Promise.all([startEngine(), loadConfig(), words]);
  startProfile();
  startTheme();
  startBoard(applyConfig());
  startKeyboard();
  startTouch();
  startCommands();
  startHud();
  startNotice();
  emit("settings");
  startVisit();
  update();
  startExtras();
}
