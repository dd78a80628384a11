// A bot's games as bars, each of which opens its game.
import { byId, fill, make } from "../../js/dom.js";
import { formatNumber, onLanguage, translate } from "../../js/i18n.js";
import { button, explainFault, words } from "../common/words.js";
import { averageOf } from "../runner/runner.js";

/** @typedef {import("../runner/runner.js").Result} Result */
/** @typedef {{results: Result[], count: number, open: (result: Result) => void}} Chart */

/** @type {Chart | null} */
let shown = null;

const scoreOf = (/** @type {Result} */ { position }) => position.seats[0].score;
const isWon = (/** @type {Result} */ { position }) => position.status === "won";

/** @param {Result} result */
export function endingOf({ position, faults }) {
  if (faults[0] || position.state === "halted") {
    return faults[0] ? explainFault(faults[0]) : words("starved");
  }
  return position.status === "won" ? translate("run.won") : translate(`ending.${position.seats[0].ending}`);
}

/** Of the games that it lost, the first with a fault, or else the one with the least score. @param {Result[]} results */
function worstOf(results) {
  const lost = results.filter((result) => !isWon(result)).sort((a, b) => scoreOf(a) - scoreOf(b));
  return lost.find(({ faults }) => faults.length > 0) ?? lost[0];
}

/** @param {Result[]} results */
export function summaryOf(results) {
  const average = formatNumber(averageOf(results), 2);
  const hasRivals = results[0].position.seats.length > 1;
  return words(hasRivals ? "wins" : "average", {
    average,
    wins: results.filter(isWon).length,
    games: results.length,
  });
}

/** @param {Chart} chart */
function barsOf({ results, count, open }) {
  const most = Math.max(...results.map(scoreOf), 1);
  return Array.from({ length: count }, (_, index) => {
    const result = results[index];
    if (!result) {
      return make("span");
    }
    const title = words("bar", { game: index + 1, score: scoreOf(result), ending: endingOf(result) });
    const kind = result.faults[0]
      ? "faulty"
      : isWon(result) || result.position.seats.length === 1
        ? ""
        : "lost";
    const bar = make(
      "button",
      { class: kind, title, "aria-label": title, onclick: () => open(result) },
      formatNumber(scoreOf(result)),
    );
    bar.style.setProperty("--share", `${scoreOf(result) / most}`);
    return bar;
  });
}

/** @param {Chart | null} chart */
export function showChart(chart) {
  shown = chart;
  if (!chart) {
    fill(byId("chart"));
    return;
  }
  const worst = chart.results.length === chart.count && worstOf(chart.results);
  fill(
    byId("chart"),
    make("div", { id: "bars", dir: "ltr" }, ...barsOf(chart)),
    make("p", {}, summaryOf(chart.results)),
    !!worst && button("worst", "worst", () => chart.open(worst)),
  );
}

onLanguage(() => showChart(shown));
