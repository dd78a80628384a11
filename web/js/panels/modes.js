// The gallery: the six ways in and the options, and one level down the other modes, the twists and the mazes.
import { command } from "../commands.js";
import { byId, fill, icon, make } from "../dom.js";
import { ask, call, read } from "../engine.js";
import { tell, view } from "../game.js";
import { translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { button, buttonRow } from "./controls.js";
import { goalOf, valueLabel, wholeName } from "./option-words.js";
import { afterChoice, choose, optionRow, ownMazeButton } from "./options.js";
import { MAZE, MODE, TWIST, preview } from "./previews.js";
import { closeSheet, panelButton } from "./sheet.js";
import { chooseMode, ways } from "./ways.js";

/** @typedef {import("../types.js").OptionRow} OptionRow */
/** @typedef {import("../types.js").Menu & {twists: string[]}} Choice */

const VERSUS = ["blockade", "feast", "melee"];
const AS_CARDS = ["twists", "maze"];
const PLAYERS = ["people", "snakes", "opponent", "ruleset"];
const SELDOM_WANTED = ["controls", "coach", "strategy"];
let showsSeldomWanted = false;
/** The twist that was tapped last, whose rule the foot of the gallery tells. */
let latestTwist = "";

function play() {
  tell("play_chosen");
  closeSheet();
  byId("board").focus();
}

/**
 * @param {string} id
 * @param {HTMLElement} picture
 * @param {string[]} words A title, and perhaps a sentence.
 * @param {() => unknown} act
 * @param {boolean} [chosen]
 */
function card(id, picture, [title, about], act, chosen) {
  const onclick = () => {
    byId(id).focus({ preventScroll: true }); // Safari does not, and the focus is what keeps its place
    act();
  };
  const attributes = { id, onclick, "aria-pressed": chosen !== undefined && String(chosen) };
  return make("button", attributes, picture, make("strong", {}, title), !!about && make("small", {}, about));
}

/** @param {HTMLElement[]} cards */
const grid = (...cards) => make("div", { class: "cards" }, ...cards);

/** So many cards are one stop for Tab, and the arrows move among them. @param {string} label @param {HTMLElement[]} cards */
function toolbar(label, cards) {
  cards.slice(1).forEach((each) => (each.tabIndex = -1));
  return make("div", { class: "cards", role: "toolbar", "aria-label": label }, ...cards);
}

/** @param {string} name */
const emblem = (name) => make("span", { class: "leaf" }, icon(ICONS[name === "versus" ? "room" : name]));

/** @param {Choice} choice @param {string} name */
function isChosen({ modes, chosen, twists }, name) {
  const borrowed = view.watching || view.actions.includes("new_game"); // a link's game, or the daily one
  return modes[chosen] === name && !borrowed && twists.length === 0;
}

/** @param {Choice} choice @param {string} name */
function modeCard(choice, name, about = translate(`goal.${name}`)) {
  const chosen = isChosen(choice, name);
  // Choosing the present mode again goes back to it, and leaves a paused game as it is.
  const act = () => (chosen ? play() : chooseMode(name));
  return card(`mode-${name}`, preview(MODE, choice.modes.indexOf(name)), [translate(`mode.${name}`), about], act, chosen);
}

/** @param {Choice} choice */
function waysIn(choice) {
  const cards = ways().map(({ name, title, line, act }) =>
    choice.modes.includes(name) ? modeCard(choice, name, line) : card(`mode-${name}`, emblem(name), [title, line], act),
  );
  const challenge = button("mode-challenge", "searching", translate("mode.challenge"), () => chooseMode("challenge"));
  challenge.setAttribute("aria-pressed", String(isChosen(choice, "challenge")));
  const rest = buttonRow(
    panelButton("twist_cards", "new_game"),
    choice.options.some(({ name }) => name === "maze") && panelButton("mazes", "maze_own"),
    challenge,
    button("mode-my_levels", "my_levels", translate("panel.my_levels"), () => command("my_levels")),
  );
  return make("section", { id: "ways" }, grid(...cards), rest);
}

/** @param {Choice} choice */
function versusCards(choice) {
  const room = card("mode-room", emblem("room"), [translate("menu.room"), translate("modes.room_about")], () => {
    closeSheet();
    command("room");
  });
  return make("section", { id: "versus" }, grid(...VERSUS.map((name) => modeCard(choice, name)), room));
}

/** @param {Choice} choice */
function twistCards({ twists }) {
  const cards = read("twist_names").split(" ").map((name, number) => {
    const toggle = () => {
      latestTwist = name;
      call("toggle_twist", name);
      afterChoice();
    };
    const words = [valueLabel("twists", name), translate(`twist.${name}`)];
    return card(`twist-${name}`, preview(TWIST, number), words, toggle, twists.includes(name));
  });
  const surprise = () => {
    call("act", "surprise");
    afterChoice();
  };
  const buttons = buttonRow(
    button("surprise", "new_game", translate("action.surprise"), surprise),
    twists.length > 0 && make("button", { id: "no-twists", onclick: () => choose("twists", "none") }, translate("modes.clear")),
  );
  return make("section", { id: "twists" }, buttons, toolbar(translate("option.twists"), cards));
}

/** The maze's choices are "none", the shipped mazes in order, and perhaps "own". @param {Choice} choice */
function mazeCards({ options }) {
  const row = options.find(({ name }) => name === "maze");
  const cards = row?.choices.split(" ").map((name, place) => {
    const picture = name === "none" || name === "own" ? emblem(`maze_${name}`) : preview(MAZE, place - 1);
    return card(`maze-${name}`, picture, [valueLabel("maze", name)], () => choose("maze", name), name === row.value);
  });
  return make("section", { id: "mazes" }, buttonRow(ownMazeButton()), toolbar(translate("panel.mazes"), cards ?? []));
}

/** @param {OptionRow[]} options */
function optionSection(options) {
  const rest = [
    ...PLAYERS.flatMap((name) => options.filter((option) => option.name === name)),
    ...options.filter(({ name }) => ![...PLAYERS, ...AS_CARDS].includes(name)),
  ];
  const rows = (/** @type {boolean} */ seldom) =>
    rest.filter(({ name }) => SELDOM_WANTED.includes(name) === seldom).map(optionRow);
  const hidden = rows(true);
  const summary = make("summary", { id: "more-options" }, translate("modes.more_options"));
  const more = make("details", { open: showsSeldomWanted }, summary, make("div", {}, ...hidden));
  more.addEventListener("toggle", () => (showsSeldomWanted = more.open));
  return make("section", { id: "options" }, make("h3", {}, translate("modes.options")), ...rows(false), hidden.length > 0 && more);
}

/** What Play will start. @param {Choice} choice */
function footer({ name, modes, chosen, twists, options }) {
  const told = twists.includes(latestTwist) ? latestTwist : twists[0];
  return make(
    "footer",
    {},
    make(
      "p",
      {},
      make("strong", {}, wholeName(name)),
      make("small", {}, told ? translate(`twist.${told}`) : goalOf(modes[chosen], options)),
    ),
    make("button", { id: "play", class: "primary", onclick: play }, translate("modes.play")),
  );
}

/** Each page of the gallery has its own cards, then the options and Play. @param {(choice: Choice) => HTMLElement} cards */
const page = (cards) => (/** @type {HTMLElement} */ body) => {
  /** @type {import("../types.js").Menu} */
  const menu = ask("menu");
  const twists = menu.options.find(({ name }) => name === "twists")?.value.split(",") ?? [];
  const choice = { ...menu, twists: twists.filter((twist) => twist && twist !== "none") };
  fill(body, make("div", { class: "gallery" }, cards(choice), optionSection(menu.options)), footer(choice));
};

export const GALLERY = { modes: page(waysIn), versus: page(versusCards), twist_cards: page(twistCards), mazes: page(mazeCards) };
