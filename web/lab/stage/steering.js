// A person's keys and touches on the board.
import { byId } from "../../js/dom.js";

const KEYS = [
  ["ArrowUp", "KeyW", "Numpad8"],
  ["ArrowRight", "KeyD", "Numpad6"],
  ["ArrowDown", "KeyS", "Numpad2"],
  ["ArrowLeft", "KeyA", "Numpad4"],
];

/**
 * @param {(action: "press" | "release", way: number) => void} steer
 * @param {Record<string, () => void>} commands By the name of their key.
 */
export function listenToPerson(steer, commands) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const way = KEYS.findIndex((codes) => codes.includes(event.code));
    const isDown = event.type === "keydown";
    if ((way < 0 && !commands[event.key]) || (isDown && (event.ctrlKey || event.metaKey || event.altKey))) {
      return;
    }
    event.preventDefault();
    if (way >= 0 && !event.repeat) {
      steer(isDown ? "press" : "release", way);
    } else if (isDown && !event.repeat) {
      commands[event.key]();
    }
  }
  byId("board").addEventListener("keydown", onKey);
  byId("board").addEventListener("keyup", onKey);

  // Or a quick stroke would cost the next tap: see preventFling() in js/input/touch.js.
  byId("cross").addEventListener("touchmove", (event) => event.preventDefault());
  for (const [way, arm] of [...byId("cross").children].entries()) {
    arm.addEventListener("pointerdown", (event) => {
      event.preventDefault(); // the board keeps the focus, and so does not pause
      steer("press", way);
    });
    arm.addEventListener("pointerup", () => steer("release", way));
    arm.addEventListener("pointerleave", () => steer("release", way));
  }
}
