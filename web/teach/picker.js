// The part of a new assignment's form that chooses the game. The server says what can be chosen.
import { asRefusal } from "../course/api.js";
import { fill, make } from "../js/dom.js";
import { formatNumber, translate } from "../js/i18n.js";
import { attempt } from "../js/optional.js";
import { valueLabel } from "../js/panels/option-words.js";
import { EXERCISES } from "../lab/common/catalogue.js";
import { checkbox, field, hint, labelled, select } from "./controls.js";
import { textOrFile } from "./files.js";
import { myLevels } from "./my-levels.js";
import { post } from "./server.js";
import { say, titleOfExercise } from "./words.js";

/** @typedef {{name: string, value: string, choices: string, many: boolean}} Option */
/** @typedef {{modes: string, options: Option[], needs_goal: boolean, levels: {id: string, kind: string}[]}} Games */

// The goal has a field of its own, and these values depend on the player's screen, files or friends.
// The server does not mark games against the champion.
const UNLISTED_OPTIONS = ["mode", "goal", "revision"];
const UNLISTED_VALUES = ["fit", "own", "human", "champion"];

/** @param {string} game @returns {Promise<Games>} */
export const askGames = (game) => /** @type {Promise<any>} */ (post("teach/games", { game }));

/** @param {Option} option */
function drawOption({ name, value, choices, many }) {
  const label = translate(`option.${name}`);
  const values = choices.split(" ").filter((each) => !UNLISTED_VALUES.includes(each));
  if (!many) {
    return labelled(label, select(name, values.map((each) => [each, valueLabel(name, each)]), value));
  }
  const boxes = values.filter((each) => each !== "none").map((each) => checkbox(valueLabel(name, each), { name, value: each, checked: false }));
  return make("fieldset", {}, make("legend", {}, label), ...boxes);
}

/** Puts a menu of My levels above the area, which gets the chosen one's text. @param {HTMLTextAreaElement} area */
async function offerMyLevels(area) {
  const levels = (await attempt(myLevels)) ?? [];
  if (levels.length > 0) {
    const menu = select("", [["", "…"], ...levels.map(({ name, text }) => /** @type {[string, string]} */ ([text, name || say("game.own")]))]);
    menu.addEventListener("input", () => (area.value = menu.value));
    area.parentElement?.before(labelled(say("field.my_levels"), menu));
  }
}

/** @param {Games} games @param {() => void} onChange */
export function makePicker({ modes, levels }, onChange) {
  /** @type {[string, string][]} */
  const kinds = [
    ...modes.split(" ").map((mode) => /** @type {[string, string]} */ ([mode, translate(`mode.${mode}`)])),
    ...["journey", "puzzle", "own", "exercise", "bot"].map((name) => /** @type {[string, string]} */ ([name, say(`kind.${name}`)])),
  ];
  const kind = select("", kinds);
  const details = make("div", { class: "rows" });
  /** @type {() => Record<string, string>} The fields that describe the game to the server. */
  let wish = () => ({});

  /** @param {string} name */
  const typed = (name) => /** @type {HTMLInputElement | null} */ (details.querySelector(`[name=${name}]`))?.value ?? "";
  /** @param {string} name @param {number | string} value @param {number} max */
  const number = (name, value, max) => field(name, { type: "number", min: "1", max, value, required: value !== "" && "" });

  /** @param {string} name */
  function pickLevel(name) {
    const ids = levels.filter((level) => level.kind === name).map(({ id }) => id);
    const level = select("", ids.map((id, index) => [id, `${formatNumber(index + 1)}. ${translate(`level.${id}`)}`]));
    fill(details, labelled(translate("option.level"), level));
    wish = () => ({ game: `level=${level.value}` });
  }

  function pickExercise() {
    const names = EXERCISES.map(({ exercise }) => `${exercise}`);
    const exercise = select("", names.map((name) => [name, titleOfExercise(name)]));
    fill(details, hint("kind.exercise_about"), labelled(say("field.exercise"), exercise));
    wish = () => ({ exercise: exercise.value });
  }

  function pickOwn() {
    const { area, parts } = textOrFile("level");
    fill(details, hint("kind.own_about"), ...parts, number("goal", "", 9999));
    offerMyLevels(area);
    wish = () => ({ [/^\S*(level|mode)=\S*$/.test(area.value.trim()) ? "game" : "level"]: area.value, goal: typed("goal") });
  }

  /** @param {string} name */
  async function pickMode(name) {
    const isBot = name === "bot";
    const mode = `mode=${isBot ? "classic" : name}`;
    const games = await askGames(mode);
    if (kind.value !== name) {
      return;
    }
    const listed = games.options.filter((option) => !UNLISTED_OPTIONS.includes(option.name));
    const options = make("div", { class: "options" }, ...listed.map(drawOption));
    fill(
      details,
      isBot && hint("kind.bot_about"),
      games.needs_goal && number("goal", isBot ? 30 : 10, 9999),
      isBot && number("bot_games", 10, 20),
      listed.length > 0 && make("details", {}, make("summary", {}, say("kind.options")), options),
    );
    // Only what was changed is named, since one option may rule out another's default.
    const changed = () => listed.flatMap(({ name: option, value }) => {
      const chosen = options.querySelectorAll(`select[name=${option}], [name=${option}]:checked`);
      const now = [...chosen].map((each) => /** @type {HTMLInputElement} */ (each).value).join();
      return now && now !== value ? [`${option}=${now}`] : [];
    });
    wish = () => ({ game: [mode, ...changed()].join("&"), goal: typed("goal"), bot_games: typed("bot_games") });
  }

  async function pick() {
    const name = kind.value;
    fill(details);
    wish = () => ({});
    if (name === "own") {
      pickOwn();
    } else if (name === "exercise") {
      pickExercise();
    } else if (name === "journey" || name === "puzzle") {
      pickLevel(name);
    } else {
      await pickMode(name).catch(asRefusal); // trying the game will say what is wrong
    }
    onChange();
  }

  kind.addEventListener("change", pick);
  details.addEventListener("input", onChange);
  pick();
  return { parts: [labelled(say("field.game"), kind), details], wish: () => wish() };
}
