// The controls of the autopilot: its speed, its strategy, and taking over from it.
import { make } from "../dom.js";
import { tell } from "../game.js";
import { translate } from "../i18n.js";
import { choicesOf, optionNamed } from "../panels/option-words.js";
import { commandButton, speedControl } from "./buttons.js";

/** @param {import("../types.js").OptionRow} row */
function strategySelect(row) {
  const select = make(
    "select",
    {
      "aria-label": translate("option.strategy"),
      onchange: () => tell("choose", `strategy=${select.value}`),
    },
    ...choicesOf(row).map(([value, label]) =>
      make("option", { value, selected: value === row.value }, label),
    ),
  );
  return select;
}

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
