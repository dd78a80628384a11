// The commands that are the page's own, and not the engine's.
import { tell, view } from "./game.js";
import { changeSetting, setting } from "./storage/profile.js";

const PANELS = ["menu", "modes", "share", "help"];

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => {}); // refused, as in a frame: the game goes on as it is
}

/**
 * An action that the engine cannot do just now also ends up here, and does nothing.
 * @param {string} name
 */
export async function run(name) {
  if (name === "coach") {
    tell("choose", `coach=${view.coached ? "off" : "on"}`);
  } else if (name === "mute") {
    changeSetting("sound", setting("sound") === "off" ? "on" : "off");
  } else if (name === "fullscreen") {
    toggleFullScreen();
  } else if (PANELS.includes(name)) {
    tell("pause");
    const { openPanel } = await import("./panels/sheet.js");
    await openPanel(name);
  }
}
