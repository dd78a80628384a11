// The lobby's list of members, with the room's score.
import { CLOSE_ICON, make, roundButton } from "../dom.js";
import { call } from "../engine.js";
import { formatNumber, translate } from "../i18n.js";
import { drawMedals } from "../medals.js";
import { nameLabel, swatch } from "./people.js";

/** @typedef {import("./types.js").Member} Member */
/** @typedef {import("./types.js").Lobby} Lobby */

const LEVELS = ["easy", "medium", "hard", "champion"];
const MOST_COMPUTERS = 8;

/** @param {Member} member */
function standing({ away, watching, next, ready, level }) {
  if (away || watching) {
    return away ? "away" : "watching";
  }
  if (next === null) {
    return "queued";
  }
  return ready || level ? "ready" : "unready";
}

/** @param {Member} member @param {Lobby} lobby @param {(message: string) => void} send */
function memberRow(member, { you, host, matches }, send) {
  const { id, level, wins, date, medals } = member;
  const roles = [
    id === you && translate("room.you"),
    id === host && translate("room.host"),
    level && translate("room.computer", { level: translate(`option.opponent.${level}`) }),
    (matches > 0 || wins > 0) && translate("room.score", { wins: formatNumber(wins) }),
  ];
  const label = translate("room.remove", { name: member.name });
  return make(
    "li",
    { class: standing(member) },
    swatch(member.next === null ? null : member.colour),
    make("div", {}, nameLabel(member), make("small", {}, roles.filter(Boolean).join(" · ")), !!medals && date === call("today") && drawMedals(medals)),
    make("span", {}, translate(`room.is.${standing(member)}`)),
    you === host && id !== you && roundButton(CLOSE_ICON, label, { id: `room-remove-${id}`, onclick: () => send(`remove ${id}`) }),
  );
}

/** @param {Lobby} lobby @param {{send(message: string): void, watch(): void}} actions */
export function roster(lobby, { send, watch }) {
  const { members, you, host, matches } = lobby;
  const full = members.filter(({ level }) => level).length >= MOST_COMPUTERS;
  const adders = LEVELS.map((level) =>
    make("button", { id: `room-add-${level}`, disabled: full, onclick: () => send(`add ${level}`) }, translate(`option.opponent.${level}`)),
  );
  return [
    matches > 0 && make("button", { id: "room-watch-last", onclick: () => watch() }, translate("room.watch_last")),
    make("h3", {}, translate("room.players")),
    make("ul", { id: "room-members" }, ...members.map((member) => memberRow(member, lobby, send))),
    you === host && make("fieldset", { class: "chips" }, make("legend", {}, translate("room.add")), ...adders),
  ];
}
