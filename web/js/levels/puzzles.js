// The list of puzzles.
import { fill, make } from "../dom.js";
import { translate } from "../i18n.js";
import { levelButton, levelsOf, playFooter, progress, revealNext, suggested } from "./shipped.js";

/** @param {HTMLElement} body */
export function fillPuzzles(body) {
  const levels = levelsOf("puzzle");
  const next = suggested(levels);
  const items = levels.map((level) => {
    const minimum = translate("levels.minimum", { count: level.threeStars });
    return make("li", {}, levelButton(level, level === next, minimum));
  });
  fill(
    body,
    ...progress(levels, "levels.puzzles_about"),
    make("ol", { class: "puzzles" }, ...items),
    playFooter(next),
  );
  revealNext(body);
}
