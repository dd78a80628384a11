// Shows a tournament's results. Names reach the page as text nodes only, never as markup.
/* global document, location, history, addEventListener */
import { Dialog } from "../../../../web/js/dialog.js";
import { fill, make } from "../../../../web/js/dom.js";
import { formatNumber, hasWords, leftToRight, startLanguage, translate } from "../../../../web/js/i18n.js";
import { translateMarkup } from "../../../../web/js/labels.js";

/**
 * @typedef {{name: string, rank: number, rating: number, rating_ci: number[], games: number,
 *   wins: number, mean_score: number, forfeits: number, missed: number, slowest_ms: number,
 *   against: number[][]}} Bot
 * @typedef {{bot: number, result: string, place: number, cause: string | null, score: number,
 *   forfeit: boolean, missed: number, detail: string | null}} Seat
 * @typedef {{game: number, seed: number | string, turns: number, seats: Seat[], replay: string}} Game
 */

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const dataOf = (/** @type {string} */ id) => JSON.parse(find(`script#${id}`).textContent ?? "");

/** @type {{mode: string, ruleset?: string, width: number, height: number, games: number, bots: Bot[], played: Game[]}} */
const results = dataOf("results");
const { bots, played } = results;
const order = [...bots.keys()].sort((a, b) => bots[a].rank - bots[b].rank);
const dialog = new Dialog("game");

await startLanguage("web", "game", "tournament");

/** @param {string} key @param {Record<string, string | number>} values */
const say = (key, values = {}) => translate(`tournament.${key}`, values);

const nameOf = (/** @type {number} */ bot) => make("bdi", { title: bots[bot].name }, bots[bot].name);

/** @param {string} selector @param {HTMLElement[]} headings @param {(bot: number) => HTMLElement[]} cellsOf */
function fillTable(selector, headings, cellsOf) {
  const rows = order.map((bot) => {
    const heading = make("th", { scope: "row" }, make("span", { class: "rank" }, `${bots[bot].rank}`), " ", nameOf(bot));
    return make("tr", {}, heading, ...cellsOf(bot));
  });
  const first = make("th", { scope: "col" }, say("bot"));
  find(selector).append(make("thead", {}, make("tr", {}, first, ...headings)), make("tbody", {}, ...rows));
}

function showRatings() {
  const ends = bots.flatMap((bot) => bot.rating_ci);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const share = (/** @type {number} */ points) => `${(100 * points) / (most - least || 1)}%`;
  const headings = ["rating", "interval", "games", "wins", "mean_score", "forfeits", "missed", "slowest"].map((key) =>
    make("th", { scope: "col", colspan: key === "interval" ? "2" : "1" }, say(key)),
  );
  headings[1].style.textAlign = "start";
  fillTable("#ratings", headings, (index) => {
    const bot = bots[index];
    const [low, high] = bot.rating_ci;
    return [
      make("td", {}, make("b", {}, `${bot.rating}`)),
      make("td", { dir: "ltr" }, `${low}–${high}`),
      make("td", { class: "interval" }, make("div", { style: `inset-inline-start: ${share(low - least)}; width: ${share(high - low)}` })),
      ...[formatNumber(bot.games), formatNumber(bot.wins), formatNumber(bot.mean_score, 1)].map((figure) => make("td", {}, figure)),
      ...[bot.forfeits, bot.missed].map((count) => make("td", { class: count ? "fault" : "" }, formatNumber(count))),
      make("td", {}, formatNumber(bot.slowest_ms, 1)),
    ];
  });
}

/** @param {Game} game */
function seatsOf(game) {
  const items = game.seats.map((seat, index) => {
    const cause = [`tournament.cause.${seat.cause}`, `ending.${seat.cause}`].find(hasWords);
    const remarks = [game.seats.length === 1 && `${translate("stat.score")} ${seat.score}`, cause && translate(cause), seat.missed && `${say("missed")} ${seat.missed}`];
    const remark = make("small", { class: seat.detail ? "fault" : "", title: seat.detail ?? "" }, remarks.filter(Boolean).join(" · "));
    const attributes = { class: `seat ${seat.result === "win" ? "win" : ""}`, style: `--seat: var(--seat-${index})` };
    return { place: seat.place, item: make("li", attributes, nameOf(seat.bot), " ", remark) };
  });
  return items.sort((a, b) => a.place - b.place).map(({ item }) => item);
}

const headingOf = (/** @type {Game} */ { game, seed, turns }) => say("game", { game, seed: `${seed}`, turns: `${turns}` });

/** Where bots play alone, the games of both. @param {number[]} pair */
function showPairing(pair) {
  const games = played.filter(({ seats }) => seats.filter(({ bot }) => pair.includes(bot)).length >= Math.min(2, seats.length));
  find("#games").replaceChildren();
  for (const game of games) {
    const link = make("a", { href: `#game=${game.game}` }, make("p", { class: "note" }, headingOf(game)), make("ul", {}, ...seatsOf(game)));
    find("#games").append(make("li", {}, link));
  }
  find("#pairing h2").replaceChildren(nameOf(pair[0]), " – ", nameOf(pair[1]));
  find("#pairing").hidden = false;
  find("#pairing h2").focus({ preventScroll: true });
  find("#pairing").scrollIntoView({ block: "nearest" });
}

/** @param {number} bot @param {number} rival */
function crossCell(bot, rival) {
  if (bot === rival) {
    return make("td", {});
  }
  const [ahead, level, behind] = bots[bot].against[rival];
  const lead = (ahead - behind) / (ahead + level + behind);
  const label = say("rivalry", { bot: bots[bot].name, rival: bots[rival].name, ahead, level, behind });
  const style = `--tint: var(${lead > 0 ? "--accent" : "--danger"}); --strength: ${0.35 * Math.abs(lead)}`;
  // The spaces let Arabic put the three numbers in its own order.
  const button = make("button", { style, title: label, "aria-label": label }, `${ahead}\u200a–\u200a${level}\u200a–\u200a${behind}`);
  button.addEventListener("click", () => {
    document.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
    button.setAttribute("aria-pressed", "true");
    showPairing([bot, rival]);
  });
  return make("td", {}, button);
}

/** Runs in the viewer, which must neither touch the player's records nor warn that it cannot. */
function keepNothing() {
  for (const name of ["localStorage", "sessionStorage"]) {
    const items = new Map();
    const value = { getItem: (/** @type {string} */ key) => items.get(key) ?? null, setItem: items.set.bind(items), removeItem: items.delete.bind(items) };
    Object.defineProperty(globalThis, name, { value });
  }
}

/** The viewer's own links would lead to an address that only this tab has. */
const NO_SHARING = "<style>[data-command=share], [data-command=more] { display: none !important }</style>";

const viewerPage = () => dataOf("viewer").replace("<head>", `<head>${NO_SHARING}<script>(${keepNothing})()</script>`);

/** The address of the whole game, whose viewer plays a replay from a link. */
let viewer = "";

/** A game has an address of its own, so that it can be sent on and Back closes it. */
function followAddress() {
  const game = played[Number(location.hash.match(/^#game=(\d+)$/)?.[1]) - 1];
  if (!game) {
    dialog.close();
    return;
  }
  viewer ||= URL.createObjectURL(new Blob([viewerPage()], { type: "text/html;charset=utf-8" }));
  const download = `game-${`${game.game}`.padStart(3, "0")}.ouro`;
  const href = `data:application/octet-stream;base64,${game.replay.replaceAll("-", "+").replaceAll("_", "/")}`;
  const seats = make("ul", { id: "seats" }, ...seatsOf(game), make("li", {}, make("a", { id: "save", download, href }, say("save"))));
  dialog.setTitle(headingOf(game));
  fill(dialog.body, seats, make("iframe", { title: headingOf(game), src: `${viewer}#replay=${game.replay}` }));
  if (!dialog.isOpen) {
    dialog.element.showModal(); // not open(), since this dialog has its own entry in the history
  }
}

document.title = say("title");
translateMarkup(document);
const size = leftToRight(`${results.width}×${results.height}`);
const mode = translate(results.ruleset ? `option.ruleset.${results.ruleset}` : `mode.${results.mode}`);
find("#terms").textContent = say("terms", { mode, size, bots: bots.length, games: results.games });
showRatings();
fillTable(
  "#cross",
  order.map((bot) => make("th", { scope: "col" }, `${bots[bot].rank}`, nameOf(bot))),
  (bot) => order.map((rival) => crossCell(bot, rival)),
);
dialog.onClose(() => {
  history.replaceState(null, "", location.href.split("#")[0]);
  fill(dialog.body);
});
addEventListener("hashchange", followAddress);
followAddress();
