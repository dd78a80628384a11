// A tick for a meal and a thud for a crash, on phones that can.
import { on, view } from "../game.js";
import { attempt } from "../optional.js";
import { setting } from "../storage/profile.js";

const PATTERNS = { ate: [12], poisoned: [25, 30, 25], crashed: [70, 40, 110] }; // milliseconds, on and off by turns

export function startVibration() {
  for (const [event, pattern] of Object.entries(PATTERNS)) {
    on(event, () => {
      // Asking before the first touch is an error in the console.
      if (
        view.people > 0 &&
        setting("vibration") !== "off" &&
        navigator.userActivation?.hasBeenActive !== false
      ) {
        attempt(() => navigator.vibrate(pattern));
      }
    });
  }
}
