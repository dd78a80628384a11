// The teacher's page's words: for refusals, and for the games that are assigned.
import { explainCode } from "../course/words.js";
import { explain, hasWords, translate } from "../js/i18n.js";
import { valueLabel } from "../js/panels/option-words.js";
import { EXERCISES, exerciseNamed } from "../lab/common/catalogue.js";

/** @param {string} key After "teach.". @param {Record<string, string | number>} [values] */
export const say = (key, values) => translate(`teach.${key}`, values);

/** @param {import("../course/api.js").Refusal} refusal */
export function explainRefusal({ code, details }) {
  const { cause, line, column, field } = details;
  const own = [`error.${cause}`, `error.${code}`].find((key) => hasWords(`teach.${key}`));
  if (code === "bad_field" && !cause) {
    return say("error.bad_field", { field: hasWords(`teach.field.${field}`) ? say(`field.${field}`) : field });
  }
  if (own) {
    return say(own);
  }
  if (code === "bad_game") {
    return say("error.game", { cause: explain({ error: cause, line, column, detail: "" }) });
  }
  return explainCode(code);
}

/** @param {string} name @param {string} value */
function describeOption(name, value) {
  const label = translate(`option.${name}`);
  const values = value.split(/[ ,+]/).map((each) => valueLabel(name, each));
  return value === "on" ? label : say("game.option", { label, value: values.join(" + ") });
}

/** @typedef {{game: string, goal: number, bot_games?: number, name?: string}} Task */

/** @param {Task} task */
function nameOfGame({ game, name }) {
  const options = new URLSearchParams(game);
  const level = options.get("level");
  if (level === "own") {
    return name || say("game.own");
  }
  const twists = options.get("twists")?.split(/[ ,+]/).map((each) => valueLabel("twists", each));
  return twists?.join(" + ") ?? translate(level ? `level.${level}` : `mode.${options.get("mode")}`);
}

/** A title that began with its number would get an apostrophe in the grades' file. @param {string} name */
export const titleOfExercise = (name) =>
  say("game.exercise", { number: EXERCISES.indexOf(exerciseNamed(name)) + 1, title: translate(`lab.exercise.${name}.title`) });

/** The game and its goal, as a title. @param {Task} task */
export function titleOf(task) {
  const exercise = new URLSearchParams(task.game).get("exercise");
  if (exercise) {
    return titleOfExercise(exercise);
  }
  const values = { game: nameOfGame(task), goal: task.goal, games: task.bot_games ?? 0 };
  return task.bot_games ? say("game.bot", values) : task.goal ? say("game.goal", values) : values.game;
}

/** The same, with every option. @param {Task} task */
export function describeTask(task) {
  const options = [...new URLSearchParams(task.game)].filter(
    ([name]) => !["mode", "level", "goal", "twists", "exercise"].includes(name),
  );
  return [titleOf(task), ...options.map(([name, value]) => describeOption(name, value))].join(" · ");
}

/** As a datetime-local field takes it. @param {number} ms */
export const localTime = (ms) =>
  new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, "yyyy-mm-ddThh:mm".length);
