// Keys. They are known by their place (KeyboardEvent.code), so every layout steers alike.
import { WAYS, command, steer } from "../commands.js";
import { byId } from "../dom.js";
import { emit, on, view } from "../game.js";
import { translate } from "../i18n.js";
import { setting } from "../storage/profile.js";

/** A direction ends in its player's number. @type {Record<string, string>} */
export const DEFAULT_KEYS = {
  up0: "KeyW",
  left0: "KeyA",
  down0: "KeyS",
  right0: "KeyD",
  up1: "ArrowUp",
  left1: "ArrowLeft",
  down1: "ArrowDown",
  right1: "ArrowRight",
  go: "Space",
  pause: "KeyP",
  restart: "KeyR",
  autopilot: "KeyO",
  coach: "KeyC",
  slower: "Minus",
  faster: "Equal",
  step_back: "Comma",
  step_forward: "Period",
  mute: "KeyM",
  fullscreen: "KeyF",
  help: "KeyH",
};

/** These cannot be rebound. @type {Record<string, string>} */
export const FIXED_KEYS = { Escape: "pause", Enter: "go" };

export let keys = DEFAULT_KEYS;

/** @type {Record<string, string>} */
const KEY_CAPS = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Minus: "-",
  Equal: "=",
  Comma: ",",
  Period: ".",
};

/** @param {string} code */
export const keyCap = (code) =>
  KEY_CAPS[code] ?? (code === "Space" ? translate("key.Space") : code.replace(/^Key|^Digit/, ""));

/**
 * Whether the key belongs to the browser, a dialog or the focused control.
 * @param {KeyboardEvent} event
 */
function isTaken({ code, ctrlKey, metaKey, altKey }) {
  const focus = document.activeElement;
  return (
    ctrlKey ||
    metaKey ||
    altKey ||
    document.querySelector("dialog[open]") ||
    focus?.matches("select, textarea, input:not([type=range]), [contenteditable]") ||
    (focus?.matches("input") && code.startsWith("Arrow")) ||
    (focus?.matches("button, a") &&
      (code === "Enter" || (code === "Space" && view.state !== "playing")))
  );
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const name =
    Object.keys(keys).find((known) => keys[known] === event.code) ?? FIXED_KEYS[event.code];
  const way = WAYS.indexOf(name?.slice(0, -1));
  const player = Number(name?.at(-1));
  if (event.type === "keyup") {
    if (way >= 0) {
      steer("release", player, way);
    }
  } else if (name && !isTaken(event)) {
    event.preventDefault();
    // Esc once too often, after a dialog, must not start a game.
    if (
      (event.repeat && !name.startsWith("step")) ||
      (event.code === "Escape" && view.state === "ready")
    ) {
      return;
    }
    if (way < 0) {
      command(name);
    } else if (view.state !== "over") {
      byId("board").focus();
      steer("press", player, way);
    }
  }
}

/** Where the browser tells what is printed on the keys, the page shows that: ZQSD on AZERTY. */
async function learnKeyCaps() {
  /** @type {Map<string, string>} */
  const layout = await Reflect.get(navigator, "keyboard").getLayoutMap();
  layout.forEach((character, code) => (KEY_CAPS[code] = character.toUpperCase()));
  emit("settings");
  emit("view");
}

export function startKeyboard() {
  learnKeyCaps().catch(() => {});
  on("settings", () => {
    keys = { ...DEFAULT_KEYS, ...Object.fromEntries(new URLSearchParams(setting("keys"))) };
  });
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}
