// How a member is named and pictured, in the lobby and beside the board.
import { make } from "../dom.js";
import { formatNumber, isolate, translate } from "../i18n.js";
import { paintToFit } from "../painter.js";
import { draw } from "./engine.js";

/** @typedef {import("./types.js").Member} Member */
/** @typedef {import("./types.js").Lobby} Lobby */

const LAPS = 4; // of the twelve names, that give one each to a full room
const SWATCH = { width: 80, height: 20 }; // the stylesheet scales it down

/** A newcomer is called after a kind of snake, in the reader's language. @param {number} id @param {string[]} taken */
function givenName(id, taken) {
  const kinds = translate("room.names").split(",");
  for (let lap = Math.floor(id / kinds.length); ; lap += LAPS) {
    const name = kinds[id % kinds.length] + (lap ? ` ${formatNumber(lap + 1)}` : "");
    if (!taken.includes(name.toLowerCase())) {
      return name;
    }
  }
}

/** The lobby with a name for everyone who has not chosen one. @param {Lobby} lobby @returns {Lobby} */
export function withNames(lobby) {
  const taken = lobby.members.map(({ name }) => name.toLowerCase());
  /** @type {<Someone extends {id: number, name: string}>(someone: Someone) => Someone} */
  const named = (someone) => ({ ...someone, name: someone.name || givenName(someone.id, taken) });
  return { ...lobby, members: lobby.members.map(named), players: lobby.players.map(named) };
}

/** Isolated, since it may be written the other way from the sentence. @param {{name: string}} someone */
export const nameInWords = ({ name }) => isolate(name);

/** @param {{name: string}} someone */
export const nameLabel = ({ name }) => make("bdi", { translate: "no" }, name);

/** @param {Lobby} lobby */
export const myself = ({ members, you }) => /** @type {Member} */ (members.find(({ id }) => id === you));

/** @param {string} mode */
export const modeName = (mode) => translate(mode === "classic" ? "room.race" : `mode.${mode}`);

/** Who won the last match. @param {Lobby} lobby */
export function verdict(lobby) {
  if (lobby.winner === null) {
    return translate("result.draw");
  }
  const winner = lobby.players[lobby.winner];
  return winner.id === lobby.you ? translate("result.won") : translate("match.named", { name: nameInWords(winner) });
}

/** A snake's colour and pattern. @param {number | null} colour */
export function swatch(colour) {
  const canvas = make("canvas", { class: "swatch", "aria-hidden": "true" });
  if (colour !== null) {
    paintToFit(canvas, draw("draw_colour", colour), SWATCH);
    canvas.style.width = "";
  }
  return canvas;
}
