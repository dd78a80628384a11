// Draws a HUD's stats and standings. The game, a room's match and the lab each pass their own elements.
// The numbers can change at every step, so the elements are made only when the rest has changed.
import { fill, make } from "../dom.js";
import { formatNumber, isolate, language, say, translate } from "../i18n.js";

/** @typedef {import("../types.js").Hud} Hud */

const HUNGRY = 25;

/** What each list was last built for. @type {WeakMap<Element, string>} */
const builtFor = new WeakMap();

/** @param {Element} list @param {unknown} facts @param {() => HTMLElement[]} build */
function rebuild(list, facts, build) {
  const wanted = JSON.stringify([language, facts]);
  if (builtFor.get(list) !== wanted) {
    builtFor.set(list, wanted);
    fill(list, ...build());
  }
}

/** Has the list built anew at its next showing, as when the snakes' colours change. @param {Element} list */
export const forget = (list) => void builtFor.delete(list);

/** @param {Element} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * @param {HTMLElement} list A <dl>.
 * @param {Hud["stats"]} stats
 * @param {Record<string, number>} more The page's own figures, by the catalogue keys of their labels.
 */
export function showStats(list, stats, more = {}) {
  const labels = [...stats.map(({ label }) => label), ...Object.keys(more)];
  const values = [...stats.map(({ value }) => say(value)), ...Object.values(more).map((count) => formatNumber(count))];
  rebuild(list, labels, () =>
    labels.map((label) => make("div", {}, make("dt", {}, translate(label)), make("dd", { translate: "no" }))),
  );
  list.querySelectorAll("dd").forEach((element, index) => write(element, values[index]));
}

/**
 * The rows keep the order of the seats, so that one's own can be found without reading.
 * @param {HTMLElement} list An <ol class="standings">.
 * @param {Hud["standings"]} standings
 * @param {(seat: number) => HTMLElement} look Makes a small picture of a seat's snake.
 * @param {string[]} [names] By seat, if the page knows them.
 */
export function showStandings(list, standings, look, names = standings.map(({ name }) => say(name))) {
  list.hidden = standings.length === 0;
  rebuild(list, [names, standings.map(({ mine }) => mine)], () => {
    list.setAttribute("aria-label", translate("hud.standings"));
    return standings.map(({ mine }, seat) => {
      const picture = look(seat);
      picture.classList.add("look");
      const name = make("span", {}, make("bdi", {}, names[seat]));
      return make("li", { class: mine && "mine" }, picture, name, make("b"), make("i", { role: "img" }));
    });
  });
  standings.forEach(({ score, health, alive }, seat) => {
    const row = list.children[seat];
    const [points, bar] = /** @type {HTMLElement[]} */ ([...row.querySelectorAll("b, i")]);
    row.classList.toggle("out", !alive);
    row.classList.toggle("hungry", health <= HUNGRY);
    write(points, formatNumber(score));
    bar.hidden = alive && health < 0;
    bar.style.width = `${Math.max(health, 0)}%`;
    bar.setAttribute("aria-label", alive ? translate("hud.health", { count: health }) : translate("hud.out"));
  });
}

/** The headline, for a page that knows the seats' names. @param {Hud} hud @param {string[]} names */
export const headlineOf = ({ headline, winner }, names) =>
  // The marks around the name keep it in one piece among words that are written the other way.
  headline.key.endsWith(".named") ? translate(headline.key, { name: isolate(names[winner]) }) : say(headline);
