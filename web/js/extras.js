// What the first move can do without. Each part loads once it is of use.
import { SERVED } from "./assets.js";
import { byId, fill, make } from "./dom.js";
import { on, view } from "./game.js";
import { language, onLanguage, translate } from "./i18n.js";
import { keyCap, keys } from "./input/keyboard.js";
import { warn } from "./screen/warnings.js";

const LEGEND = ["go", "restart", "autopilot", "help"];
const api = document.querySelector("[name=ouro-course]")?.getAttribute("content");

function showLegend() {
  const lines = LEGEND.map((name) =>
    make("p", {}, make("kbd", {}, keyCap(keys[name])), translate(`command.${name}`)),
  );
  fill(byId("legend"), ...lines);
}

/** sw.js keeps the game itself for offline use, and is told which optional folders to add. */
async function keepOffline() {
  await navigator.serviceWorker.register("sw.js");
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage([`locales/${language}/`, ...(api ? ["course/"] : [])]);
}

/** @type {Promise<unknown> | undefined} */
let companions;

function loadCompanions() {
  companions ??= import("./companions.js")
    .then((parts) => parts.start())
    .catch(() => warn("page.not_loaded"));
}

export function startExtras() {
  showLegend();
  on("settings", showLegend);
  onLanguage(showLegend);

  on("input", loadCompanions);
  addEventListener("gamepadconnected", loadCompanions);
  if (view.state !== "ready" || navigator.getGamepads?.().some(Boolean)) {
    loadCompanions();
  }

  if (SERVED && api) {
    import("./course-host.js")
      .then((course) => course.startCourse(api))
      .catch(() => warn("page.not_loaded"));
  }
  if (SERVED && navigator.serviceWorker) {
    // A browser may refuse, as in a private window. The game is the same, but needs its server.
    const tryOffline = () => void keepOffline().catch(() => {});
    tryOffline();
    onLanguage(tryOffline);
  }
}
