// Where the page begins. What the first move can do without is loaded once the board is up.
import { SERVED, importAgain } from "../js/assets.js";
import { command, startCommands } from "../js/commands.js";
import { loadComputer } from "../js/computer.js";
import { on } from "../js/game.js";
import { language, onLanguage } from "../js/i18n.js";
import { once } from "../js/once.js";
import { attempt } from "../js/optional.js";
import { EDITING_KEY, isInRoom } from "../js/storage/visit.js";
import { warn, withdraw } from "../js/warnings.js";
import { start } from "./start.js";

const [FIRST_RETRY_MS, LAST_RETRY_MS] = [500, 15_000];

const api = SERVED && document.querySelector("[name=ouro-course]")?.getAttribute("content");
const notLoaded = () => warn("page.not_loaded");

/** @type {() => Promise<typeof import("./later.js")>} */
const importLater = once(() => import("./later.js").catch(() => importAgain("js/later.js")));

const loadLater = once(async () => {
  const later = await importLater();
  await later.start();
  return later;
});

/** @param {string} name */
const runLater = (name) =>
  loadLater()
    .then((later) => later.run(name))
    .then(() => withdraw("page.not_loaded"))
    .catch(notLoaded);

/** Nobody can press an account's button that is not there, so this keeps trying by itself. */
async function startCourse(waitMs = FIRST_RETRY_MS) {
  try {
    await (await importLater()).loadCourse();
  } catch {
    notLoaded();
    setTimeout(startCourse, waitMs, Math.min(2 * waitMs, LAST_RETRY_MS));
    return;
  }
  withdraw("page.not_loaded");
  await (await importLater()).mountCourse();
}

/** sw.js keeps the game itself for offline use, and is told which optional folders to add. */
async function keepOffline() {
  await navigator.serviceWorker.register("sw.js");
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage([`locales/${language}/`, ...(api ? ["course/"] : [])]);
}

/** The links that open something other than a game. */
function followLink() {
  if (isInRoom()) {
    command("room");
  } else if (location.hash.startsWith("#records=")) {
    command("receive");
  }
}

function startExtras() {
  startCommands(runLater);
  // Nobody has asked for anything yet, so a failure is no news: the next input tries again.
  attempt(loadLater);
  attempt(loadComputer);
  on("input", () => attempt(loadLater));
  on("over", () => loadLater().catch(notLoaded));
  addEventListener("hashchange", () => setTimeout(followLink)); // after the listeners that close what was open
  followLink();
  if (attempt(() => sessionStorage.getItem(EDITING_KEY))) {
    command("editor"); // a reload in mid-edit
  }
  if (api) {
    startCourse();
  }
  if (SERVED) {
    attempt(keepOffline);
    onLanguage(() => attempt(keepOffline));
  }
}

if (!document.documentElement.hasAttribute("data-too-old")) {
  start().then(startExtras, (error) => {
    // The catalogue may be what is missing, so this one message is not in it.
    document.body.textContent = `Ouro could not start. Reload the page to try again. (${error})`;
  });
}
