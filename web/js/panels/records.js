// Bests and games, sorted and filtered, each to watch or to race, and a way to open other people's.
import { fill, make, roundButton } from "../dom.js";
import { ask, read, prepareFor } from "../engine.js";
import { update } from "../game.js";
import { explain, locale, say, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { openRecording } from "../study.js";
import { buttonRow, dropDown } from "./controls.js";
import { fileButton } from "./file-buttons.js";
import { closeSheet, refresh, report } from "./sheet.js";

const PAGE = 20;
const BESTS_AT_A_GLANCE = 6;

/** Each list's choice, by its place. All modes, every game and the newest first are all 0. */
const sifting = { mode: 0, filter: 0, order: 0 };
let shown = PAGE;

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
  const onclick = () => showOpened(ask("open_run", run.number, action === "race"));
  return roundButton(ICONS[action], translate(`action.${action}`), { "aria-describedby": about, disabled: !run.kept, onclick });
}

/** @param {ListedRun} run @param {string} list */
function line(run, list) {
  /** @type {import("../types.js").RunLabel} */
  const { name, result } = ask("run_label", run.number);
  const id = `${list}-${run.number}`;
  const when = new Date(run.startedAt).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const marks = [run.assisted && "badge.assisted", run.status === "playing" && `ending.${run.outcome}`];
  const notes = [...name.details.map(say), ...marks.flatMap((key) => (key ? translate(key) : [])), when];
  return make(
    "li",
    { class: (!run.ranked || run.puzzle) && "worded" },
    make("div", { id }, make("strong", {}, make("bdi", {}, say(name.title))), make("small", {}, notes.join(" · "))),
    make("b", {}, say(result)),
    openButton(run, "watch", id),
    run.ranked && !run.puzzle ? openButton(run, "race", id) : make("span"),
  );
}

/** @param {"best" | "recent"} name @param {ListedRun[]} runs */
function section(name, runs, title = translate(`records.${name}`)) {
  const lines = make(
    "ul",
    { id: `${name}-runs`, class: "runs" },
    ...runs.map((run) => line(run, name)),
  );
  return [make("h3", {}, title), lines];
}

/** @param {keyof typeof sifting} name @param {string} label @param {string[]} keys Of its choices. */
function sifter(name, label, keys) {
  /** @type {[string, string][]} */
  const choices = keys.map((key, place) => [String(place), translate(key)]);
  const attributes = { id: `records-${name}`, "aria-label": translate(label) };
  return dropDown(attributes, choices, String(sifting[name]), (place) => {
    sifting[name] = Number(place);
    shown = PAGE;
    refresh();
  });
}

function sifters() {
  const keysOf = (/** @type {string} */ kind, /** @type {string[]} */ names) => names.map((name) => `${kind}.${name}`);
  return make(
    "div",
    { class: "sifting" },
    sifter("mode", "option.mode", ["listing.all_modes", ...keysOf("mode", ask("menu").modes)]),
    sifter("filter", "listing.filter", keysOf("filter", read("filter_names").split(" "))),
    sifter("order", "listing.order", keysOf("order", read("order_names").split(" "))),
  );
}

function showMore() {
  shown += PAGE;
  refresh();
}

/** @param {ListedRun[]} runs The oldest first. */
function lists(runs) {
  /** @type {number[]} */
  const places = ask("list_runs", sifting.mode - 1, sifting.filter, sifting.order);
  const found = places.slice(0, shown).map((place) => runs[place]);
  const isDated = (/** @type {ListedRun} */ run) => Number(/daily=|mix=|level=/.test(run.key));
  const bests = runs.filter((run) => run.best).reverse().sort((a, b) => isDated(a) - isDated(b));
  const sifted = Object.values(sifting).some(Boolean);
  const more = make("button", { id: "more-runs", onclick: showMore }, translate("records.more"));
  return [
    sifters(),
    ...(sifted || bests.length === 0 ? [] : section("best", bests.slice(0, BESTS_AT_A_GLANCE))),
    ...section("recent", found, sifted ? translate("records.found", { count: places.length }) : undefined),
    places.length > shown && buttonRow(more),
  ];
}

function linkForm() {
  const field = make("input", { id: "pasted-link", required: "", dir: "ltr", autocomplete: "off" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    await prepareFor(field.value);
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

/** @param {Uint8Array} bytes @param {File} file */
async function openFile(bytes, file) {
  const refusal = ask("open_file", bytes);
  try {
    return showOpened(refusal && (await openRecording(file, refusal)));
  } catch {
    report(translate("page.not_loaded"), true);
    return null;
  }
}

/** @param {HTMLElement} body */
export function fillRecords(body) {
  /** @type {ListedRun[]} */
  const runs = ask("runs").map((/** @type {object} */ run, /** @type {number} */ number) => ({ ...run, number }));
  fill(
    body,
    ...(runs.length > 0 ? lists(runs) : [make("p", { class: "empty" }, translate("records.none"))]),
    make("h3", {}, translate("records.others")),
    linkForm(),
    buttonRow(fileButton("open-replay", translate("records.file"), openFile)),
  );
}
