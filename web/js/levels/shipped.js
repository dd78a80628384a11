// The levels that ship, with the player's stars, and what their two lists have in common.
import { byId, make } from "../dom.js";
import { ask, call } from "../engine.js";
import { emit, update, view } from "../game.js";
import { formatNumber, translate } from "../i18n.js";
import { closeSheet } from "../panels/sheet.js";
import { pictureOf, summaryOf } from "./module.js";
import { MOST_STARS, starIcon, starRow } from "./stars.js";

/** @typedef {import("./module.js").Summary & {id: string, chapter?: string, text: string}} Shipped */
/** @typedef {Shipped & {number: number, stars: number}} Stop */

/** @type {Shipped[]} */
const shipped = [];

/** @param {string} pack See src/levels/pack.h. */
export function usePack(pack) {
  for (const entry of pack.split(/^== /m).slice(1)) {
    const [line] = entry.split("\n", 1);
    const [id, chapter] = line.split(" ");
    const text = entry.slice(line.length + 1);
    shipped.push({ ...summaryOf(text), id, chapter, text });
  }
}

/** The text of the shipped level that a link names, if it names one. @param {string} link */
export const shippedText = (link) =>
  shipped.find(({ id }) => id === link.match(/#level=([\w-]+)/)?.[1])?.text;

/** @param {string} kind @returns {Stop[]} */
export function levelsOf(kind) {
  const { stars } = ask("stored_levels");
  return shipped
    .filter((level) => level.kind === kind)
    .map((level, index) => ({ ...level, number: index + 1, stars: stars[level.id] ?? 0 }));
}

/** Leaves the sheet for the level that has just been put on the board. */
export function goToBoard() {
  emit("chosen");
  update();
  closeSheet();
  byId("board").focus();
}

/** One that is paused on the board goes on. @param {Stop} level */
function play({ id }) {
  if (view.level !== id || view.state !== "paused" || view.watching) {
    call("open_level", id);
  }
  goToBoard();
}

/** How far the player has come: skipped levels lie behind. @param {Stop[]} levels */
export const furthest = (levels) =>
  Math.max(0, ...levels.map(({ number, stars }) => stars && number));

/** Onward if there is more, else back to what was skipped, and then for missing stars. @param {Stop[]} levels */
export const suggested = (levels) =>
  levels.find(({ id, number }) => id === view.level && number > furthest(levels)) ??
  levels[furthest(levels)] ??
  levels.find(({ stars }) => stars === 0) ??
  levels.find(({ stars }) => stars < MOST_STARS);

/** @param {Stop} level @param {boolean} isNext @param {string} remark */
export function levelButton(level, isNext, remark) {
  return make(
    "button",
    {
      id: `level-${level.id}`,
      class: level.stars > 0 ? "level won" : "level",
      "aria-current": isNext && "step",
      onclick: () => play(level),
    },
    make(
      "span",
      { class: "plate" },
      pictureOf(level.text),
      make("b", {}, formatNumber(level.number)),
    ),
    make("span", { class: "name" }, translate(`level.${level.id}`)),
    starRow(level.stars),
    remark && make("small", {}, remark),
  );
}

/** @param {Stop[]} levels @param {string} about A catalogue key. */
export function progress(levels, about) {
  const won = levels.filter(({ stars }) => stars > 0).length;
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  const most = MOST_STARS * levels.length;
  const done = stars === most ? "levels.perfect" : won === levels.length && "levels.finished";
  const bar = make(
    "div",
    { class: "progress" },
    make("label", { for: "levels-won" }, translate("levels.won", { won, all: levels.length })),
    make("span", { class: "stars" }, starIcon(true), translate("levels.stars", { stars, most })),
    make("progress", { id: "levels-won", value: won, max: levels.length }),
  );
  return [make("p", { class: done ? "done" : "about muted" }, translate(done || about)), bar];
}

/** @param {Stop | undefined} level */
export function playFooter(level) {
  if (!level) {
    return false;
  }
  const label = translate("levels.play", {
    number: level.number,
    name: translate(`level.${level.id}`),
  });
  return make(
    "footer",
    {},
    make("button", { id: "play", class: "primary", onclick: () => play(level) }, label),
  );
}

/** Call when a list has been filled. One that is only drawn again stays where it was. @param {HTMLElement} body */
export function revealNext(body) {
  if (body.scrollTop === 0) {
    // The sheet scrolls a new panel to its top first.
    queueMicrotask(() => body.querySelector("[aria-current]")?.scrollIntoView({ block: "center" }));
  }
}
