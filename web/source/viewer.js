// The code pane: shows the file and the lines that the address names, and links to others.
import { byId, fill, make } from "../js/dom.js";
import { load } from "../js/assets.js";
import { onLanguage, translate } from "../js/i18n.js";
import { gameFiles } from "../lab/common/catalogue.js";
import { loadModels } from "../lab/common/models.js";
import { makeLines } from "./listing.js";
import { findLines, inLab, writeLines } from "./place.js";

const LINES_ABOVE = 3;
/** The plain Snake, as it stands after each step. Those are answers, so they are not among the site's files. */
const MODELS = /^models\/(\w+)\.c$/;

const listing = byId("listing");
const linesInput = /** @type {HTMLInputElement} */ (byId("lines"));

/** @type {string[]} */
let paths = [];
/** @type {import("./place.js").Place} */
let wanted = { path: "", part: "" };
/** @type {{path: string, texts: string[], lines: HTMLElement[]}} */
let file = { path: "", texts: [], lines: [] };
/** @type {import("./place.js").LineRange | null} */
let marked = null;

/** @param {string} path */
async function readFile(path) {
  const step = path.match(MODELS)?.[1];
  const whole = step ? (await loadModels())[step] : await (await load(`source/project/${path}`)).text();
  if (typeof whole !== "string") {
    return null;
  }
  const text = whole.replaceAll("\r\n", "\n").replace(/\n$/, "");
  return { path, texts: text.split("\n"), lines: await makeLines(path, text) };
}

/** @param {string} part */
function mark(part) {
  marked = findLines(file.texts, part);
  const { first, last } = marked ?? { first: 0, last: 0 };
  file.lines.forEach((line, index) => line.classList.toggle("marked", index + 1 >= first && index < last));
  linesInput.value = marked ? writeLines(marked) : "";
  fill(byId("file-problem"), !!part && !marked && translate("source.no_lines", { part }));
}

export function scrollToMark() {
  const top = marked && file.lines[Math.max(marked.first - 1 - LINES_ABOVE, 0)].offsetTop;
  listing.scrollTo(0, top ?? 0);
}

function offerLab() {
  const editable = gameFiles(paths).find(({ path }) => path === wanted.path);
  byId("edit").hidden = !editable;
  byId("edit").setAttribute("href", inLab(editable?.id ?? ""));
}

/** @param {import("./place.js").Place} place */
export async function showPlace(place) {
  wanted = place;
  const { path, part } = place;
  const known = paths.includes(path) || MODELS.test(path);
  const read = path === file.path ? file : known && (await readFile(path).catch(() => null));
  if (wanted !== place) {
    return;
  }
  if (!read && MODELS.test(path)) {
    await showPlace({ path: "src/lab/kit/snake.h", part: "" });
    fill(byId("file-problem"), translate("source.no_model"));
    return;
  }
  fill(byId("file-name"), path);
  offerLab();
  if (read !== file) {
    file = read || { path: "", texts: [], lines: [] };
    fill(listing, make("code", {}, ...file.lines));
  }
  mark(part);
  scrollToMark();
  if (!read) {
    fill(byId("file-problem"), translate(known ? "source.not_loaded" : "source.no_file"));
  }
}

/** Marks lines where they stand, and makes the address a link to them. @param {string} part */
function choose(part) {
  mark(part);
  history.replaceState(null, "", `#${file.path}${marked ? `:${writeLines(marked)}` : ""}`);
}

/** @param {string[]} projectPaths */
export function startViewer(projectPaths) {
  paths = projectPaths;
  onLanguage(offerLab);
  listing.addEventListener("click", ({ target, shiftKey }) => {
    const line = /** @type {HTMLElement} */ (target).dataset.line;
    if (line) {
      choose(shiftKey && marked ? `${marked.first}-${line}` : line);
    }
  });
  // The numbers are too small for a finger and too many for the Tab key, so this does the same.
  byId("file-bar").addEventListener("submit", (event) => {
    event.preventDefault();
    choose(linesInput.value.replaceAll(" ", ""));
    scrollToMark();
  });
}
