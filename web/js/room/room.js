// Being in a room: which one, which of its screens shows, and what the game's controls do there.
import { themeInUse } from "../appearance.js";
import { loadStyle } from "../assets.js";
import { byId } from "../dom.js";
import { emit, takeOver, on, tell, view } from "../game.js";
import { loadCatalogue, onLanguage } from "../i18n.js";
import { ownMedals } from "../medals.js";
import { once } from "../once.js";
import { attempt } from "../optional.js";
import { setting } from "../storage/profile.js";
import { isInRoom } from "../storage/visit.js";
import { Connection } from "./connection.js";
import { call, loadClient, read } from "./engine.js";
import { makeUpCode, ownAddress, readAddress } from "./link.js";
import { hideLobby, knownName, showClosed, showLobby, startLobby } from "./lobby.js";
import { keepUp, showMatch, startMatch } from "./match.js";
import { myself, withNames } from "./people.js";
import { forgetSections, startSections } from "./section.js";
import { askServer } from "./server.js";
import { fetchReplay } from "./watch.js";

/**
 * @typedef {object} Stay
 * @property {string} code
 * @property {string | null} address Where others reach the server, if it knows.
 * @property {Connection} [connection]
 * @property {import("./types.js").Lobby} [lobby]
 * @property {string} problem The catalogue key of what is wrong for now, such as a lost connection, or "".
 * @property {import("./watch.js").Watched} [watched]
 * @property {boolean} atResult The match that this page showed has ended, and still shows.
 * @property {string} closed Why, if it has.
 * @property {string} [told] The message with our medals, until the lobby shows them.
 */

/** The game's commands that still make sense in a room. */
const STILL_WORK = ["room", "mute", "fullscreen", "settings", "help"];

/** @type {Stay | undefined} */
let stay;
let theme = "";

const send = (/** @type {string} */ message) => stay?.connection?.send(message);

const guest = {
  state: "",
  /** @param {number} way */
  steer(way) {
    keepUp(performance.now());
    call("press", way, view.twoButtons);
  },
  /** @param {string} name */
  command(name) {
    if (guest.state === "over" && (name === "go" || name === "restart")) {
      rematch();
    } else if (guest.state === "over" && (name === "back" || name === "pause")) {
      toLobby();
    } else if (guest.state === "watching" && name === "go") {
      call("toggle_pause");
      show();
    } else if (guest.state === "watching" && (name === "back" || name === "pause")) {
      stopWatching();
    }
    // Nothing pauses a match, so nothing may cover it either.
    const covers = guest.state === "playing" && (name === "settings" || name === "help");
    return covers || !STILL_WORK.includes(name);
  },
};

/** @param {Stay} stay */
function stateOf({ closed, lobby, atResult, watched }) {
  if (closed || !lobby) {
    return closed ? "closed" : "joining";
  }
  if (lobby.playing) {
    return "playing";
  }
  return watched ? "watching" : atResult ? "over" : "lobby";
}

function show() {
  if (!stay) {
    return;
  }
  const { code, address, problem, watched, closed } = stay;
  const lobby = stay.lobby && withNames(stay.lobby);
  const [before, state] = [guest.state, stateOf(stay)];
  const onBoard = ["playing", "over", "watching"].includes(state);
  if ((state === "playing" || state === "joining") && before !== state) {
    document.querySelectorAll("dialog").forEach((dialog) => dialog.id === "lobby" || dialog.close());
  }
  if (onBoard) {
    hideLobby();
  } else if (lobby && !closed) {
    showLobby(lobby, code, address, problem);
  } else {
    showClosed(closed);
  }
  showMatch(lobby && onBoard ? { lobby, problem, watched } : undefined);
  guest.state = state;
  if (state !== before) {
    ["view", "state"].forEach(emit);
  }
}

/** @param {Partial<Stay>} changes */
function change(changes) {
  Object.assign(stay ?? {}, changes);
  show();
}

const toLobby = () => change({ atResult: false });

/** @param {number} [racer] */
async function watch(racer) {
  const mine = stay;
  const matches = mine?.lobby?.matches;
  const replay = mine?.lobby && (await fetchReplay(mine.code, mine.lobby, racer));
  if (stay !== mine || mine?.lobby?.playing || mine?.lobby?.matches !== matches) {
    return; // the room has moved on meanwhile
  }
  if (replay && call("watch", new Uint8Array(replay.bytes), replay.racer)) {
    change({ watched: replay, problem: "" });
  } else {
    change({ problem: "room.no_replay" });
  }
}

function stopWatching() {
  call("stop_watching");
  change({ watched: undefined, atResult: false });
}

function rematch() {
  send("ready on");
  toLobby();
}

/** @param {Stay} stay @param {import("./types.js").Lobby} lobby */
function tellMedals(stay, lobby) {
  const { date, medals } = ownMedals();
  const shown = myself(lobby);
  const isDue = lobby.comparing && (shown?.date !== date || shown.medals !== medals);
  const message = isDue ? `medals ${date} ${medals}` : "";
  if (message && message !== stay.told) {
    send(message);
  }
  stay.told = message;
}

/** @param {import("./types.js").Lobby} lobby */
function hearLobby(lobby) {
  if (stay) {
    tellMedals(stay, lobby);
  }
  const ended = Boolean(stay?.lobby?.playing && !lobby.playing);
  if (ended) {
    call("stop");
  }
  if (stay?.watched && (lobby.playing || lobby.matches !== stay.lobby?.matches)) {
    stopWatching();
  }
  // After a drop there may be no board to show a result on.
  const atResult = (ended || Boolean(stay?.atResult)) && !lobby.playing && read("progress") !== "null";
  change({ lobby, atResult, problem: "" });
}

async function enter() {
  const { code, options } = readAddress();
  if (stay?.code === code) {
    stay.connection?.stop();
  } else {
    stay?.connection?.leave();
  }
  call("stop_watching");
  /** @type {Stay} */
  const mine = (stay = { code, address: null, problem: "", atResult: false, closed: "" });
  tell("pause"); // which parks a game that is under way
  takeOver(guest);
  byId("game").classList.add("in-room");
  show();
  const { closed, address } = await askServer();
  if (stay === mine) {
    change({ closed: closed || (code ? "" : "bad_code"), address });
  }
  if (stay === mine && !mine.closed) {
    mine.connection = new Connection(code, options, {
      welcomed() {
        mine.told = "";
        if (knownName()) {
          send(`name ${knownName()}`);
        }
      },
      changed: hearLobby,
      // Each failed try is another drop, which must not replace the word that the server has stopped.
      dropped: (reason) => change({ problem: reason === "stopped" || mine.problem === "room.stopped" ? "room.stopped" : "room.reconnecting" }),
      ended: (reason) => change({ closed: reason }),
    });
  }
}

function leave() {
  stay?.connection?.leave();
  stay = undefined;
  guest.state = "";
  if (isInRoom()) {
    attempt(() => history.replaceState(null, "", ownAddress()));
  }
  hideLobby();
  showMatch();
  takeOver(undefined);
  byId("game").classList.remove("in-room");
  ["view", "state"].forEach(emit);
  byId("board").focus();
}

function followTheme() {
  const look = `${themeInUse()} ${setting("food")}`;
  if (theme !== look) {
    theme = look;
    call("use_theme", ...themeInUse());
    call("use_food", setting("food"));
    forgetSections();
    show();
  }
}

const prepare = once(async () => {
  await loadStyle("css/panels.css");
  await Promise.all([loadClient(), loadStyle("css/room.css"), ...["room", "twists"].map((part) => loadCatalogue(part))]);
  followTheme();
  on("theme", followTheme);
  startLobby({ send, leave, retry: enter, watch });
  startMatch({ leave, rematch, toLobby, watch, stopWatching });
  startSections(show);
  onLanguage(show);
  // Or a match could start while its host is still in another app, sending the link.
  document.addEventListener("visibilitychange", () => document.hidden && send("ready off"));
  addEventListener("hashchange", () => stay && !isInRoom() && leave());
});

/** Joins the room that the address names, or opens a new one. */
export async function openRoom() {
  await prepare();
  if (!isInRoom()) {
    const address = ownAddress(makeUpCode());
    if (!attempt(() => (history.pushState(null, "", address), true))) {
      location.hash = address.slice(address.indexOf("#"));
    }
  }
  if (!stay || stay.closed || stay.code !== readAddress().code) {
    await enter();
  }
}
