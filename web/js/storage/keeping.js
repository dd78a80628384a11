// A browser may clear a site's storage by itself: Safari does after seven days without a visit.
// Once there are records to lose, this asks it not to, and if it will not promise, says so once.
import { ask } from "../engine.js";
import { on } from "../game.js";
import { attempt } from "../optional.js";
import { advise } from "../warnings.js";
import { trouble } from "./profile.js";

const ASKED_KEY = "ouro.asked_to_persist";
const GAMES_WORTH_KEEPING = 3; // Firefox puts the question to the player, so not after a first try

async function askToKeep() {
  if (!trouble && !localStorage.getItem(ASKED_KEY) && ask("runs").length >= GAMES_WORTH_KEEPING) {
    localStorage.setItem(ASKED_KEY, "yes");
    if (!(await attempt(() => navigator.storage.persist()))) {
      advise("storage.how_to_keep");
    }
  }
}

export const startKeeping = () => on("over", () => attempt(askToKeep));
