// The gallery: a card for each mode, twist and maze, the other ways to play, and the options.
import { command } from "../commands.js";
import { byId, fill, icon, make } from "../dom.js";
import { ask, call, read } from "../engine.js";
import { tell, view } from "../game.js";
import { formatNumber, locale, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { button } from "./controls.js";
import { valueLabel, wholeName } from "./option-words.js";
import { afterChoice, choose, optionRow, ownMazeButton } from "./options.js";
import { MAZE, MODE, TWIST, preview } from "./previews.js";
import { closeSheet } from "./sheet.js";

/** @typedef {import("../types.js").OptionRow} OptionRow */

const AS_CARDS = ["twists", "maze"];
const PLAYERS = ["people", "snakes", "opponent"];
const SELDOM_WANTED = ["controls", "coach", "strategy"];
let showsSeldomWanted = false;
/** The twist that was tapped last, whose rule the foot of the gallery tells. */
let latestTwist = "";

function goToBoard() {
  closeSheet();
  byId("board").focus();
}

function play() {
  tell("play_chosen");
  goToBoard();
}

/** Classic's card is Classic with no twists. @param {string} name */
function chooseMode(name) {
  if (name === "classic") {
    call("choose_classic");
    afterChoice();
  } else {
    choose("mode", name);
  }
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
const emblem = (name) => make("span", { class: "leaf" }, icon(ICONS[name]));

/** @param {string} id @param {string} title @param {(HTMLElement | false)[]} buttons @param {(HTMLElement | false)[]} content */
const section = (id, title, buttons, ...content) =>
  make("section", { id }, make("div", { class: "heading" }, make("h3", {}, title), ...buttons), ...content);

/** @param {string} name @param {number} number @param {boolean} chosen */
function modeCard(name, number, chosen) {
  // Choosing the present mode again goes back to it, and leaves a paused game as it is.
  const act = () => (chosen ? play() : chooseMode(name));
  const words = [translate(`mode.${name}`), translate(`goal.${name}`)];
  return card(`mode-${name}`, preview(MODE, number), words, act, chosen);
}

/** @param {"daily" | "mix"} name */
function todaysCard(name) {
  const today = new Date();
  const streak = name === "daily" ? call("streak") : 0;
  const leaf = make(
    "span",
    { class: "leaf dated" },
    streak > 0
      ? translate("daily.streak", { count: streak })
      : today.toLocaleDateString(locale(), { month: "long", timeZone: "UTC" }),
    make("b", {}, formatNumber(today.getUTCDate())),
  );
  return card(`mode-${name}`, leaf, [translate(`mode.${name}`), translate(`modes.${name}_about`)], () => {
    tell("act", name);
    goToBoard();
  });
}

const otherWays = () => [
  todaysCard("daily"),
  todaysCard("mix"),
  card("mode-room", emblem("room"), [translate("menu.room"), translate("modes.room_about")], () => {
    closeSheet();
    command("room");
  }),
  ...["journey", "puzzles", "my_levels"].map((name) => {
    const words = [translate(`panel.${name}`), translate(`modes.${name}_about`)];
    return card(`mode-${name}`, emblem(name), words, () => command(name));
  }),
];

/** @param {string[]} chosen */
function twistSection(chosen) {
  const cards = read("twist_names").split(" ").map((name, number) => {
    const toggle = () => {
      latestTwist = name;
      call("toggle_twist", name);
      afterChoice();
    };
    const words = [valueLabel("twists", name), translate(`twist.${name}`)];
    return card(`twist-${name}`, preview(TWIST, number), words, toggle, chosen.includes(name));
  });
  const surprise = () => {
    call("act", "surprise");
    afterChoice();
  };
  const buttons = [
    chosen.length > 0 && make("button", { id: "no-twists", onclick: () => choose("twists", "none") }, translate("modes.clear")),
    button("surprise", "new_game", translate("action.surprise"), surprise),
  ];
  const title = translate("option.twists");
  return section("twists", title, buttons, toolbar(title, cards));
}

/** Its choices are "none", the shipped mazes in order, and perhaps "own". @param {OptionRow} row */
function mazeSection({ choices, value }) {
  const cards = choices.split(" ").map((name, place) => {
    const picture = name === "none" || name === "own" ? emblem(`maze_${name}`) : preview(MAZE, place - 1);
    return card(`maze-${name}`, picture, [valueLabel("maze", name)], () => choose("maze", name), name === value);
  });
  const title = translate("modes.mazes");
  return section("mazes", title, [ownMazeButton()], toolbar(title, cards));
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
  return section("options", translate("modes.options"), [], ...rows(false), hidden.length > 0 && more);
}

/** @param {HTMLElement[]} sections */
function jumps(sections) {
  const buttons = sections.map((part) => {
    const onclick = () => {
      part.scrollIntoView();
      /** @type {HTMLElement | null} */ (part.querySelector(".cards button, .setting :is(button, select, :checked)"))?.focus({ preventScroll: true });
    };
    return make("button", { id: `to-${part.id}`, onclick }, part.querySelector("h3")?.textContent ?? translate("panel.modes"));
  });
  return make("div", { class: "jumps" }, ...buttons);
}

/** What Play will start. @param {import("../types.js").GameName} name @param {string} mode @param {string[]} twists */
function footer(name, mode, twists) {
  const told = twists.includes(latestTwist) ? latestTwist : twists[0];
  return make(
    "footer",
    {},
    make(
      "p",
      {},
      make("strong", {}, wholeName(name)),
      make("small", {}, translate(told ? `twist.${told}` : `goal.${mode}`)),
    ),
    make("button", { id: "play", class: "primary", onclick: play }, translate("modes.play")),
  );
}

/** @param {HTMLElement} body */
export function fillModes(body) {
  /** @type {import("../types.js").Menu} */
  const { chosen, name, modes, options } = ask("menu");
  const [twistRow, mazeRow] = AS_CARDS.map((wanted) => options.find((option) => option.name === wanted));
  const twists = twistRow?.value.split(",").filter((twist) => twist && twist !== "none") ?? [];
  const borrowed = view.watching || view.actions.includes("new_game"); // a link's game, or the daily one
  const cards = modes.map((mode, number) => modeCard(mode, number, number === chosen && !borrowed && twists.length === 0));
  const ways = make("section", { id: "ways" }, grid(...cards), grid(...otherWays()));
  const pictured = [twistSection(twists), ...(mazeRow ? [mazeSection(mazeRow)] : [])];
  // A twist leads to Classic, so another mode's own options come first.
  const sections = twistRow ? [ways, ...pictured, optionSection(options)] : [ways, optionSection(options), ...pictured];
  fill(body, jumps(sections), make("div", { class: "gallery" }, ...sections), footer(name, modes[chosen], twists));
}
