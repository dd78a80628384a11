// Shows a tournament's results. Names reach the page as text nodes only, never as markup.
/* global document, location, history, addEventListener */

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

/** @type {{mode: string, width: number, height: number, games: number, bots: Bot[], played: Game[]}} */
const results = dataOf("results");
const { bots, played } = results;
const order = [...bots.keys()].sort((a, b) => bots[a].rank - bots[b].rank);
const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));

const catalogues = dataOf("words");
const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => catalogues[`${code}/game.json`]) ?? "en";
/** @type {Record<string, string>} */
const words = { ...catalogues[`${language}/game.json`], ...catalogues[`${language}/tournament.json`] };

/** @param {string} key @param {Record<string, string | number>} values */
const say = (key, values = {}) => words[`tournament.${key}`].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
const decimal = new Intl.NumberFormat(`${language}-u-nu-latn`, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string | number)[]} children */
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children.map((child) => (typeof child === "number" ? `${child}` : child)));
  return element;
}

const nameOf = (/** @type {number} */ bot) => make("bdi", { title: bots[bot].name }, bots[bot].name);

/** @param {string} selector @param {HTMLElement[]} headings @param {(bot: number) => HTMLElement[]} cellsOf */
function fillTable(selector, headings, cellsOf) {
  const rows = order.map((bot) => {
    const heading = make("th", { scope: "row" }, make("span", { class: "rank" }, bots[bot].rank), " ", nameOf(bot));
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
      make("td", {}, make("b", {}, bot.rating)),
      make("td", { dir: "ltr" }, `${low}–${high}`),
      make("td", { class: "interval" }, make("div", { style: `inset-inline-start: ${share(low - least)}; width: ${share(high - low)}` })),
      ...[bot.games, bot.wins, decimal.format(bot.mean_score)].map((figure) => make("td", {}, figure)),
      ...[bot.forfeits, bot.missed].map((count) => make("td", { class: count ? "fault" : "" }, count)),
      make("td", {}, decimal.format(bot.slowest_ms)),
    ];
  });
}

/** @param {Game} game */
function seatsOf(game) {
  const items = game.seats.map((seat, index) => {
    const cause = words[`tournament.cause.${seat.cause}`] ?? words[`ending.${seat.cause}`];
    const remarks = [game.seats.length === 1 && `${words["stat.score"]} ${seat.score}`, cause, seat.missed && `${say("missed")} ${seat.missed}`];
    const remark = make("small", { class: seat.detail ? "fault" : "", title: seat.detail ?? "" }, remarks.filter(Boolean).join(" · "));
    const attributes = { class: `seat ${seat.result === "win" ? "win" : ""}`, style: `--seat: var(--seat-${index})` };
    return { place: seat.place, item: make("li", attributes, nameOf(seat.bot), " ", remark) };
  });
  return items.sort((a, b) => a.place - b.place).map(({ item }) => item);
}

const headingOf = (/** @type {Game} */ { game, seed, turns }) => say("game", { game, seed, turns });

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

/** The script's tag is spelt in pieces, as a whole one would confuse the element that holds this. */
const viewerPage = () => dataOf("viewer").replace("<head>", `<head>${NO_SHARING}<${"script"}>(${keepNothing})()</${"script"}>`);

/** The address of the whole game, whose viewer plays a replay from a link. */
let viewer = "";

/** A game has an address of its own, so that it can be sent on and Back closes it. */
function followAddress() {
  const game = played[Number(location.hash.match(/^#game=(\d+)$/)?.[1]) - 1];
  dialog.querySelector("iframe")?.remove();
  if (!game) {
    dialog.close();
    return;
  }
  viewer ||= URL.createObjectURL(new Blob([viewerPage()], { type: "text/html;charset=utf-8" }));
  find("#game-heading").textContent = headingOf(game);
  find("#seats").replaceChildren(...seatsOf(game));
  find("#save").setAttribute("download", `game-${`${game.game}`.padStart(3, "0")}.ouro`);
  find("#save").setAttribute("href", `data:application/octet-stream;base64,${game.replay.replaceAll("-", "+").replaceAll("_", "/")}`);
  dialog.append(make("iframe", { title: headingOf(game), src: `${viewer}#replay=${game.replay}` }));
  if (!dialog.open) {
    dialog.showModal();
  }
}

document.documentElement.lang = language;
document.dir = language === "ar" ? "rtl" : "ltr";
document.title = say("title");
for (const element of document.querySelectorAll("[data-text]")) {
  element.textContent = say(element.getAttribute("data-text") ?? "");
}
const size = `\u2066${results.width}×${results.height}\u2069`;
find("#terms").textContent = say("terms", { mode: words[`mode.${results.mode}`], size, bots: bots.length, games: results.games });
showRatings();
fillTable(
  "#cross",
  order.map((bot) => make("th", { scope: "col" }, bots[bot].rank, nameOf(bot))),
  (bot) => order.map((rival) => crossCell(bot, rival)),
);
dialog.addEventListener("close", () => {
  history.replaceState(null, "", location.href.split("#")[0]);
  dialog.querySelector("iframe")?.remove();
});
addEventListener("hashchange", followAddress);
followAddress();
