// Makes the browser's Back close a dialog, where it would otherwise leave the page.
//
// Opening a dialog adds an entry with the same address to the browser's history, the "guard". Back then
// only steps off the guard, and the dialog is closed. If the dialog is closed in another way, the guard
// stays, since removing it takes time and would race with whatever the page does next. A Back that finds
// nothing to close therefore goes on one more step by itself.
import { attempt } from "./optional.js";

/** The number of the guard that the browser is on, if any. The entry before it has the same number. */
let guard = history.state?.guard;
/** The guard's address, which may have changed since the entry before it was made. */
let address = location.href;
/** An outdated address that Back has just led to. */
let outdated = "";

const openDialogs = () => /** @type {NodeListOf<HTMLDialogElement>} */ (document.querySelectorAll(".dialog[open]"));

/** Changes the address without adding to the history. @param {string | URL} next */
export function replaceAddress(next) {
  attempt(() => history.replaceState(history.state, "", next));
  address = location.href;
}

/** Call it whenever a dialog opens. */
export function guardAgainstBack() {
  address = location.href;
  if (!history.state?.guard) {
    guard = Date.now();
    attempt(() => {
      history.replaceState({ beforeGuard: guard }, "");
      history.pushState({ guard }, "");
    });
  }
}

/** The address must not go back to a link that the player has left while the dialog was open. */
function stepOffGuard() {
  outdated = location.hash === new URL(address).hash ? "" : location.href;
  replaceAddress(address);
  const dialogs = openDialogs();
  if (dialogs.length === 0) {
    history.back();
    return;
  }
  dialogs[dialogs.length - 1].close();
  if (dialogs.length > 1) {
    guardAgainstBack();
  }
}

addEventListener("popstate", ({ state }) => {
  const leftGuard = guard !== undefined && state?.beforeGuard === guard;
  guard = state?.guard;
  if (leftGuard) {
    stepOffGuard();
  } else {
    address = location.href;
  }
});

// This listener is the page's first, so it can keep the others from following the outdated address.
addEventListener("hashchange", (event) => {
  if (event.newURL === outdated) {
    event.stopImmediatePropagation();
  }
  outdated = "";
});
