// Stars, which differ by their filling and not by colour alone.
import { icon, make } from "../dom.js";
import { translate } from "../i18n.js";

export const MOST_STARS = 3;
const STAR = "m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z";

/** @param {boolean} earned */
export function starIcon(earned) {
  const star = icon(STAR);
  star.classList.toggle("earned", earned);
  return star;
}

/** @param {number} stars */
export const starRow = (stars) =>
  make(
    "span",
    {
      class: "stars",
      role: "img",
      "aria-label": translate("levels.stars", { stars, most: MOST_STARS }),
    },
    ...Array.from({ length: MOST_STARS }, (_, index) => starIcon(index < stars)),
  );
