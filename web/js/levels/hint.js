// A puzzle's hint: the next move of a shortest solution from where the snake stands.
import { read } from "../engine.js";
import { on, tell, view } from "../game.js";
import { showSign } from "../screen/hud.js";
import { solve } from "./solver.js";

/** The position that a hint was asked for, while it is still on the board. */
let asked = "";
let stop = () => {};

const position = () => read("write_link", "replay").split("&")[0];

/** @param {string} verdict Or "searching", or nothing. */
function say(verdict) {
  for (const each of ["searching", "gave_up", "failed"]) {
    showSign(`levels.hint_${each}`, each === verdict);
  }
}

function askForHint() {
  if (view.puzzle && !view.watching && view.state !== "over") {
    stop();
    asked = position();
    say("searching");
    stop = solve({ replay: asked, shipped: view.shipped }, ({ verdict, move }) => {
      say(verdict);
      if (verdict === "solved" || verdict === "no_solution") {
        tell("hint", move);
      }
    });
  }
}

export function startHints() {
  on("hint", askForHint);
  on("view", () => {
    if (asked && asked !== position()) {
      asked = "";
      stop();
      say("");
    }
  });
}
