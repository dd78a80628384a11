// The list of puzzles, in chapters of one idea each.
import { fill, make } from "../dom.js";
import { translate } from "../i18n.js";
import { levelButton, levelsOf, playFooter, progress, revealNext, suggested } from "./shipped.js";

/** @typedef {import("./shipped.js").Stop} Stop */

/** @param {Stop[]} levels Those of one chapter. @param {Stop | undefined} next */
function chapterOf(levels, next) {
  const [{ chapter, number }] = levels;
  const items = levels.map((level) => {
    const minimum = translate("levels.minimum", { count: level.threeStars });
    return make("li", {}, levelButton(level, level === next, minimum));
  });
  return make(
    "section",
    { class: "chapter" },
    make("h3", {}, translate(`chapter.${chapter}`)),
    make("p", { class: "about muted" }, translate(`chapter_idea.${chapter}`)),
    make("ol", { class: "puzzles", start: number }, ...items),
  );
}

/** @param {HTMLElement} body */
export function fillPuzzles(body) {
  const levels = levelsOf("puzzle");
  const next = suggested(levels);
  const chapters = [...new Set(levels.map(({ chapter }) => chapter))].map((name) =>
    levels.filter(({ chapter }) => chapter === name),
  );
  fill(
    body,
    ...progress(levels, "levels.puzzles_about"),
    ...chapters.map((chapter) => chapterOf(chapter, next)),
    playFooter(next),
  );
  revealNext(body);
}
