// A shake of the phone pauses the game.
import { byId } from "../dom.js";
import { tell } from "../game.js";
import { attempt } from "../optional.js";
import { setting } from "../storage/profile.js";

const SHAKE = 25; // m/s²

/** iOS gives no motion until it has asked, and asks only from a tap. @returns {Promise<boolean>} */
export async function askForMotion() {
  const sensor = /** @type {{requestPermission?: () => Promise<string>}} */ (
    globalThis.DeviceMotionEvent
  );
  return !sensor?.requestPermission || (await attempt(() => sensor.requestPermission?.())) === "granted";
}

/** @param {DeviceMotionEvent} event */
function feel({ acceleration, accelerationIncludingGravity }) {
  const force = typeof acceleration?.x === "number" ? acceleration : accelerationIncludingGravity;
  if (
    Math.hypot(force?.x ?? 0, force?.y ?? 0, force?.z ?? 0) > SHAKE &&
    setting("shake") !== "off"
  ) {
    tell("pause");
  }
}

export function startShake() {
  addEventListener("devicemotion", feel);
  // The question can cost no life when the game has just been paused.
  byId("pause").addEventListener("click", () => {
    if (document.body.dataset.state === "playing" && setting("shake") !== "off") {
      askForMotion();
    }
  });
}
