// Starts the lab: a task, its code and its game, side by side where there is room.
import { onOtherTab } from "../course/kept.js";
import { addressOf, load } from "../js/assets.js";
import { byId } from "../js/dom.js";
import { language, onLanguage, startLanguage } from "../js/i18n.js";
import { translateMarkup } from "../js/labels.js";
import { startLanguageChoice } from "../js/language-select.js";
import { attempt } from "../js/optional.js";
import { revealPane, showPane } from "../js/panes.js";
import { followClass } from "./class/assignment.js";
import { Stopped } from "./common/remote.js";
import { say, sayAgain, words } from "./common/words.js";
import { diedCompiling } from "./compiler/compiler.js";
import { Worksheets } from "./worksheets.js";
import { pause, startStage } from "./stage/stage.js";
import { showProgress, showTask } from "./task.js";
import { workspace, followAccount, followOtherTab, onSync, openSheet } from "./work/workspace.js";
import { compiler, giveUp, onIdle, perform, stop, tell } from "./work/jobs.js";
import { confirmOwner, orSoon } from "./work/owner.js";
import { placeOfFile } from "./work/places.js";
import { preview, run, score } from "./work/runs.js";
import { loadSources } from "./work/starts.js";
import { startTools } from "./work/tools.js";

const PARTS = ["game", "twists", "course", "lab"];

/** @type {Record<string, string>} By path. */
let sources;
/** @type {Worksheets} */
let sheets;
let visits = 0;

async function followAddress() {
  const visit = ++visits;
  giveUp();
  followAccount();
  byId("link").hidden = true;
  await orSoon(workspace.drafts.ready);
  const [sheet, error] = await sheets.at(location.hash);
  if (visit !== visits) {
    return;
  }
  document.body.toggleAttribute("data-projector", Boolean(sheet.isForProjector));
  byId("lineup").replaceChildren();
  openSheet(sheet, sources[sheet.subject.path]);
  showTask(sheets.files, sources);
  showPane(sheet.subject.id.startsWith("file=") && sheet.draftId === sheet.subject.id ? "code" : "task");
  preview();
  say(() => (sheet.isForProjector ? "" : words("ready")));
  if (error) {
    tell(error);
  }
}

/** @param {string} id */
async function goTo(id) {
  history.pushState(null, "", `#${id}`);
  await followAddress();
}

/** @param {string} name A file's. @param {string} text */
async function openPlaceOf(name, text) {
  const { subject } = workspace.sheet;
  const place = placeOfFile(name, text, subject, sheets.files);
  if (place !== subject) {
    await goTo(place.id);
  }
  revealPane("code");
}

function translatePage() {
  document.title = `${words("title")} · Ouro`;
  translateMarkup(document);
  for (const [id, path] of [
    ["play", "../"],
    ["lesson", "../source/"],
  ]) {
    byId(id).setAttribute(
      "href",
      path + (new URLSearchParams(location.search).has("lang") ? `?lang=${language}` : ""),
    );
  }
  if (workspace.sheet) {
    showTask(sheets.files, sources);
    sayAgain();
  }
  attempt(keepOffline);
}

/** With English, which it starts in when the words of another language are not kept. */
async function keepOffline() {
  await navigator.serviceWorker.register(addressOf("sw.js"));
  (await navigator.serviceWorker.ready).active?.postMessage(["lab", "locales/en/", `locales/${language}/`]);
}

function followOwner() {
  if (workspace.drafts.isOwners) {
    followOtherTab();
  } else {
    followAddress();
  }
}

/** The lesson is not kept offline, so its link is tried first. @param {MouseEvent} event */
function openLesson(event) {
  if (!(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    load(`source/contents.json?${Date.now()}`).then(
      () => location.assign(byId("lesson").getAttribute("href") ?? ""),
      () => say(() => words("lesson_offline"), "bad"),
    );
  }
}

function listen() {
  const picker = /** @type {HTMLSelectElement} */ (byId("picker"));
  picker.addEventListener("change", () => goTo(picker.value));
  byId("run").addEventListener("click", () => perform(run));
  byId("score").addEventListener("click", () => perform(score));
  byId("stop").addEventListener("click", () => {
    stop();
    pause();
  });
  byId("lesson").addEventListener("click", openLesson);
  byId("lineup").addEventListener("change", preview);
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !workspace.sheet.isForProjector) {
      event.preventDefault();
      perform(run);
    }
  });
  addEventListener("hashchange", followAddress);
  addEventListener("pageshow", followOwner); // Back may bring the page out of the browser's memory
  onOtherTab(followOwner);
  followClass(() => {
    if (workspace.sheet.needsOpening?.() && !document.body.hasAttribute("data-busy")) {
      followAddress();
    } else {
      showProgress(sheets.files);
      sayAgain();
    }
  });
  // Drawing it anew after every save would shut a list that the student has opened.
  const ticks = () => sheets.subjects.map(({ id }) => workspace.drafts.hasPassed(id)).join();
  let shownTicks = ticks();
  const redraw = () => {
    shownTicks = ticks();
    showProgress(sheets.files);
  };
  onIdle(redraw);
  onSync(() => shownTicks !== ticks() && redraw());
}

async function start() {
  onLanguage(translatePage);
  const confirmed = confirmOwner(location.hash.includes("assignment="));
  [sources] = await Promise.all([
    loadSources(),
    startLanguage(...PARTS),
    orSoon(confirmed),
  ]);
  sheets = new Worksheets(sources, goTo);
  startLanguageChoice();
  startTools(openPlaceOf);
  startStage(() => {
    revealPane("code");
    workspace.editor.focus();
  });
  await followAddress();
  listen();
  confirmed.then(followOwner);
  if (matchMedia("(hover: hover)").matches) {
    workspace.editor.focus();
  }
  if (diedCompiling) {
    tell(new Stopped({ kind: "memory" }));
  } else {
    compiler.prepare().catch(tell);
  }
}

start().catch((error) => {
  // The catalogue may be what is missing, so this one message is not in it.
  document.body.dataset.pane = "none";
  document.body.textContent = `The lab could not start. Reload the page to try again. (${error})`;
});
