// The words around the lab's board: the game's own HUD, and the figures that a student is changing.
import { byId, fill, make } from "../../js/dom.js";
import { formatNumber, say, translate } from "../../js/i18n.js";
import { headlineOf, showStandings, showStats } from "../../js/screen/scoreboard.js";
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
  c: "option.opponent.champion",
};

/** @param {Match} match @param {number} seat */
const nameOf = ({ names, players }, seat) =>
  names?.[seat] ?? translate(PLAYERS[players[seat] ?? players.slice(-1)]);

/** @param {{players: string}} seating */
export const isSteered = ({ players }) => players.includes("p");

/** @param {Match} match @param {Position} position @param {string[]} names @param {boolean} isFaulty */
function noticeOf(match, position, names, isFaulty) {
  const { state, countdown } = position;
  if (!match.board && (state === "over" || !match.program || match.wrong)) {
    return state === "over" && isSteered(match) ? words("program_ended") : "";
  }
  if (state === "over") {
    return position.seats.length === 1 ? say(position.detail) : headlineOf(position, names);
  }
  if (state === "halted") {
    return words(isFaulty || !match.board ? "halted" : "starved");
  }
  if (countdown > 0) {
    return formatNumber(countdown);
  }
  return state === "playing" || !isSteered(match) ? "" : words("steer");
}

/** @param {number} colour */
function dot(colour) {
  const element = make("div");
  element.style.background = `#${colour.toString(16).padStart(6, "0")}`;
  return element;
}

/** @param {Match} match @param {Position} position @param {boolean} isFaulty Whether a bot has failed. */
export function showHud(match, position, isFaulty) {
  const { seats, stats = [], standings, steps, intervalMs } = position;
  const names = seats.map((_, seat) => nameOf(match, seat));
  const hasBot = match.players.includes("b");
  const notice = noticeOf(match, position, names, isFaulty);
  if (byId("notice").textContent !== notice) {
    fill(byId("notice"), notice);
  }
  showStats(byId("figures"), stats, {
    ...(seats.length === 1 && { "lab.length": seats[0].length }),
    ...(hasBot && { "lab.turn": steps }),
    ...(!match.board && { "lab.step": steps }),
    ...(!hasBot && { "lab.step_ms": intervalMs }),
  });
  // A game here is one round, so its points tell more than the rounds won.
  const rivals = seats.length > 1 ? standings.map((row, seat) => ({ ...row, score: seats[seat].score })) : [];
  showStandings(byId("rivals"), rivals, (seat) => dot(seats[seat].colour), names);
  fill(byId("badge"), !hasBot && !!match.board && words(match.changed ? "changed" : "original"));
  fill(byId("pause"), position.state === "playing" ? translate("action.pause") : words("resume"));
}

/** An array's elements are numbered. @param {import("../runner/sandbox/notes.js").Notes["watches"]} watches */
export function showWatches(watches) {
  const rows = watches.flatMap(({ name, elements }) => {
    const isArray = elements.length > 1;
    const values = elements.map((text, index) => make("span", {}, isArray && make("small", {}, `${index}`), text));
    return [make("dt", {}, name), make("dd", {}, ...values)];
  });
  fill(byId("watches"), ...rows);
}
