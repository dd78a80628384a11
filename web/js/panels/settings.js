// Language, theme and feel, and taking the player's data out and in.
import { command } from "../commands.js";
import { fill, make } from "../dom.js";
import { ask, call, read } from "../engine.js";
import { emit, update } from "../game.js";
import { replaceAddress } from "../history.js";
import { LANGUAGES, language, setLanguage, translate } from "../i18n.js";
import { languageChoices } from "../language-select.js";
import { askForMotion } from "../input/shake.js";
import { attempt } from "../optional.js";
import { DAMAGED_KEY } from "../storage/keys.js";
import { changeSetting, save, setting, trouble } from "../storage/profile.js";
import { button, buttonRow, choiceRow, remark, switchRow } from "./controls.js";
import { fileButton, saveFile } from "./file-buttons.js";
import { publicAddress } from "./links.js";
import { themeRow } from "./look.js";
import { rowOfOption } from "./options.js";
import { panelButton, refresh, report } from "./sheet.js";

/** @param {string} code */
async function chooseLanguage(code) {
  try {
    await setLanguage(code);
  } catch {
    refresh();
    report(translate("page.not_loaded"), true);
    return;
  }
  const address = new URL(location.href);
  address.searchParams.delete("lang"); // or it would win at the next reload
  replaceAddress(address);
  changeSetting("language", code);
}

/** On unless switched off. @param {string} name */
export function feelRow(name) {
  return switchRow(name, translate(`settings.${name}`), setting(name) !== "off", async (value) => {
    if (name === "shake" && value === "on" && !(await askForMotion())) {
      report(translate("settings.no_motion"), true);
    } else {
      changeSetting(name, value);
    }
  });
}

/** Only where css/screens.css shows a cross. */
export const crossRow = () => matchMedia("(any-pointer: coarse), (max-width: 767px)").matches && feelRow("cross");

/** @param {Record<string, number>} counts */
function reportImport(counts) {
  const figures = Object.entries(counts)
    .filter(([name, count]) => count > 0 || name === "added")
    .map(([name, count]) => translate(`import.${name}`, { count }));
  const outcome = translate(trouble ? "settings.imported_unsaved" : "settings.imported");
  report([outcome, ...figures].join(" "), Boolean(trouble));
}

/** @param {Uint8Array} text */
export function importProfile(text) {
  const refusal = ask("import_profile", text);
  if (!refusal) {
    const counts = ask("import_report");
    call("recall_options");
    save();
    update();
    emit("settings");
    const known = LANGUAGES.includes(setting("language")) ? setting("language") : language;
    setLanguage(known)
      .catch(() => {})
      .then(() => reportImport(counts));
  }
  return refusal;
}

/** The one way that unreadable data is ever removed: by the player, who gets a copy of it. @param {string} item */
function takeOut(item) {
  saveFile("ouro-unreadable", "txt", localStorage.getItem(item) ?? "");
  localStorage.removeItem(item);
  save();
  refresh();
}

/** @param {HTMLElement} body */
export function fillSettings(body) {
  const handheld = matchMedia("(any-pointer: coarse)").matches;
  fill(
    body,
    choiceRow(
      "language",
      translate("settings.language"),
      languageChoices(),
      language,
      chooseLanguage,
    ),
    themeRow(),
    feelRow("sound"),
    handheld && "vibrate" in navigator && feelRow("vibration"),
    handheld &&
      (isSecureContext
        ? feelRow("shake")
        : remark("settings.shake_needs_tls")),
    crossRow(),
    feelRow("turn"),
    rowOfOption("controls"),
    buttonRow(panelButton("look"), panelButton("keys")),
    make("h3", {}, translate("settings.data")),
    make(
      "p",
      { class: trouble ? "failed" : "muted" },
      trouble ? translate(trouble.key, trouble) : translate("settings.data_about"),
    ),
    buttonRow(
      button("export", "download", translate("settings.export"), () =>
        saveFile("ouro", "txt", read("write_profile")),
      ),
      fileButton("import", translate("settings.import"), importProfile),
      !!publicAddress() && button("to-transfer", "share", translate("panel.transfer"), () => command("transfer")),
      trouble?.key === "storage.unreadable" &&
        button("afresh", "restart", translate("settings.afresh"), () => takeOut(trouble?.item ?? "")),
      !!attempt(() => localStorage.getItem(DAMAGED_KEY)) &&
        button("damaged", "download", translate("settings.damaged"), () => takeOut(DAMAGED_KEY)),
    ),
  );
}
