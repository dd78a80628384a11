// The words and numbers beside the board.
import { byId, fill, make } from "../dom.js";
import { emit, on, view } from "../game.js";
import { onLanguage, say, translate } from "../i18n.js";

/** @param {Element} element @param {string} label */
function name(element, label) {
  element.setAttribute("aria-label", label);
  if (element.matches(".round")) {
    element.setAttribute("title", label);
  }
}

function showFixedWords() {
  for (const element of byId("game").querySelectorAll("[data-text]")) {
    element.textContent = translate(element.getAttribute("data-text") ?? "");
  }
  for (const element of byId("game").querySelectorAll("[data-label]")) {
    name(element, translate(element.getAttribute("data-label") ?? ""));
  }
  document.title = translate("page.title");
}

function showView() {
  document.body.dataset.state = view.state;
  byId("game").classList.toggle("two-seats", view.seats === 2);
  byId("game").classList.toggle("two-people", view.people === 2);
  byId("game").classList.toggle("two-buttons", view.twoButtons);
  byId("mode").textContent = say(view.title);
  name(byId("pause"), translate(`page.go_${view.state}`));
  byId("pause").dataset.command = view.state === "over" ? "go" : "pause";
  const stats = view.stats.map(({ label, value }) =>
    make("div", {}, make("dt", {}, translate(label)), make("dd", {}, say(value))),
  );
  fill(byId("stats"), ...stats);
  fill(byId("badges"), ...view.badges.map((badge) => make("li", {}, say(badge))));
}

export function startHud() {
  showFixedWords();
  on("view", showView);
  onLanguage(() => {
    showFixedWords();
    emit("view");
  });
}
