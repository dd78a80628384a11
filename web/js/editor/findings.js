// What the editor says of the level, in words. The board has the same signs on the cells.
import { fill, icon, make } from "../dom.js";
import { translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { trouble } from "../storage/profile.js";
import { sketch, solution, unsaved } from "./sketch.js";

/** @typedef {[sign: string, words: string]} Finding */

/** @returns {Finding} */
function ofPuzzle() {
  if (!solution) {
    return ["searching", translate("editor.searching")];
  }
  const words = translate(`editor.${solution.verdict}`, { count: solution.steps });
  return [solution.verdict === "solved" ? "fine" : "fault", words];
}

/** @returns {Finding} */
function ofScore() {
  const { scoreCap: cap, fullScore: full, hopeless, options, places } = sketch;
  const goal = Number(options.goal.value);
  if (hopeless) {
    return [
      "fault",
      translate(goal ? "editor.goal_too_high" : "editor.cannot_fill", { cap, full, goal }),
    ];
  }
  if (cap >= 0 && cap < full) {
    return ["fine", translate("editor.capped", { cap, full })];
  }
  return [
    "fine",
    translate(Object.values(places).some(Boolean) ? "editor.playable" : "editor.open"),
  ];
}

/** The verdict comes first, since a phone shows little else without scrolling. @returns {Finding[]} */
function findings() {
  const isPuzzle = sketch.kind === "puzzle";
  /** @type {(Finding | false)[]} */
  const all = [
    unsaved && ["fault", translate("editor.unsaved")],
    !!trouble && ["fault", translate(trouble.key, { cause: trouble.cause })],
    sketch.full && ["fault", translate("editor.full")],
    sketch.fault
      ? ["fault", translate("editor.unplayable", { cause: translate(`error.${sketch.fault}`) })]
      : (isPuzzle ? ofPuzzle : ofScore)(),
  ];
  for (const [twist, isUnmatched] of Object.entries(sketch.unmatched)) {
    all.push(isUnmatched && ["fault", translate(`editor.unmatched.${twist}`)]);
  }
  for (const [place, count] of Object.entries(sketch.places)) {
    const matters = count > 0 && (!isPuzzle || place === "sealed");
    all.push(matters && [place, translate(`editor.places.${place}`, { count })]);
  }
  return /** @type {Finding[]} */ (all.filter(Boolean));
}

/** @type {import("./editor.js").Part} */
export function findingsPart() {
  const element = make("div", { id: "findings", role: "status" });
  let shown = "";
  function update() {
    const latest = findings();
    if (String(latest) !== shown) {
      shown = String(latest); // a screen reader hears only news
      fill(
        element,
        ...latest.map(([sign, words]) => make("p", { class: sign }, icon(ICONS[sign]), words)),
      );
    }
  }
  return { element, update };
}
