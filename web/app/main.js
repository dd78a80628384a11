// Where the page begins. What the first move can do without is loaded once it is of use.
import { SERVED, addressOf } from "../js/assets.js";
import { startCommands } from "../js/commands.js";
import { loadPilot } from "../js/engine.js";
import { on, view } from "../js/game.js";
import { language, onLanguage } from "../js/i18n.js";
import { once } from "../js/once.js";
import { warn } from "../js/warnings.js";
import { start } from "./start.js";

const api = SERVED && document.querySelector("[name=ouro-course]")?.getAttribute("content");
const notLoaded = () => warn("page.not_loaded");

/** A browser never tries an address again once its script has failed, so a retry has a new one. */
const loadLater = once(async () => {
  /** @type {typeof import("./later.js")} */
  const later = await import("./later.js").catch(
    () => import(addressOf(`js/later.js?${Date.now()}`)),
  );
  await later.start();
  return later;
});

/** @param {string} name */
const runLater = (name) =>
  Promise.all([loadLater(), loadPilot()])
    .then(([later]) => later.run(name))
    .catch(notLoaded);

/** sw.js keeps the game itself for offline use, and is told which optional folders to add. */
async function keepOffline() {
  await navigator.serviceWorker.register("sw.js");
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage([`locales/${language}/`, ...(api ? ["course/"] : [])]);
}

function startExtras() {
  startCommands(runLater);
  const prepare = () => runLater("");
  on("input", prepare);
  addEventListener("gamepadconnected", prepare);
  if (view.state !== "ready" || navigator.getGamepads?.().some(Boolean)) {
    prepare();
  }
  if (api) {
    import("./course.js").then((course) => course.start(api)).catch(notLoaded);
  }
  if (SERVED) {
    // A browser may refuse, as in a private window. The game is the same, but needs its server.
    const tryOffline = () => void keepOffline().catch(() => {});
    tryOffline();
    onLanguage(tryOffline);
  }
}

start().then(startExtras, (error) => {
  // The catalogue may be what is missing, so this one message is not in it.
  document.body.textContent = `Ouro could not start. Reload the page to try again. (${error})`;
});
