// Bests and recent games, each to watch or to race, and a way to open other people's.
import { fill, icon, make } from "../dom.js";
import { ask } from "../engine.js";
import { update } from "../game.js";
import { explain, locale, say, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { fileButton } from "./files.js";
import { describeKey } from "./option-words.js";
import { closeSheet, report } from "./sheet.js";

const RECENT = 20;

/** @typedef {import("../types.js").Run & {number: number}} ListedRun */

/**
 * Shows what the engine has just opened, unless it refused.
 * @param {import("../types.js").Refusal | null} refusal
 */
function showOpened(refusal) {
  if (refusal) {
    report(explain(refusal), true);
  } else {
    closeSheet();
    update();
  }
  return refusal;
}

/**
 * @param {ListedRun} run
 * @param {"watch" | "race"} action
 * @param {string} about The id of the run's title.
 */
function openButton(run, action, about) {
  const label = translate(`action.${action}`);
  const onclick = () => showOpened(ask("open_run", run.number, action === "race"));
  const attributes = {
    class: "round",
    "aria-label": label,
    title: label,
    "aria-describedby": about,
    onclick,
  };
  return make("button", { ...attributes, disabled: !run.kept }, icon(ICONS[action]));
}

/** @param {ListedRun} run @param {string} list */
function line(run, list) {
  const { title, details } = describeKey(run.key);
  const id = `${list}-${run.number}`;
  const when = new Date(run.startedAt).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const marks = [run.assisted && "badge.assisted", run.status === "playing" && `ending.${run.outcome}`];
  const notes = [...details, ...marks.flatMap((key) => (key ? translate(key) : [])), when];
  return make(
    "li",
    { class: !run.ranked && "worded" },
    make("div", { id }, make("strong", {}, title), make("small", {}, notes.join(" · "))),
    make("b", {}, say(run.result)),
    openButton(run, "watch", id),
    run.ranked ? openButton(run, "race", id) : make("span"),
  );
}

/** @param {"best" | "recent"} name @param {ListedRun[]} runs */
function section(name, runs) {
  const lines = make(
    "ul",
    { id: `${name}-runs`, class: "runs" },
    ...runs.map((run) => line(run, name)),
  );
  return runs.length > 0 ? [make("h3", {}, translate(`records.${name}`)), lines] : [];
}

function linkForm() {
  const field = make("input", { id: "pasted-link", required: "", dir: "ltr", autocomplete: "off" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    showOpened(ask("open_text", field.value));
  };
  const label = make("label", { for: field.id }, translate("records.paste"));
  return make(
    "form",
    { class: "offer", onsubmit },
    label,
    field,
    make("button", {}, translate("records.open")),
  );
}

/** @param {HTMLElement} body */
export function fillRecords(body) {
  /** @type {ListedRun[]} */
  const runs = ask("runs")
    .map((/** @type {object} */ run, /** @type {number} */ number) => ({ ...run, number }))
    .reverse();
  const isDaily = (/** @type {ListedRun} */ run) => Number(run.key.includes("daily="));
  const bests = runs.filter((run) => run.best).sort((a, b) => isDaily(a) - isDaily(b));
  const openFile = (/** @type {Uint8Array} */ bytes) => showOpened(ask("open_file", bytes));
  fill(
    body,
    runs.length === 0 && make("p", { class: "empty" }, translate("records.none")),
    ...section("best", bests),
    ...section("recent", runs.slice(0, RECENT)),
    make("h3", {}, translate("records.others")),
    linkForm(),
    make(
      "div",
      { class: "buttons" },
      fileButton("open-replay", translate("records.file"), openFile),
    ),
  );
}
