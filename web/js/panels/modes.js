// The mode picker: a picture of each mode, the daily game, and the chosen mode's options.
import { byId, fill, make } from "../dom.js";
import { ask, call } from "../engine.js";
import { tell, update, view } from "../game.js";
import { formatNumber, language, translate } from "../i18n.js";
import { show } from "../screen/board.js";
import { choiceRow, switchRow } from "./controls.js";
import { fileButton } from "./files.js";
import { choicesOf } from "./option-words.js";
import { closeSheet, refresh, report } from "./sheet.js";

const PICTURE_ROOM = { width: 240, height: 240 }; // the stylesheet scales it down to its card

/** After a choice made here, a reload must not go back to the game of the link that was followed. */
function forgetLink() {
  const lang = new URLSearchParams(location.search).get("lang");
  history.replaceState(null, "", location.pathname + (lang ? `?${new URLSearchParams({ lang })}` : ""));
}

function afterChoice() {
  forgetLink();
  update();
  report("");
  refresh();
}

/** @param {string} name @param {string} value */
function choose(name, value) {
  call("choose", `${name}=${value}`);
  afterChoice();
}

function play() {
  if (view.state === "over" || view.watching) {
    tell("act", "restart");
  }
  closeSheet();
  byId("board").focus();
}

/** @param {Record<string, unknown>} attributes @param {HTMLElement} picture @param {string} title @param {string} about */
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
  const month = today.toLocaleDateString(language, { month: "long", timeZone: "UTC" });
  const streak = call("streak");
  const leaf = make("span", { class: "leaf" }, month, make("b", {}, formatNumber(today.getUTCDate())));
  leaf.append(streak > 0 ? translate("daily.streak", { count: streak }) : "");
  const onclick = () => {
    forgetLink();
    tell("act", "daily");
    play();
  };
  return card({ id: "mode-daily", onclick }, leaf, translate("mode.daily"), translate("modes.daily_about"));
}

/** @param {import("../types.js").OptionRow} option */
function optionRow(option) {
  const [id, label] = [`option-${option.name}`, translate(`option.${option.name}`)];
  const change = (/** @type {string} */ value) => choose(option.name, value);
  if (option.choices === "off on") {
    return switchRow(id, label, option.value === "on", change);
  }
  const row = choiceRow(id, label, choicesOf(option), option.value, change);
  if (option.name === "maze") {
    row.append(fileButton("own-maze", translate("modes.own_maze"), chooseMaze));
  }
  return row;
}

/** @param {Uint8Array} text */
function chooseMaze(text) {
  const refusal = ask("choose_maze", text);
  if (!refusal) {
    afterChoice();
  }
  return refusal;
}

/** @param {HTMLElement} body */
export function fillModes(body) {
  /** @type {import("../types.js").Menu} */
  const { chosen, modes, options } = ask("menu");
  const borrowed = view.watching || view.actions.includes("new_game"); // a link's game, or the daily one
  const cards = modes.map((name, number) => modeCard(name, number, number === chosen && !borrowed));
  fill(
    body,
    make("div", { class: "cards" }, ...cards, dailyCard()),
    make("h3", {}, translate(`mode.${modes[chosen]}`)),
    make("p", { class: "about muted" }, translate(`goal.${modes[chosen]}`)),
    make("div", { class: "options" }, ...options.map(optionRow)),
    make("footer", {}, make("button", { id: "play", class: "primary", onclick: play }, translate("modes.play"))),
  );
}
