// Turns key presses into steering and commands. onKey() is where a press comes in.
// A key is known by its place on the keyboard (KeyboardEvent.code), and not by its letter, so the same
// four keys steer on every layout.
import { WAYS, command, steer } from "../commands.js";
import { byId } from "../dom.js";
import { emit, on, state, view } from "../game.js";
import { hasWords, translate } from "../i18n.js";
import { attempt } from "../optional.js";
import { setting } from "../storage/profile.js";

/** A direction ends in its player's number. Of two names for one key, the first counts. @type {Record<string, string>} */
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
  undo: "KeyZ",
  hint: "KeyX",
  next: "KeyN",
  up2: "KeyI",
  left2: "KeyJ",
  down2: "KeyK",
  right2: "KeyL",
  up3: "Numpad8",
  left3: "Numpad4",
  down3: "Numpad2",
  right3: "Numpad6",
};

/** These cannot be rebound. @type {Record<string, string>} */
export const FIXED_KEYS = { Escape: "pause", Enter: "go" };

/** Keys that mean the same as another, unless they were bound to something. @type {Record<string, string>} */
const TWINS = {
  Numpad5: "Numpad2",
  NumpadEnter: "Enter",
  NumpadSubtract: "Minus",
  NumpadAdd: "Equal",
  NumpadComma: "Comma",
  NumpadDecimal: "Period",
  Pause: "Escape",
  Backspace: "KeyZ",
};

export let keys = DEFAULT_KEYS;

/** The names of the steering keys that are down. @type {Set<string>} */
const held = new Set();

/** What is printed on each key, on a US keyboard until the browser tells better. @type {Record<string, string>} */
export const keyCaps = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Minus: "-",
  Equal: "=",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
  IntlBackslash: "<",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  Backspace: "⌫",
  ContextMenu: "☰",
  Add: "+",
  Subtract: "-",
  Multiply: "*",
  Divide: "/",
  Decimal: ".",
};

/** @param {string} code @returns {string} */
export function keyCap(code) {
  if (hasWords(`key.${code}`)) {
    return translate(`key.${code}`);
  }
  if (code.startsWith("Numpad")) {
    return `Num ${keyCap(code.slice("Numpad".length))}`;
  }
  return keyCaps[code] ?? code.replace(/^Key|^Digit/, "").replace(/\B[A-Z]/g, " $&");
}

/** @param {number} player */
export const steeringCaps = (player) =>
  (view.twoButtons ? ["left", "right"] : ["up", "left", "down", "right"]).map((way) =>
    keyCap(keys[way + player]),
  );

/** The name of what a key does, if anything. @param {string} code */
export const boundTo = (code) => Object.keys(keys).find((name) => keys[name] === code);

/** A keyboard on a screen or a remote control may give no place. @param {KeyboardEvent} event */
function codeOf({ code, key }) {
  const place = code || (key === " " ? "Space" : key);
  return boundTo(place) ? place : (TWINS[place] ?? place);
}

/**
 * Whether the key belongs to the browser, a dialog or the focused control.
 * @param {KeyboardEvent} event
 * @param {string} code
 */
function isTaken({ ctrlKey, metaKey, altKey }, code) {
  const focus = document.activeElement;
  return (
    ctrlKey ||
    metaKey ||
    altKey ||
    document.querySelector("dialog[open]") ||
    focus?.matches("select, textarea, input:not([type=range]), [contenteditable]") ||
    (focus?.matches("input") && code.startsWith("Arrow")) ||
    (focus?.matches("button, a") &&
      (code === "Enter" || (code === "Space" && state() !== "playing")))
  );
}

/** The direction of a name such as "up1", or -1 for a command. @param {string} name */
const wayOf = (name) => WAYS.indexOf(name.slice(0, -1));

/** @param {string} name */
function release(name) {
  if (held.delete(name)) {
    steer("release", Number(name.at(-1)), wayOf(name));
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const code = codeOf(event);
  const name = boundTo(code) ?? FIXED_KEYS[code];
  if (event.metaKey) {
    held.forEach(release); // while Cmd is down, macOS does not say when another key goes up
  } else if (event.type === "keyup") {
    release(name);
  } else if (name && !isTaken(event, code)) {
    event.preventDefault();
    // Esc once too often, after a dialog, must not start a game.
    if ((event.repeat && !/^step|undo/.test(name)) || (code === "Escape" && state() === "ready")) {
      return;
    }
    if (wayOf(name) < 0) {
      command(code === "Escape" && view.watching ? "back" : name);
    } else if (state() !== "over") {
      byId("board").focus();
      held.add(name);
      steer("press", Number(name.at(-1)), wayOf(name));
    }
  }
}

/** Where the browser tells what is printed on the keys, the page shows that: ZQSD on AZERTY. */
async function learnKeyCaps() {
  /** @type {Map<string, string>} */
  const layout = await Reflect.get(navigator, "keyboard").getLayoutMap();
  layout.forEach((character, code) => (keyCaps[code] = character.toUpperCase()));
  emit("settings");
  emit("view");
}

export function startKeyboard() {
  attempt(learnKeyCaps);
  on("settings", () => {
    keys = { ...DEFAULT_KEYS, ...Object.fromEntries(new URLSearchParams(setting("keys"))) };
  });
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}
