// The one viewer of replays: seek, step, play, speed, its last moments, and the ways out of it.
import { icon, make } from "../dom.js";
import { tell, view } from "../game.js";
import { translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { setLabel } from "../labels.js";
import { commandButton, iconButton, speedControl } from "./buttons.js";

function seekBar() {
  const bar = make("input", {
    type: "range",
    min: view.firstStep,
    max: view.steps,
    "aria-label": translate("dock.position"),
    oninput: () => tell("seek", bar.valueAsNumber),
  });
  return bar;
}

const offered = () =>
  ["review", "way_out", "play_on", "race"].filter(
    (name) => name === "play_on" || view.actions.includes(name), // that one comes and goes
  );

/** @param {string} name */
const labelOf = (name) => translate(name === "way_out" && view.seats > 1 ? "action.analyse" : `action.${name}`);

/** @type {import("./dock.js").Dock} */
export const replayDock = {
  identity: () => `replay ${view.firstStep} ${view.steps} ${view.seats} ${offered()}`,
  build: () => [
    make(
      "div",
      { class: "row" },
      iconButton("back"),
      seekBar(),
      iconButton("share", translate("panel.share")),
      iconButton("more", translate("dock.more")),
    ),
    make(
      "div",
      { class: "row transport" },
      ...["step_back", "pause", "step_forward"].map((name) => iconButton(name)),
      speedControl(),
    ),
    make("div", { class: "tiles" }, ...offered().map((name) => commandButton(name, "", labelOf(name)))),
  ],
  refresh(dock) {
    const bar = /** @type {HTMLInputElement} */ (dock.querySelector("input"));
    bar.valueAsNumber = view.step;
    bar.setAttribute("aria-valuetext", translate("dock.step", { step: view.step, steps: view.steps }));
    const toggle = /** @type {HTMLElement} */ (dock.querySelector("[data-command=pause]"));
    const shape = view.state === "playing" ? "pause" : "play";
    // Replacing the icon between a press and its release would lose the click.
    if (toggle.dataset.shape !== shape) {
      toggle.dataset.shape = shape;
      setLabel(toggle, translate(`dock.${shape}`));
      toggle.replaceChildren(icon(ICONS[shape]));
    }
  },
};
