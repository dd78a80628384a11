// What loads once the first board is up: the dock, sound, further ways to steer, panels, levels, rooms and accounts.
//
// It is all one script in the site. Browsers from before 2026 remember a script that failed to load, and only one
// that no other script imports can be asked for again at a new address.
import { SERVED } from "../js/assets.js";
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
import { openPanel, startSheet } from "../js/panels/sheet.js";
import { openRoom } from "../js/room/room.js";
import { startKeeping } from "../js/storage/keeping.js";
import { changeSetting, setting } from "../js/storage/profile.js";
import { startAnalysis } from "../js/study.js";
import { warn } from "../js/warnings.js";
import { startLevels } from "./levels.js";
import "./start.js";

export { loadCourse, mountCourse } from "../course/course.js";

const LEVEL_PANELS = ["today", "journey", "puzzles", "my_levels", "editor"];

const loadLevels = once(startLevels);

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
  startAnalysis();
  [startSpeech, startSound, startVibration, startShake, startGamepads, startKeeping].forEach(attempt);
  on("view", followLevel);
  followLevel();
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

/** A command that had to wait. One that cannot be done just now does nothing. @param {string} name */
export async function run(name) {
  if (LEVEL_PANELS.includes(name)) {
    await loadLevels();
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
    await (SERVED ? openRoom() : warn("page.no_rooms"));
  } else if (name in PANELS) {
    await openPanel(name);
  } else {
    emit(name);
  }
}
