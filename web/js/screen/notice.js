// The card on the board: how to start, a pause, a countdown or the result.
import { byId, fill, make } from "../dom.js";
import { on, view } from "../game.js";
import { formatNumber, say, translate } from "../i18n.js";
import { keyCap, keys } from "../input/keyboard.js";

const notice = byId("notice");
const touchScreen = matchMedia("(pointer: coarse)");

/** The key of the line that says how to go on. */
function prompt() {
  if (view.state === "playing" || view.watching) {
    return "";
  }
  if (view.state === "over" || view.people === 0) {
    return touchScreen.matches ? "" : `prompt.${view.state === "over" ? "again" : "go"}`;
  }
  const situation = view.state === "paused" ? "paused" : view.people === 2 ? "two" : view.walks ? "walk" : "ready";
  return `prompt.${touchScreen.matches ? "touch" : "keys"}_${situation}`;
}

function keyCaps() {
  const ways = view.twoButtons ? ["left", "right"] : ["up", "left", "down", "right"];
  const caps = [0, 1].flatMap((player) => ways.map((way) => make("kbd", {}, keyCap(keys[way + player]))));
  return make("p", { class: "keys" }, ...caps);
}

/** Of all the heights that it could have, gives the card the one farthest from the busy rows. */
function place() {
  if (notice.hidden) {
    return;
  }
  const board = byId("board");
  const cell = board.offsetHeight / view.rows;
  const height = notice.offsetHeight;
  const lowest = byId("stage").offsetHeight - height;
  /** @param {number} top */
  const clearance = (top) => {
    const middles = view.busyRows.map((row) => board.offsetTop + (row + 0.5) * cell);
    return Math.min(2.5 * cell, ...middles.map((y) => Math.max(top - y, y - top - height)));
  };
  // Among places that are clear enough, the first in this list wins.
  const tops = [0.2, 0.8, 0.5, 0.1, 0.9, 0.35, 0.65, 0.02, 0.98, 0, 1].map((share) => share * lowest);
  notice.style.top = `${tops.reduce((best, top) => (clearance(top) > clearance(best) ? top : best))}px`;
}

function show() {
  notice.hidden = !view.headline.key && !view.countdown;
  if (notice.hidden) {
    return;
  }
  if (view.countdown) {
    notice.className = "count";
    fill(notice, make("h2", {}, formatNumber(view.countdown)), view.headline.key && make("p", {}, say(view.headline)));
  } else {
    const how = prompt();
    notice.className = view.tone;
    fill(
      notice,
      make("h2", {}, say(view.headline)),
      view.detail.key && make("p", {}, say(view.detail)),
      view.note.key && make("strong", {}, say(view.note)),
      how && make("p", { class: "muted" }, translate(how, { key: keyCap(keys.go) })),
      view.state === "ready" && !touchScreen.matches && keyCaps(),
    );
  }
  place();
}

export function startNotice() {
  on("view", show);
  on("layout", place);
}
