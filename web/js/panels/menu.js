// The menu: the way to the other panels, and to the switches that are wanted in mid-game. Games are chosen in modes.js.
import { SERVED, load } from "../assets.js";
import { command } from "../commands.js";
import { fill, icon, make } from "../dom.js";
import { view } from "../game.js";
import { language, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { button, buttonRow } from "./controls.js";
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

/**
 * A link to a page that may not have been kept offline, so it is tried first.
 * @param {"source" | "lab"} name
 * @param {string} failure What to say if that fails.
 */
function pageLink(name, failure) {
  const link = make("a", { class: "button", href: `${name}/?lang=${language}` });
  link.append(icon(ICONS[name]), translate(`menu.${name}`));
  link.addEventListener("click", (event) => {
    if (!(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      load(`${name}/?${Date.now()}`).then(
        () => location.assign(link.href),
        () => report(failure, true),
      );
    }
  });
  return link;
}

/** @param {HTMLElement} body */
export function fillMenu(body) {
  const piloted = view.people === 0 && view.actions.includes("autopilot");
  const links = [pageLink("source", translate("menu.source_offline")), pageLink("lab", translate("page.not_loaded"))];
  fill(
    body,
    make(
      "div",
      { class: "menu" },
      view.actions.includes("continue") && commandButton("continue", translate("action.continue")),
      view.twists && panelButton("twists", "hint"),
      panelButton("modes"),
      commandButton("autopilot", translate(piloted ? "dock.take_over" : "action.autopilot")),
      panelButton("look"),
      panelButton("records", "race_best"),
      panelButton("statistics"),
      panelButton("settings"),
      panelButton("help"),
      document.fullscreenEnabled && commandButton("fullscreen", translate("menu.fullscreen")),
    ),
    feelRow("sound"),
    crossRow(),
    rowOfOption("coach"),
    SERVED && buttonRow(...links),
  );
}
