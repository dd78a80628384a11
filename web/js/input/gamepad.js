// Gamepads. They send no events, so they are polled, but only while one is connected.
import { WAYS, command, steer } from "../commands.js";
import { state, view } from "../game.js";
import { gamepads } from "../optional.js";
import { moveFocus } from "./focus.js";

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
const IDLE_POLL_MS = 50; // while no game runs; the quickest press still lasts longer

/**
 * @typedef {object} Device
 * @property {string[]} held When it was last read.
 * @property {Set<number>} centred The axes that have been seen at rest. A pedal's never are.
 * @property {number} [hat] The axis that is a cross.
 * @property {number} [seat] Taken at its first press, so that an idle device has none.
 */
/** By the pad's index. @type {Map<number, Device>} */
const devices = new Map();
let reading = false;

/**
 * Outside the standard layout, a cross is the last two axes, or one "hat" axis that goes clockwise
 * from -1 for up to 1 for up and left, and rests above 1.
 * @param {Gamepad} pad
 * @param {Device} device
 */
function waysOn({ axes, mapping }, device) {
  axes.forEach((value, axis) => {
    if (value > 1.1) {
      device.hat = axis;
    } else if (Math.abs(value) < DEAD_ZONE) {
      device.centred.add(axis);
    }
  });
  const pairs = mapping === "standard" || device.hat !== undefined ? [0] : [0, axes.length - 2];
  const ways = pairs.flatMap((first) => {
    const [x, y] = [first, first + 1].map((axis) => (device.centred.has(axis) ? axes[axis] : 0));
    const [across, down] = [x > 0 ? "right" : "left", y > 0 ? "down" : "up"];
    const way = Math.abs(x) > Math.abs(y) ? across : down;
    return Math.max(Math.abs(x), Math.abs(y)) > DEAD_ZONE ? [way] : [];
  });
  const eighth = Math.round((axes[device.hat ?? -1] + 1) * 3.5);
  if (eighth < 8) {
    ways.push(WAYS[Math.floor(eighth / 2)], WAYS[Math.ceil(eighth / 2) % WAYS.length]);
  }
  return ways;
}

/** @param {Gamepad} pad @param {Device} device */
function pressedOn(pad, device) {
  const names = Object.entries(BUTTONS)
    .filter(([, numbers]) => numbers.some((number) => pad.buttons[number]?.pressed))
    .map(([name]) => name);
  return [...new Set([...names, ...waysOn(pad, device)])];
}

/**
 * In a dialog, directions move the focus.
 * @param {HTMLDialogElement} dialog
 * @param {string} name
 */
function browse(dialog, name) {
  const focus = /** @type {HTMLElement} */ (document.activeElement);
  if (WAYS.includes(name)) {
    moveFocus(dialog, name);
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
  } else if (state() !== "over") {
    steer("press", player, WAYS.indexOf(name));
  }
}

/** @param {Gamepad} pad */
function readPad(pad) {
  const device = devices.get(pad.index) ?? { held: [], centred: new Set() };
  devices.set(pad.index, device);
  const [before, now] = [device.held, pressedOn(pad, device)];
  device.held = now;
  if (now.length > 0) {
    const taken = [...devices.values()].map(({ seat }) => seat);
    device.seat ??= [...taken.keys()].find((seat) => !taken.includes(seat));
  }
  // In a crowd, gamepads take the last places, and leave the first ones to the keyboard.
  const seat = device.seat ?? 0;
  const player = view.people > 2 ? Math.max(view.people - 1 - seat, 0) : seat;
  for (const name of before.filter((name) => !now.includes(name) && WAYS.includes(name))) {
    steer("release", player, WAYS.indexOf(name));
  }
  now.filter((name) => !before.includes(name)).forEach((name) => press(player, name));
}

function readPads() {
  const pads = document.hidden ? [] : gamepads();
  pads.forEach(readPad);
  reading = pads.length > 0;
  if (reading && state() === "playing") {
    requestAnimationFrame(readPads);
  } else if (reading) {
    setTimeout(readPads, IDLE_POLL_MS);
  }
}

function beginReading() {
  if (!reading) {
    readPads();
  }
}

/** Frees its seat. An idle device may go without stopping the game. @param {GamepadEvent} event */
function unplug({ gamepad: { index } }) {
  if (devices.get(index)?.seat !== undefined && state() === "playing") {
    command("pause");
  }
  devices.delete(index);
}

export function startGamepads() {
  addEventListener("gamepadconnected", beginReading);
  addEventListener("gamepaddisconnected", unplug);
  document.addEventListener("visibilitychange", beginReading);
  beginReading();
}
