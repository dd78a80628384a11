// The screen of a match: the board, the standings, and the card with a countdown or the result.
// It lies inside #game, whose swipes and cross then steer for it.
import { byId, make } from "../dom.js";
import { emit } from "../game.js";
import { formatNumber, say, translate } from "../i18n.js";
import { paintToFit } from "../painter.js";
import { calm } from "../screen/board.js";
import { forget, headlineOf, showStandings, showStats } from "../screen/scoreboard.js";
import { draw, read } from "./engine.js";
import { LEAVE_ICON, roundButton } from "./lobby.js";
import { myself, nameInWords, nameLabel, nameOf, seatedAt, swatch, verdict } from "./people.js";
import { renew } from "./section.js";

/** @typedef {import("./types.js").Lobby} Lobby */
/** @typedef {import("./types.js").Progress} Progress */
/** @typedef {{leave(): void, rematch(): void, toLobby(): void}} Actions */
/** @typedef {{lobby: Lobby, replays: string, dropped: boolean}} Showing */

const AFTERMATH_MS = 1000;
const TALLIED = 3;
const IN_THE_STANDINGS = ["stat.score", "stat.health"];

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
  byId("game").append(make("div", { id: "room-match" }, bar, standings, stage, note));
  new ResizeObserver(([entry]) => {
    size = entry.contentRect;
    redraw();
  }).observe(stage);
  canvas.addEventListener("contextrestored", redraw);
}

/** Brings the client up to this moment, and lets the page's sounds follow it. @param {number} now */
export const keepUp = (now) => read("advance", now).split(" ").forEach(emit);

/** Before a round, each snake wears its player's name. @param {Lobby} lobby @param {Progress} now */
function nameTags(lobby, { heads, columns, rows }) {
  return heads.map(({ seat, x, y }) => {
    const member = seatedAt(lobby, seat);
    const mine = member === myself(lobby);
    const tag = make("span", { class: mine && "mine" }, mine ? translate("room.you") : nameLabel(member));
    const [across, down] = [(x + 0.5) / columns, y < rows / 2 ? y + 1.4 : y - 0.4];
    tag.style.left = `${across * 100}%`;
    tag.style.top = `${(down / rows) * 100}%`;
    tag.style.translate = `${-across * 100}% ${y < rows / 2 ? 0 : -100}%`;
    return tag;
  });
}

/** The room's score: those who have won most. @param {Lobby} lobby */
function tally({ members }) {
  const winners = members.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  const lines = winners.slice(0, TALLIED).map((member) => `${nameInWords(member)}\u00a0${formatNumber(member.wins)}`);
  return lines.length > 0 && make("p", { id: "room-tally" }, translate("room.score", { wins: lines.join(" · ") }));
}

/** @param {Showing} showing @param {Progress} now */
function resultCard({ lobby, replays }, { racer }) {
  const { seat } = myself(lobby);
  const replay = racer >= 0 && seat !== null ? `${replays}/${seat}` : replays;
  return [
    make("h2", {}, verdict(lobby)),
    tally(lobby),
    make("button", { id: "room-rematch", class: "primary", onclick: actions.rematch }, translate("room.rematch"), make("kbd", {}, "⏎")),
    make("button", { id: "room-to-lobby", onclick: actions.toLobby }, translate("room.to_lobby")),
    make("a", { class: "button", href: replay, download: "" }, translate("room.replay")),
  ];
}

/** @param {Showing} showing @param {Progress} now */
function noteOf({ lobby, dropped }, { badges, racer }) {
  const { seat, watching } = myself(lobby);
  if (dropped) {
    return translate("room.reconnecting");
  }
  if (!lobby.playing) {
    const ready = lobby.members.filter((member) => member.ready).length;
    return ready > 0 ? translate("room.others_ready", { ready }) : "";
  }
  if (racer >= 0 && racer !== seat) {
    return translate("room.watching_racer", { name: nameInWords(seatedAt(lobby, racer)) });
  }
  if (seat === null) {
    return translate(watching ? "room.is.watching" : "room.latecomer");
  }
  return badges.map(say).join(" · ");
}

/** @param {Showing} showing @param {Progress} now */
function showWords(showing, now) {
  const { lobby } = showing;
  const { title, countdown, racer } = now;
  renew(bar, [title], () => {
    canvas.setAttribute("aria-label", translate("page.board"));
    const leave = roundButton("room-quit", translate("room.leave"), LEAVE_ICON, actions.leave);
    return [make("h1", {}, say(title)), stats, leave];
  });
  const names = now.standings.map((_, seat) => nameOf(seatedAt(lobby, seat)));
  showStats(stats, now.stats.filter(({ label }) => !IN_THE_STANDINGS.includes(label)));
  showStandings(standings, now.standings.map((row, seat) => ({ ...row, mine: seat === myself(lobby).seat })), swatch, names);
  renew(tags, [names, now.heads], () => nameTags(lobby, now));
  const headline = racer < 0 && now.headline.key.startsWith("round.") && headlineOf(now, names);
  card.className = lobby.playing ? (countdown ? "count" : "round") : "result";
  renew(card, [lobby.playing, lobby.matches, countdown, headline], () => {
    if (!lobby.playing) {
      return resultCard(showing, now);
    }
    return [countdown ? make("h2", {}, formatNumber(countdown)) : headline && make("p", {}, headline)];
  });
  const words = noteOf(showing, now);
  renew(note, words, () => [words]);
}

/** @param {number} time */
function frame(time) {
  frameAsked = false;
  if (!showing) {
    return;
  }
  keepUp(time);
  const progress = read("progress");
  if (progress !== "null") {
    paintToFit(canvas, draw("draw_board", calm.matches), size);
    if (progress !== worded) {
      worded = progress;
      showWords(showing, JSON.parse(progress));
    }
  }
  if (showing.lobby.playing) {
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
  const appears = next && !showing;
  showing = next;
  worded = "";
  forget(standings); // its colours may have changed
  byId("game").classList.toggle("in-match", Boolean(next));
  if (appears) {
    canvas.focus();
  }
  redraw();
}
