// The parts that go along with a game in progress. They load with the player's first input.
import { startDock } from "./dock/dock.js";
import { startSound } from "./feel/sound.js";
import { startSpeech } from "./feel/speech.js";
import { startVibration } from "./feel/vibration.js";
import { startGamepads } from "./input/gamepad.js";
import { startShake } from "./input/shake.js";

export function start() {
  startSpeech();
  startSound();
  startVibration();
  startShake();
  startGamepads();
  return startDock();
}
