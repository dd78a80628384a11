// The two ends of a visit: opening the link that was followed, and coming back to a game left open.
import { ask, loadPilot, read } from "../engine.js";
import { on, tell, update } from "../game.js";
import { explain } from "../i18n.js";
import { warn } from "../warnings.js";
import { PROFILE_KEY } from "./profile.js";

const KEY = "ouro.resume";
let kept = "";

const address = () => location.search + location.hash;

/** A tab has its own copy; the shared one is for when the browser was closed. */
function keep() {
  const game = read("write_link", "resume");
  const before = kept;
  kept = game && `${game}\n${address()}`;
  try {
    for (const store of [sessionStorage, localStorage]) {
      if (kept) {
        store.setItem(KEY, kept);
      } else if (store.getItem(KEY) === before) {
        store.removeItem(KEY);
      }
    }
  } catch {
    // profile.js says so when storage fails.
  }
}

function leave() {
  tell("pause");
  keep();
}

function openLink() {
  const refusal = ask("open_link", address());
  if (refusal) {
    warn("page.bad_link", { cause: explain(refusal) });
  }
}

/** Whether no link and nothing stored can make the game anything but plain Classic. */
export function isFirstGame() {
  try {
    return (
      /^(\?lang=[\w-]*)?$/.test(address()) &&
      !(localStorage.getItem(PROFILE_KEY) || localStorage.getItem(KEY) || sessionStorage.getItem(KEY))
    );
  } catch {
    return false;
  }
}

export function startVisit() {
  try {
    kept = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "";
  } catch {
    // Then no game was kept.
  }
  // After a reload the game left open wins; a link that was newly followed replaces it.
  const [game, leftAt] = kept.split("\n");
  if (leftAt === address()) {
    openLink();
    ask("open_link", game);
  } else {
    ask("open_link", game);
    openLink();
  }
  on("state", keep);
  addEventListener("hashchange", () =>
    loadPilot().then(openLink, () => warn("page.not_loaded")).then(update),
  );
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}
