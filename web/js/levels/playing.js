// The controls of a level that is on the board: those beside the cross, and those of its result.
import { command } from "../commands.js";
import { commandButton } from "../dock/buttons.js";
import { addDock } from "../dock/dock.js";
import { byId, fill, icon, make } from "../dom.js";
import { read } from "../engine.js";
import { on, view } from "../game.js";
import { formatNumber, hasWords, language, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { keyCap, keys } from "../input/keyboard.js";
import { summaryOf } from "./module.js";
import { MOST_STARS, starRow } from "./stars.js";

const bar = make("div", { id: "level-bar", hidden: "" });
let barShown = "";

/** A class's assignment has a dock of its own, even if it is a level. */
const isLevel = () => Boolean(view.level) && !view.watching && !view.assignment;
/** It may also be a teacher's, or come from a replay. */
const isPuzzle = () => view.puzzle && !view.watching;

/** The command that leads back to where the level came from. */
function home() {
  const list = view.puzzle ? "puzzles" : "journey";
  if (view.source === "trial") {
    return "editor";
  }
  if (view.daily) {
    return "today";
  }
  return view.shipped ? list : "edit";
}

/** Not `data-command`, which the dock dims unless it is one of the engine's actions. @param {string} name */
function control(name, style = "") {
  const key = [name === "back" ? "action.back_to_result" : `levels.do.${name}`, `action.${name}`, `panel.${name}`].find(hasWords) ?? name;
  return make(
    "button",
    { class: style, "data-does": name, onclick: () => command(name) },
    icon(ICONS[name]),
    make("span", {}, translate(key)),
  );
}

/** @param {string[]} names */
const offered = (...names) => names.filter((name) => view.actions.includes(name));

/** What the next star takes. */
function nextMark() {
  const { twoStars, threeStars } = summaryOf(read("level_text"));
  const mark = view.stars === 1 && twoStars > threeStars ? twoStars : threeStars;
  const isAssisted = view.badges.some(({ key }) => key === "badge.assisted");
  if (view.stars === 0 || view.stars === MOST_STARS || isAssisted || mark === 0) {
    return "";
  }
  const time = translate("value.clock", { minutes: Math.floor(mark / 60), tens: Math.floor((mark % 60) / 10), seconds: formatNumber(mark % 10, 2) });
  return translate(view.puzzle ? "levels.more_by_moves" : "levels.more_by_time", { count: mark, time });
}

/** The likeliest first. */
function resultCommands() {
  const won = view.status === "won";
  const first = won ? [...offered("next"), home()] : [...offered("undo"), "restart"];
  const all = [first[0], "restart", ...offered("back", "watch", "skip"), ...(isLevel() ? [home()] : [])];
  return [...new Set(all)];
}

/** @type {import("../dock/dock.js").Dock} */
const resultDock = {
  identity: () => `level ${view.level} ${view.stars} ${resultCommands()}`,
  build() {
    const [first, ...others] = resultCommands();
    const share = commandButton("share", "", translate("panel.share"));
    const more = commandButton("more", "", translate("dock.more"));
    const rows = [
      make("div", { class: "row" }, control(first, "primary"), share),
      make("div", { class: "tiles" }, ...others.map((name) => control(name)), more),
    ];
    const award = view.stars >= 0 && make("p", { class: "award" }, starRow(view.stars), nextMark());
    return award ? [award, ...rows] : rows;
  },
};

/** Those on either side of the cross. While the clock runs, a thumb must find nothing there. */
function barCommands() {
  if (view.settled || view.people === 0) {
    return [];
  }
  if (isPuzzle()) {
    return [isLevel() ? [home(), "restart"] : ["restart"], ["hint", "undo"]];
  }
  return isLevel() && ["ready", "paused"].includes(view.state) ? [[home()], offered("skip")] : [];
}

/** @param {string} name */
function barButton(name) {
  const button = control(name);
  button.append(name in keys ? make("kbd", { "aria-hidden": "true" }, keyCap(keys[name])) : "");
  return button;
}

function showBar() {
  const sides = barCommands();
  const wanted = JSON.stringify([language, sides, keys]);
  if (wanted !== barShown) {
    barShown = wanted;
    bar.hidden = sides.length === 0;
    fill(bar, ...sides.map((names) => make("div", {}, ...names.map(barButton))));
  }
  byId("game").classList.toggle("in-level", isLevel() || isPuzzle());
  bar
    .querySelector("[data-does=undo]")
    ?.setAttribute("aria-disabled", String(!view.actions.includes("undo")));
}

export function startPlaying() {
  byId("dock").before(bar);
  on("view", showBar);
  addDock(() =>
    view.settled && (isLevel() || view.actions.includes("undo")) ? resultDock : undefined,
  );
}
