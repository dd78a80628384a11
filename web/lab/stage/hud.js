// The words around the board.
import { isolate } from "../../course/words.js";
import { byId, fill, make } from "../../js/dom.js";
import { formatNumber, translate } from "../../js/i18n.js";
import { words } from "../common/words.js";

/** @typedef {import("../runner/game.js").Position} Position */
/** @typedef {import("../runner/runner.js").Match & {names?: string[]}} Match */

/** @type {Record<string, string>} */
const PLAYERS = {
  p: "stat.you",
  b: "lab.the_bot",
  e: "option.opponent.easy",
  m: "option.opponent.medium",
  h: "option.opponent.hard",
};

/** @param {Match} match @param {number} seat */
const nameOf = ({ names, players }, seat) =>
  names?.[seat] ?? translate(PLAYERS[players[seat] ?? players.slice(-1)]);

/** @param {{players: string}} seating */
export const isSteered = ({ players }) => players.includes("p");

/** @param {Match} match @param {Position} position */
function outcomeOf(match, { seats }) {
  const winners = seats.flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
  if (seats.length === 1) {
    return translate(`ending.${seats[0].ending}`);
  }
  return winners.length === 1
    ? words("winner", { name: isolate(nameOf(match, winners[0])) })
    : translate("result.draw");
}

/** @param {Match} match @param {Position} position @param {boolean} isFaulty */
function noticeOf(match, position, isFaulty) {
  const { state, countdown } = position;
  if (state === "over" || state === "halted") {
    return state === "over" ? outcomeOf(match, position) : words(isFaulty ? "halted" : "starved");
  }
  if (countdown > 0) {
    return formatNumber(countdown);
  }
  return state === "playing" || !isSteered(match) ? "" : words("steer");
}

/** @param {string} label @param {string} value */
const figure = (label, value) => make("div", {}, make("dt", {}, label), make("dd", {}, value));

/** @param {Match} match @param {Position} position */
function figuresOf(match, { seats, steps, intervalMs, elapsedMs }) {
  const pace = match.players.includes("b")
    ? [figure(words("turn"), formatNumber(steps))]
    : [
        figure(words("step_ms"), formatNumber(intervalMs)),
        figure(translate("stat.time"), formatNumber(elapsedMs / 1000)),
      ];
  if (seats.length === 1) {
    const [{ score, length }] = seats;
    return [
      figure(translate("stat.score"), formatNumber(score)),
      figure(words("length"), formatNumber(length)),
      ...pace,
    ];
  }
  const players = seats.map(({ score, length, colour }, seat) => {
    const element = figure(nameOf(match, seat), formatNumber(score));
    element.className = length > 0 ? "seat" : "seat out";
    element.style.setProperty("--seat", `#${colour.toString(16).padStart(6, "0")}`);
    return element;
  });
  return [...players, pace[0]];
}

/** @param {Match} match @param {Position} position @param {boolean} isFaulty Whether a bot has failed. */
export function showHud(match, position, isFaulty) {
  const notice = noticeOf(match, position, isFaulty);
  if (byId("notice").textContent !== notice) {
    fill(byId("notice"), notice);
  }
  fill(byId("figures"), ...figuresOf(match, position));
  fill(byId("badge"), !match.players.includes("b") && words(match.changed ? "changed" : "original"));
  fill(byId("pause"), position.state === "playing" ? translate("action.pause") : words("resume"));
}
