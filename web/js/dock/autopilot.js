// The controls of the autopilot: its speed, its strategy, and taking over from it.
import { make } from "../dom.js";
import { tell } from "../game.js";
import { translate } from "../i18n.js";
import { dropDown } from "../panels/controls.js";
import { choicesOf, optionNamed } from "../panels/option-words.js";
import { commandButton, speedControl } from "./buttons.js";

/** @param {import("../types.js").OptionRow} row */
const strategySelect = (row) =>
  dropDown({ "aria-label": translate("option.strategy") }, choicesOf(row), row.value, (value) =>
    tell("choose", `strategy=${value}`),
  );

/** @type {import("./dock.js").Dock} */
export const autopilotDock = {
  identity: () => `autopilot ${optionNamed("strategy")?.value}`,
  build() {
    const row = optionNamed("strategy");
    return [
      commandButton("autopilot", "primary", translate("dock.take_over")),
      make("div", { class: "row" }, speedControl(), row ? strategySelect(row) : false),
    ];
  },
};
