// What loads once the first board is up: the dock, sound, further ways to steer, and the panels.
import { SERVED, importAgain } from "../js/assets.js";
import { startDock } from "../js/dock/dock.js";
import { startNotes } from "../js/dock/notes.js";
import { startStandings } from "../js/dock/standings.js";
import { startSound } from "../js/feedback/sound.js";
import { startSpeech } from "../js/feedback/speech.js";
import { startVibration } from "../js/feedback/vibration.js";
import { emit, isLevel, on, tell, view } from "../js/game.js";
import { startGamepads } from "../js/input/gamepad.js";
import { startShake } from "../js/input/shake.js";
import { startTaps } from "../js/input/taps.js";
import { once } from "../js/once.js";
import { attempt } from "../js/optional.js";
import { PANELS } from "../js/panels/panels.js";
import { share } from "../js/panels/share.js";
import { addPanels, openPanel, startSheet } from "../js/panels/sheet.js";
import { startKeeping } from "../js/storage/keeping.js";
import { changeSetting, setting } from "../js/storage/profile.js";
import { warn } from "../js/warnings.js";
import "./start.js";

const LEVEL_PANELS = ["today", "journey", "puzzles", "my_levels", "editor"];

const loadLevels = once(async () => {
  /** @type {typeof import("./levels.js")} */
  const levels = await import("./levels.js").catch(() => importAgain("js/levels.js"));
  await levels.start();
});

function followLevel() {
  if (isLevel()) {
    loadLevels().catch(() => warn("page.not_loaded"));
  }
}

export async function start() {
  await startDock(); // first, since it alone can fail and be tried again
  startSheet(PANELS);
  startTaps();
  startNotes();
  startStandings();
  [startSpeech, startSound, startVibration, startShake, startGamepads, startKeeping].forEach(attempt);
  on("view", followLevel);
  followLevel();
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

async function openRoom() {
  if (SERVED) {
    /** @type {typeof import("./room.js")} */
    const room = await import("./room.js").catch(() => importAgain("js/room.js"));
    await room.start();
  } else {
    warn("page.no_rooms");
  }
}

async function loadTransfer() {
  /** @type {typeof import("./transfer.js")} */
  const { fillReceive, fillTransfer } = await import("./transfer.js").catch(() => importAgain("js/transfer.js"));
  addPanels({ receive: fillReceive, transfer: fillTransfer });
}

/** A command that had to wait. One that cannot be done just now does nothing. @param {string} name */
export async function run(name) {
  if (LEVEL_PANELS.includes(name)) {
    await loadLevels();
  }
  if (name === "transfer" || name === "receive") {
    await loadTransfer();
  }
  if (view.actions.includes(name)) {
    tell("act", name);
  } else if (name === "coach") {
    tell("choose", `coach=${view.coached ? "off" : "on"}`);
  } else if (name === "mute" || name === "cross") {
    const switched = name === "mute" ? "sound" : name;
    changeSetting(switched, setting(switched) === "off" ? "on" : "off");
  } else if (name === "fit") {
    emit("chosen");
    tell("toggle_fit");
  } else if (name === "share") {
    await share();
  } else if (name === "more") {
    await openPanel("share");
  } else if (name === "fullscreen") {
    attempt(toggleFullScreen);
  } else if (name === "room") {
    await openRoom();
  } else if (name in PANELS) {
    await openPanel(name);
  } else {
    emit(name);
  }
}
