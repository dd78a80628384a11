// What the player can ask for, whether by a key, a button or a gamepad: to steer, or a command such as
// "pause". The files in input/ turn their own events into calls of steer() and command().
import { byId } from "./dom.js";
import { call } from "./engine.js";
import { emit, takeover, tell, view } from "./game.js";

/** Does a command whose script may not have loaded yet. @type {(name: string) => unknown} */
let runLater;

/** What leads on from a result: the next level, a puzzle's move before its crash, or a new game. */
export function onward() {
  const wanted = view.status === "won" ? "next" : "undo";
  return view.actions.includes(wanted) ? wanted : "restart";
}

/** @param {string} name One of the engine's actions, or a command of app/later.js. */
export function command(name) {
  emit("input");
  if (takeover?.command(name)) {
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

/** A direction goes down or comes up. @param {"press" | "release"} edge @param {number} player @param {number} way Its place in WAYS. */
export function steer(edge, player, way) {
  if (!takeover) {
    // With fewer people than sets of keys, the spare sets steer for the last person. If the board is drawn
    // on its side, board_way() turns the direction to match. Two-button steering needs no such turn.
    const seat = Math.min(player, Math.max(view.people - 1, 0));
    tell(edge, seat, view.twoButtons ? way : call("board_way", way));
  } else if (edge === "press") {
    takeover.steer(way);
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
