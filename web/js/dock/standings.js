// Puts Melee's standings beside the board, and makes room for them.
import { byId, make } from "../dom.js";
import { draw } from "../engine.js";
import { on, view } from "../game.js";
import { still } from "../panels/previews.js";
import { forget, showStandings } from "../screen/scoreboard.js";

const MOST_IN_A_ROW = 4; // with their names

const list = make("ol", { id: "standings", class: "standings" });

function show() {
  showStandings(list, view.standings, (seat) => still(draw("draw_seat", seat)));
  byId("game").classList.toggle("melee", !list.hidden);
  byId("game").classList.toggle("crowd", view.standings.length > MOST_IN_A_ROW);
  byId("game").classList.toggle("corners", view.people > 2);
}

export function startStandings() {
  byId("status").prepend(list);
  on("settings", () => {
    forget(list);
    show();
  });
  on("view", show);
  show();
}
