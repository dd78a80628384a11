// Starts the page: the lesson, the code and the files, side by side where there is room.
import { load } from "../js/assets.js";
import { byId } from "../js/dom.js";
import { language, onLanguage, startLanguage, translate } from "../js/i18n.js";
import { translateMarkup } from "../js/labels.js";
import { startLanguageChoice } from "../js/language-select.js";
import { showPane } from "../js/panes.js";
import { placeOfChapter, startLesson } from "./lesson.js";
import { readPlace } from "./place.js";
import { revealInTree, startTree } from "./tree.js";
import { scrollToMark, showPlace, startViewer } from "./viewer.js";

function followAddress() {
  const place = readPlace(location.hash || `#${placeOfChapter()}`);
  revealInTree(place.path);
  return showPlace(place);
}

function translatePage() {
  document.title = `${translate("source.title")} · Ouro`;
  translateMarkup(document);
  byId("play").setAttribute("href", `../${new URL(location.href).searchParams.has("lang") ? `?lang=${language}` : ""}`);
}

function startPanes() {
  byId("panes").addEventListener("click", scrollToMark); // a pane that is hidden cannot be scrolled
  document.addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest("a[href^='#']");
    if (link && !byId("code").offsetParent) {
      showPane("code");
      scrollToMark();
      byId("file-name").focus();
    }
  });
  const followHistory = () => {
    showPane(location.hash ? "code" : "lesson");
    scrollToMark();
  };
  addEventListener("popstate", followHistory);
  followHistory();
}

async function start() {
  onLanguage(translatePage);
  const words = startLanguage("lesson", "lab");
  /** @type {{paths: string[], archive?: string}} tools/site/source.js writes it. */
  const { paths, archive } = await (await load("source/contents.json")).json();
  await words;
  byId("download").hidden = !archive;
  byId("download").setAttribute("href", archive ?? "");
  startLanguageChoice();
  startTree(paths);
  startViewer(paths);
  await startLesson(followAddress);
  startPanes();
  addEventListener("hashchange", followAddress);
  await followAddress();
}

start().catch((error) => {
  // The catalogue may be what is missing, so this one message is not in it.
  document.body.dataset.pane = "none";
  document.body.textContent = `The source viewer could not start. Reload the page to try again. (${error})`;
});
