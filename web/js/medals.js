// Today's medals as a class or a room compares them: a digit for each game, such as "320".
import { make } from "./dom.js";
import { call } from "./engine.js";
import { translate } from "./i18n.js";
import { gamesOf } from "./today.js";

/** Each has a shape of its own, as well as a colour. @param {number} medal */
export const medalIcon = (medal) => make("i", { class: `medal medal-${medal}` });

/** @returns {{date: number, medals: string}} */
export function ownMedals() {
  const date = call("today");
  return { date, medals: gamesOf(date).map(({ medal }) => medal).join("") };
}

/** @param {string} medals */
export function drawMedals(medals) {
  const digits = [...medals].map(Number);
  const words = gamesOf(call("today")).map(
    ({ name }, index) => `${translate(`mode.${name}`)} ${translate(digits[index] ? `medal.${digits[index]}` : "value.nothing")}`,
  );
  const label = words.join(", ");
  return make("b", { class: "medals", role: "img", "aria-label": label, title: label }, ...digits.map(medalIcon));
}
