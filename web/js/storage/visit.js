// The two ends of a visit: opening the link that was followed, and coming back to a game left open.
// C parks that game in the profile. A tab also notes which game is its own, to get that one back.
import { ask, call, prepareFor, read, setZone } from "../engine.js";
import { emit, isLevel, on, tell, update, view } from "../game.js";
import { replaceAddress } from "../history.js";
import { explain } from "../i18n.js";
import { attempt } from "../optional.js";
import { warn } from "../warnings.js";
import { edited } from "./config.js";
import { trouble } from "./profile.js";

const KEY = "ouro.resume";
/** The level that this tab has in the editor, which a reload opens again. */
export const EDITING_KEY = "ouro.editing";

export const isInRoom = (hash = location.hash) => /[#&]room=/.test(hash);

/** A room's link, with its options, is not the game's, and nor is a class's, or one with records. */
const isForOthers = (hash = location.hash) => isInRoom(hash) || /^#(join|records)(=|$)/.test(hash);

/** @param {URL | Location} place */
const linkIn = ({ search, hash } = location) => (isForOthers(hash) ? "" : search + hash);
const hasLink = () => !/^(\?lang=[\w-]*)?$/.test(linkIn());

/** A level or daily game that was chosen from a list. Someone may think about it for long before a move. */
function chosenGame() {
  if (hasLink() || view.status === "won") {
    return "";
  }
  if (view.source === "today") {
    return view.title.key === "mode.mix" ? "mix" : "daily";
  }
  return view.source === "level" && view.shipped ? `level=${view.level}` : "";
}

function noteGame() {
  attempt(() => sessionStorage.setItem(KEY, `${read("write_link", "resume") || chosenGame()}\n${linkIn()}`));
}

/** Loads what it takes to open the address, or the game that this tab has noted. */
export const prepareVisit = () => prepareFor(`${location.href} ${attempt(() => sessionStorage.getItem(KEY))}`);

function leave() {
  tell("pause");
  noteGame();
}

/** The kind of game that the link in the address opened, while that is on the board. */
let followed = "";

function openLink(link = linkIn()) {
  followed = "";
  const refusal = ask("open_link", link);
  if (refusal) {
    warn("page.bad_link", { cause: explain(refusal) });
  }
}

/** Opens a link that comes in the middle of a visit. @param {string} link */
export function visit(link) {
  openLink(link);
  update();
}

/** Once the player has moved on, a reload or a bookmark must not lead back to the link. */
function forgetLink() {
  const lang = new URLSearchParams(location.search).get("lang");
  const query = lang ? `?${new URLSearchParams({ lang })}` : "";
  if (hasLink()) {
    replaceAddress(location.pathname + query);
  }
}

/** A link to one game holds for that game, and a link to options for every game of its mode. */
function followLink() {
  const isToGame = /[?#&](seed|setup|daily|mix|level|replay|ghost)\b/.test(linkIn());
  const kind = isToGame ? (view.linked ? view.source : "") : `${view.mode} ${view.daily} ${isLevel()}`;
  if (followed ? kind !== followed : !kind && view.state === "playing") {
    forgetLink();
  }
  followed = kind;
}

let midnight = 0;
let date = 0;

/** The daily games change at the player's midnight, and a page with nothing to do has no frames to see it. */
export function awaitMidnight() {
  clearTimeout(midnight);
  if ((view.daily && view.state === "ready") || document.querySelector("[open][data-panel=today]")) {
    const now = Date.now();
    midnight = setTimeout(checkDate, new Date(now).setHours(24, 0, 0, 0) - now);
  }
}

function checkDate() {
  setZone();
  update();
  if (date && date !== call("today")) {
    emit("midnight");
    emit("view");
  }
  date = call("today");
  awaitMidnight();
}

/** The first release kept the game left open in localStorage, and not in the profile. */
function parkEarlierGame() {
  const [game] = localStorage.getItem(KEY)?.split("\n") ?? [];
  if (game && !ask("open_link", game)) {
    update();
    if (!trouble) {
      localStorage.removeItem(KEY);
    }
  }
}

export function startVisit() {
  attempt(parkEarlierGame);
  on("view", followLink);
  on("chosen", forgetLink);
  on("view", awaitMidnight);
  const [game, leftAt] = attempt(() => sessionStorage.getItem(KEY)?.split("\n")) ?? [];
  if (leftAt !== linkIn() || isForOthers()) {
    attempt(() => sessionStorage.removeItem(EDITING_KEY)); // the editor would hide what the link opens
  }
  if (hasLink()) {
    openLink();
  }
  update();
  // After a reload the game left open comes back, and a new tab takes up the parked game. That stays
  // parked for a new link or config.js, and in a tab where the player had chosen something else.
  if (game && leftAt === linkIn() && !edited) {
    openLink(game);
  } else if (leftAt === undefined && !hasLink() && !edited && view.parked) {
    tell("act", "continue");
  }
  checkDate();
  on("state", noteGame);
  addEventListener("hashchange", async ({ newURL }) => {
    const place = new URL(newURL);
    await prepareFor(newURL);
    if (!isForOthers(place.hash)) {
      visit(linkIn(place));
    }
  });
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  addEventListener("focus", checkDate);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : checkDate()));
}
