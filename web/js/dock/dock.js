// The controls that take the cross's place whenever nobody steers.
import { loadStyle } from "../assets.js";
import { byId, fill } from "../dom.js";
import { emit, on, view } from "../game.js";
import { language, loadCatalogue } from "../i18n.js";
import { autopilotDock } from "./autopilot.js";
import { refreshButtons } from "./buttons.js";
import { replayDock } from "./replay.js";
import { resultDock } from "./result.js";

/**
 * @typedef {object} Dock
 * @property {() => string} identity It is built anew when this changes.
 * @property {() => HTMLElement[]} build
 * @property {(dock: HTMLElement) => void} [refresh] For everything else that changes.
 */

const dock = byId("dock");
let shown = "";
let buttonsShown = "";

/** Asked before the usual docks. @type {(() => Dock | undefined)[]} */
const others = [];

function choose() {
  const other = others.map((each) => each()).find(Boolean);
  if (other) {
    return other;
  }
  if (view.watching) {
    return replayDock;
  }
  // A result waits until the end has been shown, so that a thumb still steering presses nothing.
  if (view.settled) {
    return resultDock;
  }
  return view.people === 0 ? autopilotDock : undefined;
}

function show() {
  const chosen = choose();
  const identity = chosen ? `${language} ${chosen.identity()}` : "";
  if (identity !== shown) {
    const hadFocus = dock.contains(document.activeElement);
    shown = identity;
    buttonsShown = "";
    fill(dock, ...(chosen?.build() ?? []));
    dock.hidden = !chosen;
    byId("game").classList.toggle("docked", Boolean(chosen));
    emit("controls");
    if (hadFocus) {
      byId("board").focus(); // the next Tab then comes back here, and not to the top of the page
    }
  }
  // A replay changes the view at every step, and the buttons hardly ever.
  const buttons = `${view.speed} ${view.actions}`;
  if (buttons !== buttonsShown) {
    buttonsShown = buttons;
    refreshButtons(dock);
  }
  chosen?.refresh?.(dock);
}

/** @param {() => Dock | undefined} chooser */
export function addDock(chooser) {
  others.push(chooser);
  show();
}

export async function startDock() {
  await Promise.all([loadStyle("css/dock.css"), ...["panels", "twists", "levels", "listing"].map(loadCatalogue)]);
  on("view", show);
  show();
}
