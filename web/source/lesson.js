// The lesson pane: one chapter at a time, each with its words, its live board and its code.
import { onSystemTheme } from "../js/appearance.js";
import { byId, fill, make } from "../js/dom.js";
import { formatNumber, hasWords, onLanguage, translate } from "../js/i18n.js";
import { CHAPTERS } from "./chapters.js";
import { startEngine } from "./engine.js";
import { showLiveBoard } from "./live.js";
import { inLab } from "./place.js";

function chapterInAddress() {
  const asked = new URLSearchParams(location.search).get("lesson");
  return Math.max(CHAPTERS.findIndex(({ name }) => name === asked), 0);
}

let current = chapterInAddress();

export const placeOfChapter = () => CHAPTERS[current].code[0];

/** The texts <prefix>1, <prefix>2 and so on, with `code` marked. @param {"p" | "li"} tag @param {string} prefix */
function numberedTexts(tag, prefix) {
  const elements = [];
  for (let number = 1; hasWords(prefix + number); number += 1) {
    const pieces = translate(prefix + number).split("`");
    const marked = pieces.map((piece, index) => (index % 2 ? make("code", { dir: "ltr" }, piece) : piece));
    elements.push(make(tag, {}, ...marked));
  }
  return elements;
}

/** @param {string} place */
function linkToCode(place) {
  const name = place.replace(/.*[:/]/, "") + (place.includes(":") ? "()" : "");
  return make("a", { class: "button", href: `#${place}` }, make("code", { dir: "ltr" }, name));
}

/** @param {string} name */
const linkToExercise = (name) =>
  make("a", { class: "button", href: inLab(`exercise=${name}`) }, translate(`lab.exercise.${name}.title`));

/** @param {() => void} showCode Opens what the address, or else the chapter, names. */
export async function startLesson(showCode) {
  await startEngine();

  /** @param {number} index */
  function turnTo(index) {
    const address = new URL(location.href);
    address.searchParams.set("lesson", CHAPTERS[index].name);
    address.hash = "";
    if (address.href !== location.href) {
      history.pushState(null, "", address);
    }
    open(index);
  }

  /** @param {number} index */
  function open(index) {
    current = index;
    show();
    showCode();
    byId("chapter-title").focus({ preventScroll: true });
    byId("lesson").scrollTo(0, 0);
  }

  /** @param {import("./chapters.js").Chapter} chapter @param {number} index */
  function chapterButton({ name }, index) {
    const number = formatNumber(index + 1);
    const title = `${number}. ${translate(`lesson.${name}.title`)}`;
    const state = { "aria-current": index === current && "step", "aria-label": title, title };
    return make("button", { ...state, onclick: () => turnTo(index) }, number);
  }

  function show() {
    const chapter = CHAPTERS[current];
    const { exercises = [] } = chapter;
    const words = `lesson.${chapter.name}`;
    const tasks = numberedTexts("li", `${words}.task`);
    const next = { id: "next", class: "primary", onclick: () => turnTo(current + 1) };
    fill(byId("chapters"), ...CHAPTERS.map(chapterButton));
    fill(byId("chapter-title"), translate(`${words}.title`));
    fill(byId("chapter-text"), ...numberedTexts("p", `${words}.text`), make("ul", {}, ...tasks));
    fill(
      byId("chapter-links"),
      make("h3", { class: "muted" }, translate("lesson.in_the_code")),
      ...chapter.code.map(linkToCode),
      exercises.length > 0 && make("h3", { class: "muted" }, translate("lesson.in_the_lab")),
      ...exercises.map(linkToExercise),
      current + 1 < CHAPTERS.length && make("button", next, translate("lesson.next")),
    );
    showLiveBoard(chapter);
  }

  addEventListener("popstate", () => chapterInAddress() !== current && open(chapterInAddress()));
  onLanguage(show);
  onSystemTheme(show);
  show();
}
