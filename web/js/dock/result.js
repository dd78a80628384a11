// What can be done with a finished game.
import { make } from "../dom.js";
import { view } from "../game.js";
import { translate } from "../i18n.js";
import { commandButton } from "./buttons.js";

const offered = () => {
  // One ghost is enough: the best one, when there is one.
  const ghost = view.actions.includes("race_best") ? "race_best" : "race";
  const actions = ["continue", "back", "watch", ghost, "new_game"].filter((name) => view.actions.includes(name));
  // A daily game leads back to the day's other two.
  return actions.map((name) => (name === "new_game" && view.daily ? "today" : name));
};

/** @param {string} name */
const labelOf = (name) => translate({ watch: "dock.replay", back: "action.back_to_result", today: "panel.today" }[name] ?? `action.${name}`);

/** @type {import("./dock.js").Dock} */
export const resultDock = {
  identity: () => `result ${offered()}`,
  build: () => [
    make(
      "div",
      { class: "row" },
      commandButton("restart", "primary"),
      commandButton("share", "", translate("panel.share")),
    ),
    make(
      "div",
      { class: "tiles" },
      ...offered().map((name) => commandButton(name, "", labelOf(name))),
      commandButton("more", "", translate("dock.more")),
    ),
  ],
};
