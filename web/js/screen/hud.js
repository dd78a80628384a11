// The words and numbers beside the board.
import { byId, fill, make } from "../dom.js";
import { emit, on, view } from "../game.js";
import { language, onLanguage, say, translate } from "../i18n.js";
import { keyCap, keys } from "../input/keyboard.js";
import { setLabel, translateMarkup } from "../labels.js";

const LEGEND = ["go", "restart", "autopilot", "help"];

let laidOut = "";
/** @type {Text[]} */
let numbers = [];

function showFixedWords() {
  translateMarkup(byId("game"));
  document.title = translate("page.title");
  const lines = LEGEND.map((name) =>
    make("p", {}, make("kbd", {}, keyCap(keys[name])), translate(`command.${name}`)),
  );
  fill(byId("legend"), ...lines);
}

/** Everything but the numbers, for which it leaves places. */
function layOut() {
  const { state, seats, people, twoButtons, title, badges, stats } = view;
  document.body.dataset.state = state;
  byId("game").classList.toggle("two-seats", seats === 2);
  byId("game").classList.toggle("two-people", people === 2);
  byId("game").classList.toggle("two-buttons", twoButtons);
  byId("mode").textContent = say(title);
  setLabel(byId("pause"), translate(`page.go_${state}`));
  byId("pause").dataset.command = state === "over" ? "go" : "pause";
  numbers = stats.map(() => new Text());
  const entries = stats.map(({ label }, index) =>
    make("div", {}, make("dt", {}, translate(label)), make("dd", {}, numbers[index])),
  );
  fill(byId("stats"), ...entries);
  fill(byId("badges"), ...badges.map((badge) => make("li", {}, say(badge))));
}

// The numbers can change at every step, and the rest hardly ever.
function showView() {
  const { state, seats, people, twoButtons, title, badges, stats } = view;
  const labels = stats.map(({ label }) => label);
  const parts = [language, state, seats, people, twoButtons, title, badges, labels];
  const wanted = JSON.stringify(parts);
  if (wanted !== laidOut) {
    laidOut = wanted;
    layOut();
  }
  stats.forEach(({ value }, index) => {
    const text = say(value);
    if (numbers[index].data !== text) {
      numbers[index].data = text;
    }
  });
}

export function startHud() {
  on("settings", showFixedWords);
  on("view", showView);
  onLanguage(() => {
    showFixedWords();
    emit("view");
  });
}
