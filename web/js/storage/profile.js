// Keeps the profile, which is records and settings, in localStorage. src/play/records/save.h has the format.
import { ask, call, read } from "../engine.js";
import { emit, on, update } from "../game.js";
import { explain } from "../i18n.js";
import { warn, withdraw } from "../warnings.js";

export const PROFILE_KEY = "ouro.profile";

/** Why records are not being saved, if they are not. @type {{key: string, cause: string} | null} */
export let trouble = null;

/** Says so once, and not after every game. @param {string} key */
function report(key, cause = "") {
  if (trouble?.key !== key) {
    warn(key, { cause });
  }
  trouble = { key, cause };
}

/** Takes in what is stored first, and never writes over what it cannot read. */
function synchronise(write = true) {
  try {
    const refusal = ask("merge_profile", localStorage.getItem(PROFILE_KEY) ?? "");
    if (refusal) {
      report("storage.unreadable", explain(refusal));
    } else if (write) {
      localStorage.setItem(PROFILE_KEY, read("write_profile"));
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
    if (key === PROFILE_KEY && newValue) {
      synchronise(false);
      // Two tabs wrote at the same moment, and the other's text lacks something of ours.
      synchronise(read("write_profile").length > (localStorage.getItem(PROFILE_KEY) ?? "").length);
      update();
      emit("settings");
      emit("profile");
    }
  });
}
