// The words and numbers beside the board.
import { byId, fill, make } from "../dom.js";
import { emit, on, state, view } from "../game.js";
import { language, onLanguage, say, translate } from "../i18n.js";
import { keyCap, keys } from "../input/keyboard.js";
import { setLabel, translateMarkup } from "../labels.js";
import { setting } from "../storage/profile.js";
import { showStats } from "./scoreboard.js";

const LONG_TITLE = 16; // letters; such a title takes several lines on a phone
const LEGEND = ["go", "restart", "autopilot", "help"];

let laidOut = "";
/** The catalogue keys of the page's own badges. @type {Set<string>} */
const signs = new Set();

/** @param {string} key @param {boolean} shown */
export function showSign(key, shown) {
  if (signs.has(key) !== shown) {
    signs[shown ? "add" : "delete"](key);
    laidOut = "";
    if (view) {
      showView();
    }
  }
}

function showFixedWords() {
  translateMarkup(byId("game"));
  document.title = translate("page.title");
  const lines = LEGEND.map((name) =>
    make("p", {}, make("kbd", {}, keyCap(keys[name])), translate(`command.${name}`)),
  );
  fill(byId("legend"), ...lines);
}

/** Whether this is the first screen, or one like it: the player's own game, not yet begun. */
export const offersWays = () => view.state === "ready" && view.source === "own" && !view.parked;

/** Whether the first two stats are the two snakes' scores. Standings take that job from them. */
const hasTwoScores = () => view.seats === 2 && view.standings.length === 0;

/** Everything but the numbers. */
function layOut() {
  const { people, twoButtons, title, badges } = view;
  document.body.dataset.state = state();
  byId("game").classList.toggle("two-scores", hasTwoScores());
  byId("game").classList.toggle("two-people", people >= 2);
  byId("game").classList.toggle("two-buttons", twoButtons);
  byId("game").classList.toggle("offers-ways", offersWays());
  byId("mode").textContent = say(title);
  byId("mode").classList.toggle("long", say(title).length > LONG_TITLE);
  setLabel(byId("pause"), translate(`page.go_${view.state}`));
  byId("pause").dataset.command = view.state === "over" ? "go" : "pause";
  const words = [...badges.map(say), ...[...signs].map((key) => translate(key))];
  fill(byId("badges"), ...words.map((text) => make("li", {}, text)));
}

// The numbers can change at every step, and the rest hardly ever.
function showView() {
  const { people, twoButtons, title, badges, stats } = view;
  const parts = [language, state(), view.state, hasTwoScores(), people, twoButtons, say(title), badges, offersWays()];
  const wanted = JSON.stringify(parts);
  if (wanted !== laidOut) {
    laidOut = wanted;
    layOut();
  }
  showStats(byId("stats"), stats);
}

export function startHud() {
  on("settings", showFixedWords);
  on("settings", () => showSign("sign.muted", setting("sound") === "off"));
  on("settings", () => byId("game").classList.toggle("no-cross", setting("cross") === "off"));
  on("view", showView);
  onLanguage(() => {
    showFixedWords();
    emit("view");
  });
}
