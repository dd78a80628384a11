// The player's own statistics, a mode at a time. See src/play/records/statistics.h for what counts.
import { fill, make } from "../dom.js";
import { ask, call } from "../engine.js";
import { formatNumber, translate } from "../i18n.js";
import { barChart, scoreChart } from "./charts.js";
import { choiceRow } from "./controls.js";
import { refresh } from "./sheet.js";

const MINUTE_MS = 60_000;
/** @type {string | undefined} */
let picked;

/** @param {import("../types.js").Run[]} runs */
function totals(runs) {
  const sum = (/** @type {"score" | "elapsedMs"} */ field) =>
    runs.reduce((total, run) => total + run[field], 0);
  const figures = {
    games: formatNumber(runs.length),
    mean: formatNumber(sum("score") / runs.length, 1),
    minutes: formatNumber(sum("elapsedMs") / MINUTE_MS, 1),
    streak: formatNumber(call("streak")),
  };
  const pairs = Object.entries(figures).map(([name, figure]) =>
    make("div", {}, make("dt", {}, translate(`statistics.${name}`)), make("dd", {}, figure)),
  );
  return make("dl", { class: "totals" }, ...pairs);
}

/** @param {Record<string, number>} counts */
function endings(counts) {
  const met = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .sort((a, b) => b[1] - a[1]);
  return barChart(met.map(([name, count]) => [translate(`ending.${name}`), count]));
}

/** @param {HTMLElement} body */
export function fillStatistics(body) {
  /** @type {import("../types.js").Menu} */
  const { chosen, modes } = ask("menu");
  const mode = picked ?? modes[chosen];
  /** @type {import("../types.js").Run[]} */
  const all = ask("runs");
  const runs = all.filter((run) => run.mode === mode && run.counted);
  const pick = (/** @type {string} */ name) => {
    picked = name;
    refresh();
  };
  fill(
    body,
    choiceRow(
      "charted",
      translate("option.mode"),
      modes.map((name) => [name, translate(`mode.${name}`)]),
      mode,
      pick,
    ),
  );
  if (runs.length === 0) {
    body.append(make("p", { class: "empty" }, translate("statistics.none")));
    return;
  }
  body.append(totals(runs));
  if (runs[0].ranked) {
    body.append(make("h3", {}, translate("statistics.scores")), scoreChart(runs));
  }
  body.append(make("h3", {}, translate("statistics.endings")), endings(ask("endings", modes.indexOf(mode))));
}
