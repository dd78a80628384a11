// Keeps the profile, which is records and settings, in localStorage. C reads and writes the text:
// see src/play/records/save.h. Every tab merges what is stored before it writes, so none undoes another.
import { ask, call, read } from "../engine.js";
import { emit, on, update } from "../game.js";
import { explain, translate } from "../i18n.js";
import { warn, withdraw } from "../warnings.js";
import { DAMAGED_KEY, FORMAT_1_KEY, PROFILE_KEY, PROFILE_KEYS } from "./keys.js";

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
    const verdicts = PROFILE_KEYS.map(takeIn);
    if (!verdicts.includes("leave") && (write || verdicts.includes("rewrite"))) {
      localStorage.setItem(PROFILE_KEY, read("write_profile"));
      localStorage.removeItem(FORMAT_1_KEY);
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

export function startProfile() {
  synchronise(false);
  call("recall_options");
  on("save", save);
  addEventListener("storage", ({ key, newValue }) => {
    if (key && PROFILE_KEYS.includes(key) && newValue) {
      synchronise(false);
      // Two tabs wrote at the same moment, and the other's text lacks something of ours.
      synchronise(read("write_profile").length > (localStorage.getItem(PROFILE_KEY) ?? "").length);
      update();
      emit("settings");
      emit("profile");
    }
  });
}
