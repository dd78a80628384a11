// The journey's map: a winding road, along which a snake grows with every level that is won.
import { fill, make } from "../dom.js";
import { translate } from "../i18n.js";
import { twistsOf } from "./module.js";
import {
  furthest,
  levelButton,
  levelsOf,
  playFooter,
  progress,
  revealNext,
  suggested,
} from "./shipped.js";

const wide = matchMedia("(min-width: 560px)");

/**
 * A place on the road, with the stretch that leads to it. Rows run to and fro.
 * @param {number} index
 * @param {number} reached The index of the place that the snake's head is at.
 * @param {HTMLElement} content
 */
function place(index, reached, content) {
  const columns = wide.matches ? 5 : 3;
  const [row, step] = [Math.floor(index / columns), index % columns];
  const returning = row % 2 === 1;
  const item = make("li", { class: step === 0 && row > 0 ? "bend" : "straight" }, content);
  item.classList.toggle("returning", returning);
  item.classList.toggle("travelled", index <= reached);
  item.style.gridArea = `${row + 1} / ${returning ? columns - step : step + 1}`;
  if (index === reached) {
    item.append(make("i", { class: "head" }));
  }
  return item;
}

/** The game's mark, a snake that has reached its own tail. @param {boolean} isReached */
function ending(isReached) {
  const mark = /** @type {Node} */ (document.querySelector("h1 svg")).cloneNode(true);
  return make(
    "div",
    { class: isReached ? "level end won" : "level end" },
    make("span", { class: "plate" }, mark),
    make("span", { class: "name" }, translate("levels.end")),
  );
}

/** @param {HTMLElement} body */
export function fillJourney(body) {
  const levels = levelsOf("journey");
  const [next, reached] = [suggested(levels), furthest(levels)];
  const known = new Set();
  const places = levels.map((level, index) => {
    const fresh = twistsOf(level).filter((twist) => !known.has(twist) && known.add(twist));
    const names = fresh.map((twist) => translate(`option.twists.${twist}`)).join(" · ");
    const remark = names && translate("levels.new_twist", { twist: names });
    return place(index, reached, levelButton(level, level === next, remark));
  });
  const end = place(levels.length, reached, ending(levels.every(({ stars }) => stars > 0)));
  fill(
    body,
    ...progress(levels, "levels.journey_about"),
    make("ol", { class: "map" }, ...places, end),
    playFooter(next),
  );
  revealNext(body);
}
