// The words and numbers beside the board.
import { byId, fill, make } from "../dom.js";
import { emit, on, view } from "../game.js";
import { language, onLanguage, say, translate } from "../i18n.js";
import { setLabel, translateMarkup } from "../labels.js";

let shown = "";

function showFixedWords() {
  translateMarkup(byId("game"));
  document.title = translate("page.title");
}

function showView() {
  // A replay changes the view at every step, and these words hardly ever.
  const { state, seats, people, twoButtons, title, badges } = view;
  const wanted = JSON.stringify([
    language,
    state,
    seats,
    people,
    twoButtons,
    title,
    view.stats,
    badges,
  ]);
  if (wanted === shown) {
    return;
  }
  shown = wanted;
  document.body.dataset.state = state;
  byId("game").classList.toggle("two-seats", seats === 2);
  byId("game").classList.toggle("two-people", people === 2);
  byId("game").classList.toggle("two-buttons", twoButtons);
  byId("mode").textContent = say(title);
  setLabel(byId("pause"), translate(`page.go_${state}`));
  byId("pause").dataset.command = state === "over" ? "go" : "pause";
  const stats = view.stats.map(({ label, value }) =>
    make("div", {}, make("dt", {}, translate(label)), make("dd", {}, say(value))),
  );
  fill(byId("stats"), ...stats);
  fill(byId("badges"), ...badges.map((badge) => make("li", {}, say(badge))));
}

export function startHud() {
  showFixedWords();
  on("view", showView);
  onLanguage(() => {
    showFixedWords();
    emit("view");
  });
}
