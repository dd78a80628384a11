// The mode picker: a picture of each mode, the daily game, and the chosen mode's options.
import { command } from "../commands.js";
import { byId, fill, icon, make } from "../dom.js";
import { ICONS } from "../icons.js";
import { ask, call } from "../engine.js";
import { tell, view } from "../game.js";
import { formatNumber, locale, translate } from "../i18n.js";
import { show } from "../screen/board.js";
import { choose, optionRow } from "./options.js";
import { closeSheet } from "./sheet.js";

const PICTURE_ROOM = { width: 240, height: 240 }; // the stylesheet scales it down to its card

function play() {
  if (view.state === "over" || view.watching) {
    tell("act", "restart");
  }
  closeSheet();
  byId("board").focus();
}

/**
 * @param {Record<string, unknown>} attributes
 * @param {HTMLElement} picture
 * @param {string} title
 * @param {string} about
 */
const card = (attributes, picture, title, about) =>
  make("button", attributes, picture, make("strong", {}, title), make("small", {}, about));

/** @param {string} name @param {number} number @param {boolean} chosen */
function modeCard(name, number, chosen) {
  const picture = make("canvas", { "aria-hidden": "true" });
  show(picture, call("draw_mode", number), PICTURE_ROOM);
  picture.style.width = "";
  // Choosing the present mode again goes back to it, and leaves a paused game as it is.
  const onclick = () => (chosen ? play() : choose("mode", name));
  const attributes = { id: `mode-${name}`, "aria-pressed": String(chosen), onclick };
  return card(attributes, picture, translate(`mode.${name}`), translate(`goal.${name}`));
}

function dailyCard() {
  const today = new Date();
  const month = today.toLocaleDateString(locale(), { month: "long", timeZone: "UTC" });
  const streak = call("streak");
  const leaf = make(
    "span",
    { class: "leaf" },
    month,
    make("b", {}, formatNumber(today.getUTCDate())),
  );
  leaf.append(streak > 0 ? translate("daily.streak", { count: streak }) : "");
  const onclick = () => {
    tell("act", "daily");
    play();
  };
  return card(
    { id: "mode-daily", onclick },
    leaf,
    translate("mode.daily"),
    translate("modes.daily_about"),
  );
}

/** @param {HTMLElement} body */
export function fillModes(body) {
  /** @type {import("../types.js").Menu} */
  const { chosen, modes, options } = ask("menu");
  const borrowed = view.watching || view.actions.includes("new_game"); // a link's game, or the daily one
  const cards = modes.map((name, number) => modeCard(name, number, number === chosen && !borrowed));
  fill(
    body,
    make("div", { class: "cards" }, ...cards, dailyCard(), ...["journey", "puzzles", "my_levels"].map((name) => card({ id: `mode-${name}`, onclick: () => command(name) }, icon(ICONS[name]), translate(`panel.${name}`), translate(`modes.${name}_about`)))),
    make("h3", {}, translate(`mode.${modes[chosen]}`)),
    make("p", { class: "about muted" }, translate(`goal.${modes[chosen]}`)),
    make("div", { class: "options" }, ...options.map(optionRow)),
    make(
      "footer",
      {},
      make("button", { id: "play", class: "primary", onclick: play }, translate("modes.play")),
    ),
  );
}
