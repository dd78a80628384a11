// What the page offers to the account UI in course/. web/course/host.js describes it.
import { byId } from "../dom.js";
import { read } from "../engine.js";
import { on, tell, view } from "../game.js";
import { loadCatalogue, onLanguage, translate } from "../i18n.js";
import { attempt } from "../optional.js";
import { isInRoom, visit } from "../storage/visit.js";
import { nameAccount } from "./name.js";

function game() {
  const { mode, state, status, seed, practice, forPoints, assignment } = view;
  return { mode, state, status, seed, practice, forPoints, assignment };
}

/** @param {() => void} listener */
function onGame(listener) {
  let before = JSON.stringify(game());
  on("view", () => {
    const now = JSON.stringify(game());
    if (now !== before) {
      before = now;
      queueMicrotask(listener); // it may change the game, so not in the middle of an update
    }
  });
}

/** @param {string} link */
function openLink(link) {
  if (isInRoom(`#${link}`)) {
    location.hash = link;
  } else {
    attempt(() => history.replaceState(null, "", `#${link}`)); // for a reload
    visit(link);
  }
}

/** @param {string} api @returns {import("../../course/host.js").CourseHost} */
export function courseHost(api) {
  return {
    api,
    loadCatalogue,
    translate,
    buttonSlot: byId("course-button"),
    statusSlot: byId("course-status"),
    openDialog(dialog) {
      tell("pause");
      dialog.showModal();
    },
    game,
    replay: () => read("write_link", "replay").slice("replay=".length),
    setAccount(id, name = "") {
      nameAccount(name);
      tell("set_account", id ?? "");
    },
    newGame: () => tell("act", view.actions.includes("new_game") ? "new_game" : "restart"),
    offerSeed: (seed) => tell("offer_seed", seed ?? ""),
    openLink,
    onGame,
    onLanguage,
  };
}
