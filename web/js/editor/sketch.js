// The level that is open in the editor. C holds it; this keeps it saved, and has a puzzle solved.
import { emit, on } from "../game.js";
import { editorWasm } from "../levels/module.js";
import { solve } from "../levels/solver.js";
import { attempt } from "../optional.js";
import { EDITING_KEY } from "../storage/visit.js";
import { keep, keptLevels } from "./level-store.js";

/**
 * @typedef {object} Details See src/wasm/editor/editing.c.
 * @property {string} game The same for two levels that play alike.
 * @property {string} fault The error that keeps it from being played, if any.
 * @property {Record<string, number>} places How many cells each warning has.
 * @property {Record<string, boolean>} unmatched
 * @property {number} fullScore
 * @property {number} scoreCap Or -1.
 * @property {boolean} hopeless
 * @property {{column: number, row: number, brush: string, place: string}} cursor
 * @property {number} brush
 * @property {boolean} leftRight
 * @property {boolean} topBottom
 * @property {boolean} full
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 */

/** So that a row of taps starts one search. */
const SEARCH_DELAY_MS = 200;

/** @type {import("../levels/module.js").Summary & Details} */
export let sketch;
/** Of a puzzle; none while the search goes on. @type {import("../levels/solver.js").Solution | undefined} */
export let solution;
/** My levels had no room for the latest change. */
export let unsaved = false;

/** In My levels; 0 until a new level is first changed. */
let id = 0;
/** As it was opened or last changed. */
let text = "";
let isInUse = false;
let searched = "";
let stopSearch = () => {};

function note() {
  attempt(() =>
    isInUse
      ? sessionStorage.setItem(EDITING_KEY, JSON.stringify({ id, text, unsaved }))
      : sessionStorage.removeItem(EDITING_KEY),
  );
}

function search() {
  // A search goes on after the editor has closed, so that the puzzle still gets its marks.
  const isWanted = (isInUse || searched === sketch.game) && sketch.kind === "puzzle" && !sketch.fault;
  const wanted = isWanted ? sketch.game : "";
  if (wanted === searched) {
    return;
  }
  stopSearch();
  [searched, solution] = [wanted, undefined];
  const begin = () => {
    stopSearch = solve({ level: text }, (found) => {
      solution = found;
      changed();
    });
  };
  const timer = wanted ? setTimeout(begin, SEARCH_DELAY_MS) : 0;
  stopSearch = () => clearTimeout(timer);
}

function save() {
  const kept = keep(text, id);
  [id, unsaved] = [kept || id, !kept];
}

/** Call after any call into the editor but those in the middle of a stroke. */
export function changed() {
  sketch = editorWasm.ask("describe");
  if (solution?.verdict === "solved" && searched === sketch.game) {
    editorWasm.call("prove", solution.steps);
  }
  const latest = editorWasm.read("sketch_text");
  if (latest !== text || unsaved) {
    text = latest;
    save();
  }
  note();
  search();
  emit("sketch");
}

/** @param {number} kept */
function opened(kept) {
  [id, text, unsaved] = [kept, editorWasm.read("sketch_text"), false];
  changed();
}

/** @param {string} name @param {boolean} puzzle */
export function openNew(name, puzzle) {
  editorWasm.call("open_new", name, puzzle);
  opened(0);
}

/** The level that is open already keeps its history. @param {{id: number, text: string}} level */
export function openKept(level) {
  if (level.id !== id || level.text !== text) {
    editorWasm.call("open_text", level.text);
    opened(level.id);
  }
}

/** Call when My levels may have room again. */
export const saveUnsaved = () => unsaved && changed();

export const sketchText = () => text;

/** Whether the player is at work on it, in the editor or trying it. @param {boolean} inUse */
export function setInUse(inUse) {
  if (sketch && inUse !== isInUse) {
    isInUse = inUse;
    note();
    search();
  }
}

/** Follows another tab that has the same level open. Undo brings back this tab's version. */
function followOtherTab() {
  const stored = keptLevels().find((level) => level.id === id);
  if (stored && stored.text !== text && !unsaved) {
    editorWasm.call("adopt", stored.text);
    text = editorWasm.read("sketch_text");
    changed();
  }
}

export function startSketch() {
  const noted = attempt(() => JSON.parse(sessionStorage.getItem(EDITING_KEY) ?? ""));
  if (noted) {
    isInUse = true;
    openKept(noted);
    unsaved = noted.unsaved;
    followOtherTab();
  }
  on("profile", followOtherTab);
}
