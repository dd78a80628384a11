// Two small charts: scores over time, and counts as bars.
import { make, shape } from "../dom.js";
import { formatNumber, locale, translate } from "../i18n.js";

/**
 * A dot for each game in the order played, under a line for the best so far.
 * @param {import("../types.js").Run[]} runs
 */
export function scoreChart(runs) {
  const top = Math.max(1, ...runs.map(({ score }) => score));
  const x = (/** @type {number} */ index) => ((index + 0.5) / runs.length) * 100;
  const y = (/** @type {number} */ score) => 100 - (score / top) * 100;
  let best = 0;
  const steps = runs.map(({ score }, index) => `H${x(index)}V${y((best = Math.max(best, score)))}`);
  const dots = runs.map(({ score }, index) => `M${x(index)} ${y(score)}h0.001`);
  const label = translate("statistics.chart", {
    first: runs[0].score,
    last: runs[runs.length - 1].score,
    best,
  });
  const picture = shape("svg", {
    viewBox: "0 0 100 100",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  });
  picture.append(
    shape("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }),
    shape("path", { class: "record", d: `M${x(0)} ${y(runs[0].score)}${steps.join("")}H100` }),
    shape("path", { class: "dots", d: dots.join("") }),
  );
  const day = (/** @type {number} */ index) =>
    make(
      "bdi", // the chart runs left to right in every language, and an Arabic date does not
      {},
      new Date(runs[index].startedAt).toLocaleDateString(locale(), { dateStyle: "medium" }),
    );
  return make(
    "div",
    { class: "chart" },
    make(
      "div",
      { class: "scale" },
      make("span", {}, formatNumber(top)),
      make("span", {}, formatNumber(0)),
    ),
    picture,
    make("div", { class: "days" }, day(0), day(runs.length - 1)),
  );
}

/** @param {[string, number][]} counts Each with its label. */
export function barChart(counts) {
  const most = Math.max(...counts.map(([, count]) => count));
  const rows = counts.map(([label, count]) => {
    const bar = make("span");
    bar.style.width = `${(count / most) * 85}%`;
    return make("div", {}, make("dt", {}, label), make("dd", {}, bar, formatNumber(count)));
  });
  return make("dl", { class: "bars" }, ...rows);
}
