// Gamepads. They send no events, so they are read every frame, but only while one is connected.
import { WAYS, command, steer } from "../commands.js";
import { view } from "../game.js";

/** The buttons of the standard layout. */
const BUTTONS = {
  go: [0, 9],
  back: [1],
  autopilot: [2],
  restart: [3],
  slower: [4],
  faster: [5],
  modes: [8],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};
const DEAD_ZONE = 0.5;

/** What each pad held when it was last read, by its index. @type {Map<number, string[]>} */
const held = new Map();
let reading = false;

/** @param {Gamepad} pad */
function pressedOn({ buttons, axes: [x = 0, y = 0] }) {
  const names = Object.entries(BUTTONS)
    .filter(([, numbers]) => numbers.some((number) => buttons[number]?.pressed))
    .map(([name]) => name);
  if (Math.max(Math.abs(x), Math.abs(y)) > DEAD_ZONE) {
    const [across, down] = [x > 0 ? "right" : "left", y > 0 ? "down" : "up"];
    names.push(Math.abs(x) > Math.abs(y) ? across : down);
  }
  return [...new Set(names)];
}

/**
 * In a dialog, directions move the focus.
 * @param {HTMLDialogElement} dialog
 * @param {string} name
 */
function browse(dialog, name) {
  const controls = /** @type {HTMLElement[]} */ ([
    ...dialog.querySelectorAll("button:enabled, select, [type=radio]"),
  ]);
  const focus = /** @type {HTMLElement} */ (document.activeElement);
  if (WAYS.includes(name)) {
    const step = name === "down" || name === "right" ? 1 : -1;
    controls
      .at((controls.indexOf(focus) + step) % controls.length)
      ?.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
  } else if (name === "go" && focus instanceof HTMLSelectElement) {
    focus.selectedIndex = (focus.selectedIndex + 1) % focus.length;
    focus.dispatchEvent(new Event("change"));
  } else if (name === "go") {
    focus.click();
  } else if (name === "back" || name === "modes") {
    dialog.close();
  }
}

/** @param {number} player @param {string} name */
function press(player, name) {
  const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
  if (dialog) {
    browse(dialog, name);
  } else if (!WAYS.includes(name)) {
    command(name);
  } else if (view.state !== "over") {
    steer("press", player, WAYS.indexOf(name));
  }
}

function readPads() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  pads.forEach((pad, place) => {
    const player = place % 2;
    const [before, now] = [held.get(pad.index) ?? [], pressedOn(pad)];
    held.set(pad.index, now);
    for (const name of before.filter((name) => !now.includes(name) && WAYS.includes(name))) {
      steer("release", player, WAYS.indexOf(name));
    }
    now.filter((name) => !before.includes(name)).forEach((name) => press(player, name));
  });
  reading = pads.length > 0;
  if (reading) {
    requestAnimationFrame(readPads);
  }
}

function beginReading() {
  if (!reading && "getGamepads" in navigator) {
    readPads();
  }
}

export function startGamepads() {
  addEventListener("gamepadconnected", beginReading);
  addEventListener("gamepaddisconnected", () => view.state === "playing" && command("pause"));
  beginReading();
}
