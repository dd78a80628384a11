// Melee's snakes beside the board: each one's look, name, score and health.
import { byId, fill, make } from "../dom.js";
import { call } from "../engine.js";
import { on, view } from "../game.js";
import { formatNumber, language, say, translate } from "../i18n.js";
import { still } from "../panels/previews.js";

const MOST_IN_A_ROW = 4; // with their names
const HUNGRY = 25;

const list = make("ol", { id: "standings" });
let built = "";

/** @param {import("../types.js").Standing} standing */
function entry({ seat, name, mine }) {
  return make(
    "li",
    { class: mine && "mine" },
    still(call("draw_seat", seat)),
    make("span", {}, say(name)),
    make("b"),
    make("i", { role: "img" }),
  );
}

function build() {
  list.setAttribute("aria-label", translate("hud.standings"));
  list.hidden = view.standings.length === 0;
  fill(list, ...view.standings.map(entry));
  byId("game").classList.toggle("melee", !list.hidden);
  byId("game").classList.toggle("crowd", view.standings.length > MOST_IN_A_ROW);
  byId("game").classList.toggle("corners", view.people > 2);
}

// They keep the order of the seats, so that one's own can be found without reading.
function show() {
  const identity = JSON.stringify([language, view.people, view.standings.map(({ name, mine }) => [name, mine])]);
  if (identity !== built) {
    built = identity;
    build();
  }
  view.standings.forEach(({ score, health, alive }, index) => {
    const item = list.children[index];
    const [points, bar] = /** @type {HTMLElement[]} */ ([...item.querySelectorAll("b, i")]);
    item.classList.toggle("out", !alive);
    item.classList.toggle("hungry", health <= HUNGRY);
    points.textContent = formatNumber(score);
    bar.style.width = `${alive ? health : 0}%`;
    bar.setAttribute("aria-label", alive ? translate("hud.health", { count: health }) : translate("hud.out"));
  });
}

export function startStandings() {
  byId("status").prepend(list);
  on("settings", build);
  on("view", show);
  show();
}
