// Sound, made on the spot from short notes. There are no recordings to load.
import { on, state, view } from "../game.js";
import { attempt } from "../optional.js";
import { showSign } from "../screen/hud.js";
import { setting } from "../storage/profile.js";
import { ENDINGS, MEAL, TUNES } from "./tunes.js";

const SCALE = [0, 2, 4, 7, 9]; // each meal sounds one step higher, and the fifth starts again
const FASTEST_HEARD = 400; // percent; beyond it a game would only buzz
const MOST_NOTES = 12; // they pile up while a browser holds sound back
const SILENCE = 0.001;

/** @type {AudioContext | undefined} */
let context;
/** The browser has let sound start, or has had the tap that it asks for. */
let allowed = false;
let meals = 0;
let notesSounding = 0;

const isMuted = () => setting("sound") === "off";

/** A running context keeps the sound card and the processor awake. */
function restIfIdle() {
  const moving = state() === "playing" || (view.state === "over" && !view.settled);
  if (!moving && notesSounding === 0 && context?.state === "running") {
    attempt(() => context?.suspend());
  }
}

function allow() {
  allowed = true;
  showSign("sign.tap_for_sound", false);
}

/** Browsers let sound start only in answer to the player. With no sound device, it never does. */
function wake() {
  if (!isMuted() && navigator.userActivation?.hasBeenActive !== false) {
    attempt(() => (context ??= new AudioContext()).resume().then(allow).then(restIfIdle));
  }
}

/** @param {import("./tunes.js").Tune} tune */
function play({ wave, volume, notes }, transpose = 0) {
  const tooFast = view.people === 0 && view.speed > FASTEST_HEARD;
  // WebKit takes a tap for an answer, and not a swipe.
  showSign("sign.tap_for_sound", !allowed && !isMuted() && matchMedia("(pointer: coarse)").matches);
  if (!context || !allowed || isMuted() || tooFast || notesSounding > MOST_NOTES) {
    return;
  }
  const hertz = (/** @type {number} */ pitch) => 440 * 2 ** ((pitch + transpose) / 12);
  for (const [pitch, delay, length, glide = 0] of notes) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: wave });
    const loudness = new GainNode(context, { gain: SILENCE });
    tone.frequency.setValueAtTime(hertz(pitch), start);
    tone.frequency.exponentialRampToValueAtTime(hertz(pitch + glide), start + length);
    loudness.gain.setValueAtTime(SILENCE, start);
    loudness.gain.linearRampToValueAtTime(volume, start + length / 12);
    loudness.gain.exponentialRampToValueAtTime(SILENCE, start + length);
    tone.connect(loudness).connect(context.destination);
    tone.onended = () => {
      notesSounding--;
      restIfIdle();
    };
    notesSounding++;
    tone.start(start);
    tone.stop(start + length);
  }
}

export function startSound() {
  wake();
  on("input", wake);
  on("settings", wake);
  on("state", () => state() === "playing" && wake());
  on("view", restIfIdle);
  addEventListener("touchend", wake); // a finger counts as an answer only when it lifts
  addEventListener("click", () => {
    wake();
    allow();
  });
  Object.entries(TUNES).forEach(([event, tune]) => on(event, () => play(tune)));
  on("ate", () => play(MEAL, SCALE[meals++ % SCALE.length]));
  on("over", () => {
    meals = 0;
    if (view.tone === "good" || view.status === "draw") {
      play(view.status === "draw" ? ENDINGS.draw : ENDINGS.won);
    }
  });
}
