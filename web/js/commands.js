// What keys, buttons and gamepads can ask for, besides steering.
import { byId } from "./dom.js";
import { emit, tell, view } from "./game.js";
import { warn } from "./screen/warnings.js";

/** @param {string} name One of the engine's actions, or a command of page-commands.js. */
export function command(name) {
  emit("input");
  if (name === "go") {
    // The key that pauses also leaves a result, once there has been time to see it.
    tell("act", view.settled && !view.watching ? "restart" : "pause");
  } else if (view.actions.includes(name)) {
    tell("act", name);
  } else {
    import("./page-commands.js")
      .then((page) => page.run(name))
      .catch(() => warn("page.not_loaded"));
  }
}

/** @param {"press" | "release"} edge @param {number} player @param {number} way */
export function steer(edge, player, way) {
  tell(edge, player, way);
  emit("input");
}

/** In the order of the engine's directions. */
export const WAYS = ["up", "right", "down", "left"];

export function startCommands() {
  byId("game").addEventListener("click", ({ target, detail }) => {
    const button = /** @type {HTMLElement} */ (target).closest("button");
    if (button && detail > 0) {
      byId("board").focus(); // or the next Space would press the clicked button again
    }
    if (button?.dataset.command) {
      command(button.dataset.command);
    }
  });
}
