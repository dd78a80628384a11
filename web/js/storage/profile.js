// Keeps the profile, which is records and settings, in localStorage. C reads and writes the text:
// see src/play/records/save.h. Every tab merges what is stored before it writes, so none undoes another.
// An account that keeps its records (course/records.js) has a profile apart from the guests' one.
import { ask, call, read } from "../engine.js";
import { emit, isLevel, on, tell, update, view } from "../game.js";
import { explain, translate } from "../i18n.js";
import { attempt } from "../optional.js";
import { warn, withdraw } from "../warnings.js";
import { DAMAGED_KEY, FORMAT_1_KEY, PLAYER_KEY, PROFILE_KEY, keysOf } from "./keys.js";

/** The id of the account whose profile the engine has, or "" for the guests'. */
export let player = attempt(() => localStorage.getItem(PLAYER_KEY)) ?? "";

const currentKey = () => keysOf(player).at(-1) ?? PROFILE_KEY;

/**
 * Why records are not being saved, if they are not. `item` is the stored item that is in the way.
 * @type {{key: string, cause: string, item: string} | null}
 */
export let trouble = null;

/** Says so once, and not after every game. @param {string} key */
function report(key, cause = "", item = "") {
  if (trouble?.key !== key) {
    warn(key, { cause });
  }
  trouble = { key, cause, item };
}

/** Whether there was room for it, beside any earlier one. @param {string} text */
function keepOriginal(text) {
  const earlier = localStorage.getItem(DAMAGED_KEY) ?? "";
  try {
    localStorage.setItem(DAMAGED_KEY, earlier.includes(text) ? earlier : `${earlier}${earlier && "\n"}${text}`);
    return true;
  } catch {
    return false;
  }
}

/** Merges a stored item, and says what may become of it. @param {string} item */
function takeIn(item) {
  const text = localStorage.getItem(item) ?? "";
  const refusal = ask("merge_profile", text);
  const count = call("lost_lines");
  if (refusal || (count > 0 && !keepOriginal(text))) {
    report("storage.unreadable", refusal ? explain(refusal) : translate("error.save_damaged"), item);
    return "leave";
  }
  if (count > 0) {
    warn("storage.damaged", { count });
  }
  return count > 0 || (text && item === FORMAT_1_KEY) ? "rewrite" : "sound";
}

/** Takes in what is stored first, and never writes over what it has neither read nor copied. */
function synchronise(write = true) {
  try {
    const verdicts = keysOf(player).map(takeIn);
    if (!verdicts.includes("leave") && (write || verdicts.includes("rewrite"))) {
      localStorage.setItem(currentKey(), read("write_profile"));
      keysOf(player).slice(0, -1).forEach((older) => localStorage.removeItem(older));
      call("profile_stored");
      // Copies of the two settings that are needed before the engine has loaded.
      ["theme", "language"].forEach((name) => localStorage.setItem(`ouro.${name}`, setting(name)));
      trouble = null;
      withdraw("storage.unavailable");
    }
  } catch {
    report("storage.unavailable");
  }
}

export const save = () => synchronise();

/** Empty if it was never set. @param {string} name */
export const setting = (name) => read("setting", `${name}\0`);

/** @param {string} name @param {string} value */
export function changeSetting(name, value) {
  call("set_setting", `${name}=${value}`);
  save();
  emit("settings");
  emit("view");
}

function announce() {
  update();
  emit("settings");
  emit("profile");
}

/** Merges saved data from elsewhere. Returns a refusal, or null. @param {string} text */
export function mergeProfile(text) {
  const refusal = ask("merge_profile", text);
  save();
  announce();
  return refusal;
}

/**
 * Puts one player's profile away, with the game that they were playing, and takes out another's.
 * An account begins with the guests' settings, and with none of their records.
 * @param {string} next
 * @returns {string} The profile that was put away.
 */
export function changePlayer(next) {
  if (view.state !== "ready" || view.watching || view.source === "race" || isLevel()) {
    tell("open_link", `mode=${view.mode}`);
  }
  const text = read("write_profile");
  const guests = attempt(() => localStorage.getItem(PROFILE_KEY)) ?? "";
  player = next;
  attempt(() => localStorage.setItem(PLAYER_KEY, next));
  call("clear_profile");
  ask("merge_profile", guests.replace(/^(?!ouro-save |set |end$).*\n/gm, ""));
  synchronise(next !== "");
  announce();
  return text;
}

export function startProfile() {
  synchronise(false);
  call("recall_options");
  on("save", save);
  addEventListener("storage", ({ key, newValue }) => {
    if (key && keysOf(player).includes(key) && newValue) {
      synchronise(false);
      // Two tabs wrote at the same moment, and the other's text lacks something of ours.
      synchronise(read("write_profile").length > (localStorage.getItem(currentKey()) ?? "").length);
      announce();
    }
  });
}
