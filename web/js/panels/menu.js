// The menu: the way to every other panel, and to the switches that are wanted in mid-game.
import { SERVED, load } from "../assets.js";
import { command } from "../commands.js";
import { fill, icon, make } from "../dom.js";
import { view } from "../game.js";
import { language, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { button } from "./controls.js";
import { rowOfOption } from "./options.js";
import { crossRow, feelRow } from "./settings.js";
import { closeSheet, panelButton, report } from "./sheet.js";

/** @param {string} name @param {string} label */
function commandButton(name, label) {
  return button(`do-${name}`, name, label, () => {
    closeSheet();
    if (name === "autopilot" && !view.actions.includes(name)) {
      command("restart"); // the game is over, so the autopilot gets a new one
    }
    command(name);
  });
}

/** The source is too large to keep offline, so the link is tried first. @param {MouseEvent} event */
function openSource(event) {
  if (!(event.ctrlKey || event.metaKey || event.shiftKey)) {
    const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
    event.preventDefault();
    load(`source/contents.json?${Date.now()}`).then(
      () => location.assign(href),
      () => report(translate("menu.source_offline"), true),
    );
  }
}

/** @param {HTMLElement} body */
export function fillMenu(body) {
  const piloted = view.people === 0 && view.actions.includes("autopilot");
  const source = { class: "button", href: `source/?lang=${language}`, onclick: openSource };
  fill(
    body,
    make(
      "div",
      { class: "menu" },
      view.actions.includes("continue") && commandButton("continue", translate("action.continue")),
      panelButton("modes"),
      commandButton("room", translate("menu.room")),
      button("to-journey", "journey", translate("panel.journey"), () => command("journey")),
      commandButton("daily", translate("mode.daily")),
      commandButton("autopilot", translate(piloted ? "dock.take_over" : "action.autopilot")),
      panelButton("look"),
      panelButton("records", "race_best"),
      panelButton("statistics"),
      panelButton("settings"),
      panelButton("help"),
      document.fullscreenEnabled && commandButton("fullscreen", translate("menu.fullscreen")),
      SERVED && make("a", source, icon(ICONS.source), translate("menu.source")),
    ),
    feelRow("sound"),
    crossRow(),
    rowOfOption("coach"),
  );
}
