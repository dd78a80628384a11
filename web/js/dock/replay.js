// The controls of a replay: seek, step, play, speed, and the ways back into a game.
import { icon, make } from "../dom.js";
import { tell, view } from "../game.js";
import { translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { setLabel } from "../labels.js";
import { commandButton, iconButton, speedControl } from "./buttons.js";

function seekBar() {
  const bar = make("input", {
    type: "range",
    max: view.steps,
    "aria-label": translate("dock.position"),
    oninput: () => tell("seek", bar.valueAsNumber),
  });
  return bar;
}

/** @type {import("./dock.js").Dock} */
export const replayDock = {
  identity: () => `replay ${view.steps} ${view.mode}`,
  build: () => [
    seekBar(),
    make(
      "div",
      { class: "row transport" },
      ...["step_back", "pause", "step_forward"].map((name) => iconButton(name)),
      speedControl(),
    ),
    make(
      "div",
      { class: "tiles" },
      commandButton("play_on"),
      view.actions.includes("race") && commandButton("race"),
      commandButton("share", "", translate("panel.share")),
      commandButton("restart", "", translate("dock.leave")),
    ),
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
