// The screen of a match: the board, the standings, and the card with a countdown or the result.
// It lies inside #game, whose swipes and cross then steer for it.
import { calm } from "../appearance.js";
import { byId, make, roundButton } from "../dom.js";
import { emit } from "../game.js";
import { formatNumber, say, translate } from "../i18n.js";
import { paintToFit } from "../painter.js";
import { forget, headlineOf, showStandings, showStats } from "../screen/scoreboard.js";
import { call, draw, read } from "./engine.js";
import { LEAVE_ICON } from "./lobby.js";
import { myself, nameInWords, nameLabel, swatch, verdict } from "./people.js";
import { renew } from "./section.js";
import { showWatchControls, watchControls } from "./watch.js";

/** @typedef {import("./types.js").Lobby} Lobby */
/** @typedef {import("./types.js").Progress} Progress */
/** @typedef {{leave(): void, rematch(): void, toLobby(): void, watch(racer?: number): void, stopWatching(): void}} Actions */
/**
 * @typedef {object} Showing
 * @property {Lobby} lobby
 * @property {string} problem A catalogue key, or "".
 * @property {import("./watch.js").Watched} [watched] The replay that is on the board in place of the match.
 */

const AFTERMATH_MS = 1000;
const TALLIED = 3;
const IN_THE_STANDINGS = ["stat.score", "stat.health", "stat.player_1"];
/** Where a countdown may stand, as parts of the board's height. */
const COUNT_PLACES = [0.5, 0.18, 0.82];

const canvas = make("canvas", { id: "room-board", role: "img", tabindex: -1 });
const tags = make("div", { id: "room-tags", "aria-hidden": "true" });
const card = make("div", { id: "room-card", role: "status" });
const stage = make("div", { id: "room-stage" }, make("div", {}, canvas, tags), card);
const stats = make("dl", { id: "room-stats" });
const bar = make("header", { id: "room-bar" });
const standings = make("ol", { id: "room-standings", class: "standings" });
const note = make("p", { id: "room-note", role: "status" });

/** @type {Actions} */
let actions;
/** @type {Showing | undefined} */
let showing;
let size = { width: 0, height: 0 };
let frameAsked = false;
let movesUntil = 0;
/** The progress that the words on the screen tell of. */
let worded = "";

/** @param {Actions} given */
export function startMatch(given) {
  actions = given;
  byId("game").append(make("div", { id: "room-match" }, bar, standings, stage, note, watchControls));
  new ResizeObserver(([entry]) => {
    size = entry.contentRect;
    worded = ""; // a countdown's place depends on it
    redraw();
  }).observe(stage);
  canvas.addEventListener("contextrestored", redraw);
}

/** Brings the client up to this moment, and lets the page's sounds follow it. @param {number} now */
export const keepUp = (now) => read("advance", now).split(" ").forEach(emit);

/** Before a round, each snake wears its player's name. @param {Lobby} lobby @param {Progress} now */
function nameTags(lobby, { heads, columns, rows }) {
  return heads.map(({ seat, x, y }) => {
    const mine = seat === myself(lobby).seat;
    const tag = make("span", { class: mine && "mine" }, mine ? translate("room.you") : nameLabel(lobby.players[seat]));
    const [across, down] = [(x + 0.5) / columns, y < rows / 2 ? y + 1.4 : y - 0.4];
    tag.style.left = `${across * 100}%`;
    tag.style.top = `${(down / rows) * 100}%`;
    tag.style.translate = `${-across * 100}% ${y < rows / 2 ? 0 : -100}%`;
    return tag;
  });
}

/** The place for a countdown that is furthest from every snake. @param {Progress} now */
function placeOfCount({ heads, columns, rows }) {
  const room = (/** @type {number} */ place) => Math.min(...heads.map(({ x, y }) => Math.hypot((x + 0.5) / columns - 0.5, (y + 0.5) / rows - place)));
  return COUNT_PLACES.reduce((best, place) => (room(place) > room(best) ? place : best));
}

/** The room's score: those who have won most. @param {Lobby} lobby */
function tally({ members }) {
  const winners = members.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  const lines = winners.slice(0, TALLIED).map((member) => `${nameInWords(member)}\u00a0${formatNumber(member.wins)}`);
  return lines.length > 0 && make("p", { id: "room-tally" }, translate("room.score", { wins: lines.join(" · ") }));
}

/** @param {Lobby} lobby */
function resultCard(lobby) {
  return [
    make("h2", {}, verdict(lobby)),
    tally(lobby),
    make("button", { id: "room-rematch", class: "primary", onclick: actions.rematch }, translate("room.rematch"), make("kbd", {}, "⏎")),
    make("button", { id: "room-to-lobby", onclick: actions.toLobby }, translate("room.to_lobby")),
    make("button", { id: "room-watch-result", onclick: () => actions.watch() }, translate("action.watch")),
  ];
}

/** @param {Showing} showing @param {Progress} now */
function noteOf({ lobby, problem }, { badges, racer }) {
  const { seat, watching } = myself(lobby);
  if (problem) {
    return translate(problem);
  }
  if (!lobby.playing) {
    const ready = lobby.members.filter((member) => member.ready).length;
    return ready > 0 ? translate("room.others_ready", { ready }) : "";
  }
  if (racer >= 0 && racer !== seat) {
    return translate("room.watching_racer", { name: nameInWords(lobby.players[racer]) });
  }
  if (seat === null || lobby.players[seat].left) {
    return translate(watching ? "room.is.watching" : "room.latecomer");
  }
  return badges.map(say).join(" · ");
}

/** @param {Showing} showing @param {Progress} now */
function showWords(showing, now) {
  const { lobby, watched } = showing;
  const { title, countdown, racer } = now;
  renew(bar, [title], () => {
    canvas.setAttribute("aria-label", translate("page.board"));
    const leave = roundButton(LEAVE_ICON, translate("room.leave"), { id: "room-quit", onclick: actions.leave });
    return [make("h1", {}, say(title)), stats, leave];
  });
  const names = lobby.players.map(({ name }) => name);
  const rows = now.standings.map((row, seat) => ({ ...row, mine: seat === myself(lobby).seat }));
  showStats(stats, now.stats.filter(({ label }) => rows.length === 0 || !IN_THE_STANDINGS.includes(label)));
  showStandings(standings, rows, (seat) => swatch(lobby.players[seat].colour), names);
  renew(tags, [names, now.heads], () => nameTags(lobby, now));
  const headline = racer < 0 && now.headline.key.startsWith("round.") && headlineOf(now, names);
  const atResult = !lobby.playing && !watched;
  card.className = atResult ? "result" : countdown ? "count" : "round";
  card.style.marginTop = countdown && !atResult ? `${(placeOfCount(now) - 0.5) * canvas.clientHeight}px` : "";
  renew(card, [atResult, lobby.matches, countdown, headline], () => {
    if (atResult) {
      return resultCard(lobby);
    }
    return [countdown ? make("h2", {}, formatNumber(countdown)) : headline && make("p", {}, headline)];
  });
  const words = noteOf(showing, now);
  renew(note, words, () => [words]);
  if (watched) {
    showWatchControls(lobby, watched, now, { ...actions, redraw });
  }
}

/** @param {number} time */
function frame(time) {
  frameAsked = false;
  if (!showing) {
    return;
  }
  keepUp(time);
  const progress = read("progress");
  /** @type {Progress | null} */
  const now = JSON.parse(progress);
  // A match's first board can arrive just before the lobby that says who plays it.
  if (now && Math.max(now.standings.length, now.racer + 1) <= showing.lobby.players.length) {
    paintToFit(canvas, draw("draw_board", calm.matches), size);
    if (progress !== worded) {
      worded = progress;
      showWords(showing, now);
    }
  }
  if (showing.lobby.playing || (showing.watched && !now?.paused)) {
    movesUntil = time + AFTERMATH_MS;
  }
  if (time < movesUntil) {
    redraw();
  }
}

function redraw() {
  if (!frameAsked) {
    frameAsked = true;
    requestAnimationFrame(frame);
  }
}

/** @param {Showing} [next] Nothing hides it. */
export function showMatch(next) {
  const appears = next && (!showing || Boolean(next.watched) !== Boolean(showing.watched));
  next?.lobby.players.forEach(({ colour }, seat) => call("use_colour", seat, colour));
  showing = next;
  worded = "";
  forget(standings); // its colours may have changed
  byId("game").classList.toggle("in-match", Boolean(next));
  if (appears) {
    canvas.focus();
  }
  redraw();
}
