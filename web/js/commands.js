// What keys, buttons and gamepads can ask for, besides steering.
import { byId } from "./dom.js";
import { call } from "./engine.js";
import { emit, guest, tell, view } from "./game.js";

/** @type {(name: string) => unknown} */
let runLater;

/** What leads on from a result: the next level, a puzzle's move before its crash, or a new game. */
export function onward() {
  const wanted = view.status === "won" ? "next" : "undo";
  return view.actions.includes(wanted) ? wanted : "restart";
}

/** @param {string} name One of the engine's actions, or a command of app/later.js. */
export function command(name) {
  emit("input");
  if (guest?.command(name)) {
    return;
  }
  if (name === "go") {
    // The key that pauses also leaves a result, once there has been time to see it.
    tell("act", view.settled && !view.watching ? onward() : "pause");
  } else if (view.actions.includes(name)) {
    tell("act", name);
  } else {
    runLater(name);
  }
}

/** @param {"press" | "release"} edge @param {number} player @param {number} way */
export function steer(edge, player, way) {
  if (!guest) {
    // Spare sets of keys go to the last player. Two buttons turn the snake, however the board lies.
    const seat = Math.min(player, Math.max(view.people - 1, 0));
    tell(edge, seat, view.twoButtons ? way : call("board_way", way));
  } else if (edge === "press") {
    guest.steer(way);
  }
  emit("input");
}

/** In the order of the engine's directions. */
export const WAYS = ["up", "right", "down", "left"];

/** @param {typeof runLater} run Does a command once all that it needs has loaded. */
export function startCommands(run) {
  runLater = run;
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
