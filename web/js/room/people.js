// How a member is named and pictured, in the lobby and beside the board.
import { make } from "../dom.js";
import { formatNumber, translate } from "../i18n.js";
import { paintToFit } from "../painter.js";
import { draw } from "./engine.js";

/** @typedef {import("./types.js").Member} Member */
/** @typedef {import("./types.js").Lobby} Lobby */

const SWATCH = { width: 80, height: 20 }; // the stylesheet scales it down

/** What a newcomer is called: a kind of snake, in the reader's language. @param {number} id */
export function givenName(id) {
  const names = translate("room.names").split(",");
  const lap = Math.floor(id / names.length);
  return names[id % names.length] + (lap ? ` ${formatNumber(lap + 1)}` : "");
}

/** @param {Member | undefined} member One who has left the room has no name. */
export const nameOf = (member) => (member ? member.name || givenName(member.id) : translate("room.gone"));

/** Isolated, since it may be written the other way from the sentence. @param {Member | undefined} member */
export const nameInWords = (member) => `\u2068${nameOf(member)}\u2069`;

/** @param {Member | undefined} member */
export const nameLabel = (member) => make("bdi", { translate: "no" }, nameOf(member));

/** @param {Lobby} lobby */
export const myself = ({ members, you }) => /** @type {Member} */ (members.find(({ id }) => id === you));

/** @param {Lobby} lobby @param {number | null} seat */
export const seatedAt = ({ members }, seat) => members.find((member) => member.seat === seat);

/** @param {string} mode */
export const modeName = (mode) => translate(mode === "classic" ? "room.race" : `mode.${mode}`);

/** Who won the last match. @param {Lobby} lobby */
export function verdict(lobby) {
  if (lobby.winner === null) {
    return translate("result.draw");
  }
  const winner = seatedAt(lobby, lobby.winner);
  return winner === myself(lobby) ? translate("result.won") : translate("match.named", { name: nameInWords(winner) });
}

/** A seat's colour and pattern. @param {number | null} seat */
export function swatch(seat) {
  const canvas = make("canvas", { class: "swatch", "aria-hidden": "true" });
  if (seat !== null) {
    paintToFit(canvas, draw("draw_seat", seat), SWATCH);
    canvas.style.width = "";
  }
  return canvas;
}
