// The controls for watching a room's last match. Its replay plays on the match's own screen.
import { make, roundButton } from "../dom.js";
import { download } from "../files.js";
import { translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { attempt } from "../optional.js";
import { dropDown } from "../panels/controls.js";
import { call } from "./engine.js";
import { myself } from "./people.js";
import { renew } from "./section.js";
import { roomAddress } from "./server.js";

/** @typedef {import("./types.js").Lobby} Lobby */
/** @typedef {{racer: number, name: string, bytes: ArrayBuffer}} Watched A race has a replay for each racer; else `racer` is -1. */
/** @typedef {{watch(racer?: number): void, stopWatching(): void, redraw(): void}} Actions */

const controls = make("div", { id: "room-controls" });
export { controls as watchControls };

/**
 * Fetches a replay of the last match. Of a race it is your own board, or the winner's.
 * @param {string} code
 * @param {Lobby} lobby
 */
export async function fetchReplay(code, lobby, racer = lobby.race ? (myself(lobby).seat ?? lobby.winner ?? 0) : -1) {
  const address = roomAddress(code, `replay${racer < 0 ? "" : `/${racer}`}?member=${myself(lobby).key}`);
  const response = await attempt(() => fetch(address));
  const bytes = response?.ok && (await attempt(() => response.arrayBuffer()));
  const name = `room-${code}-${lobby.matches}${racer < 0 ? "" : `-${racer + 1}`}.ouro`;
  return bytes ? { racer, name, bytes } : undefined;
}

/** @param {Lobby} lobby @param {Watched} watched @param {import("./types.js").Progress} now @param {Actions} actions */
export function showWatchControls({ players }, { racer, name, bytes }, { step, steps, paused }, actions) {
  const { watch, stopWatching, redraw } = actions;
  renew(controls, [name, steps, paused], () => {
    const position = make("input", { id: "room-position", type: "range", max: steps, "aria-label": translate("dock.position") });
    position.oninput = () => {
      call("seek", position.valueAsNumber);
      redraw();
    };
    const toggle = () => {
      call("toggle_pause");
      redraw();
    };
    const shape = paused ? "play" : "pause";
    /** @type {[string, string][]} */
    const racers = players.map((player, seat) => [String(seat), player.name]);
    const chooser = { id: "room-racer", "aria-label": translate("room.whose_board") };
    return [
      position,
      roundButton(ICONS.back, translate("action.back"), { id: "room-back", onclick: stopWatching }),
      roundButton(ICONS[shape], translate(`dock.${shape}`), { id: "room-pause", onclick: toggle }),
      roundButton(ICONS.download, translate("room.replay"), { id: "room-save", onclick: () => download(name, bytes) }),
      racer >= 0 && dropDown(chooser, racers, String(racer), (seat) => watch(Number(seat))),
    ];
  });
  /** @type {HTMLInputElement} */ (controls.firstElementChild).valueAsNumber = step;
}
