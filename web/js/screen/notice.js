// The card on or beside the board: how to start, a pause, a countdown or the result.
import { onward } from "../commands.js";
import { byId, fill, make } from "../dom.js";
import { emit, on, view } from "../game.js";
import { formatNumber, say, translate } from "../i18n.js";
import { keyCap, keys, steeringCaps } from "../input/keyboard.js";
import { setting } from "../storage/profile.js";
import { turned } from "./board.js";

const notice = byId("notice");
const touchScreen = matchMedia("(pointer: coarse)");

const rowsOnScreen = () => (turned ? view.columns : view.rows);

/** The key of the line that says how to go on. */
function prompt() {
  if (view.state === "playing" || view.watching) {
    return "";
  }
  if (view.state === "over" || view.people === 0) {
    return touchScreen.matches ? "" : `prompt.${view.state === "over" ? onward() : "go"}`;
  }
  const start = view.people > 2 ? "many" : view.people > 1 ? "two" : view.walks ? "walk" : "ready";
  const situation = view.state === "paused" ? "paused" : start;
  const turns = view.twoButtons && view.people === 1;
  const key = `prompt.${touchScreen.matches ? "touch" : "keys"}_${turns ? "turns" : situation}`;
  return setting("cross") === "off" && /touch_(ready|paused)/.test(key) ? "prompt.swipe" : key;
}

function keyCaps() {
  const players = [0, 1, 2, 3].slice(0, Math.max(2, view.people));
  const sets = players.map((player) => steeringCaps(player).map((cap) => make("kbd", {}, cap)));
  return make("p", { class: "keys" }, ...sets.map((caps) => make("span", {}, ...caps)));
}

/** Moves the card up or down, away from the heads, the crash and the food. */
function place() {
  if (notice.hidden || notice.parentElement !== byId("stage")) {
    return;
  }
  const board = byId("board");
  const cell = board.offsetHeight / rowsOnScreen();
  const height = notice.offsetHeight;
  const lowest = byId("stage").offsetHeight - height;
  /** In cells, up to `enough`. @param {number} top @param {number[]} rows @param {number} enough */
  const gap = (top, rows, enough) => {
    const middles = rows.map((row) => board.offsetTop + (row + 0.5) * cell);
    return Math.min(enough, ...middles.map((y) => Math.max(top - y, y - top - height, 0) / cell));
  };
  const merit = (/** @type {number} */ top) =>
    gap(top, view.busyRows, 3.5) + gap(top, view.foodRows, 0.6);
  // Among places that are equally good, the first in this list wins.
  const tops = [0.2, 0.8, 0.5, 0.1, 0.9, 0.35, 0.65, 0.03, 0.97].map((share) => share * lowest);
  notice.style.top = `${tops.reduce((best, top) => (merit(top) > merit(best) ? top : best))}px`;
}

function show() {
  notice.hidden = !view.headline.key && !view.countdown;
  if (notice.hidden) {
    return;
  }
  // Before a move the whole board is there to be read, so a start card or a countdown stands beside it.
  // An upright board has taken most of the room there, so its card is kept small.
  byId("game").classList.toggle("upright", rowsOnScreen() ** 2 > view.columns * view.rows && innerHeight > innerWidth);
  const home = byId(view.state === "ready" || view.countdown ? "game" : "stage");
  if (notice.parentElement !== home) {
    home.append(notice);
  }
  if (view.countdown) {
    notice.className = "count";
    fill(
      notice,
      make("h2", {}, formatNumber(view.countdown)),
      view.headline.key && make("p", {}, say(view.headline)),
    );
  } else {
    const how = prompt();
    notice.className = `${view.tone} ${view.parked ? "with-button" : ""}`;
    fill(
      notice,
      make("h2", {}, say(view.headline)),
      view.detail.key && make("p", {}, say(view.detail)),
      view.note.key && make("strong", {}, say(view.note)),
      how && make("p", { class: "muted" }, translate(how, { key: keyCap(keys.go) })),
      view.state === "ready" && !touchScreen.matches && keyCaps(),
    );
    emit("notice");
  }
  place();
}

export function startNotice() {
  on("view", show);
  on("layout", place);
}
