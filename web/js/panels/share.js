// Sharing a game as a link or a file. A link holds the whole game, so no server is involved.
import { copyFrom } from "../clipboard.js";
import { byId, fill, make } from "../dom.js";
import { ask, call, engine, read } from "../engine.js";
import { speak } from "../feedback/speech.js";
import { view } from "../game.js";
import { say, translate } from "../i18n.js";
import { attempt } from "../optional.js";
import { showSign } from "../screen/hud.js";
import { save, setting } from "../storage/profile.js";
import { DAY_MS } from "../today.js";
import { button, buttonRow, remark } from "./controls.js";
import { dayResult } from "./day-result.js";
import { saveFile } from "./file-buttons.js";
import { linkTo, publicAddress, savePageFor } from "./links.js";
import { wholeName } from "./option-words.js";
import { openPanel, report } from "./sheet.js";

const SIGN_MS = 5000;

/** @param {string} kind */
const linkOf = (kind) => linkTo(read("write_link", kind));

/** @param {HTMLInputElement} field */
async function copy(field) {
  const copied = await copyFrom(field);
  report(translate(copied ? "share.copied" : "share.copy_yourself"), !copied);
}

/** What the engine thinks a friend would want: a line that names the game, and a link that spoils nothing. */
function message() {
  /** @type {{name: import("../types.js").GameName, kind: string}} */
  const { name, kind } = ask("to_share");
  if (view.daily && view.puzzle) {
    return { text: dayResult(Date.parse(view.level.slice("daily-".length)) / DAY_MS).text, url: linkOf(kind) };
  }
  const game = wholeName(name);
  const text = view.share.key ? translate("share.text", { game, result: say(view.share) }) : `Ouro · ${game}`;
  return { text, url: linkOf(kind) };
}

/** @param {string} text @param {string} url */
const joined = (text, url) => [text, url].join(text.includes("\n") ? "\n" : " ").trim();

/** Whether the system's share sheet took it, or was closed by the player. @param {ShareData} data */
const offerToSystem = (data) =>
  attempt(() => navigator.share(data).then(() => true, ({ name }) => name === "AbortError"));

/**
 * Gives a message to the system's share sheet, or else copies it.
 * @param {string} text
 * @param {string} url May be empty.
 * @param {boolean} copiesText Otherwise only the link is copied.
 */
export async function handOver(text, url, copiesText) {
  if (await offerToSystem({ title: translate("page.title"), text, ...(url && { url }) })) {
    return "shared";
  }
  const focus = /** @type {HTMLElement} */ (document.activeElement);
  const field = make("textarea", { class: "unseen", readonly: "" }, copiesText ? joined(text, url) : url);
  (document.querySelector("dialog[open]") ?? byId("dock")).append(field);
  const copied = await copyFrom(field);
  field.remove();
  focus.focus();
  return copied ? "copied" : "failed";
}

/** The one button: the system's share sheet, else a copied link, else the panel. */
export async function share() {
  if (!publicAddress()) {
    savePageFor("ouro", read("write_link", ask("to_share").kind));
    await openPanel("share");
    report(translate("share.page_saved"));
    return;
  }
  const { text, url } = message();
  const outcome = await handOver(text, url, view.daily);
  if (outcome === "copied") {
    const sign = setting("name") ? "share.link_copied" : "share.copied_unnamed";
    showSign(sign, true);
    speak(translate(sign));
    setTimeout(() => showSign(sign, false), SIGN_MS);
  } else if (outcome === "failed") {
    await openPanel("share");
  }
}

/** The links are brought up to date in place, so that typing is not disturbed. */
function nameField() {
  const attributes = { id: "sender", maxlength: 24, dir: "auto", autocomplete: "nickname" };
  const field = make("input", { ...attributes, value: setting("name") });
  field.addEventListener("input", () => {
    call("set_setting", `name=${field.value.trim()}`);
    save();
    for (const kind of publicAddress() ? kinds() : []) {
      /** @type {HTMLInputElement} */ (byId(`share-${kind}`)).value = textOf(kind);
    }
  });
  return make("div", { class: "offer" }, make("label", { for: field.id }, translate("share.name")), field);
}

/** Each kind of link that suits the game. */
const kinds = () => [
  ...(view.daily && publicAddress() ? ["result"] : []),
  "replay",
  ...(view.actions.includes("race") ? ["ghost"] : []),
  "seed",
];

/** @param {string} kind */
function textOf(kind) {
  const { text, url } = message();
  return kind === "result" ? joined(text.replaceAll("\n", "; "), url) : linkOf(kind);
}

/** A text with a button that copies it. @param {string} kind @param {string} label @param {string} text */
export function offer(kind, label, text) {
  const id = `share-${kind}`;
  const field = make("input", { id, readonly: "", dir: "auto", value: text });
  const copier = make("button", {
    id: `copy-${kind}`,
    "aria-describedby": `${id}-label`,
    onclick: () => copy(field),
  });
  copier.append(translate("share.copy"));
  return make(
    "div",
    { class: "offer" },
    make("label", { id: `${id}-label`, for: id }, label),
    field,
    copier,
  );
}

/** Stands in for a link where there is no address to link to. @param {string} kind @param {string} stem @param {() => string} fragment */
export const pageButton = (kind, stem, fragment) =>
  button(`page-${kind}`, "download", translate(`share.page.${kind}`), () => savePageFor(stem, fragment()));

function saveReplay() {
  const [address, length] = new Uint32Array(engine.memory.buffer, call("write_file"), 2);
  saveFile(view.mode, "ouro", engine.bytesAt(address, length).slice());
}

/** @param {HTMLElement} body */
export function fillShare(body) {
  fill(
    body,
    remark(publicAddress() ? "share.about" : "share.about_pages"),
    nameField(),
    ...(publicAddress()
      ? kinds().map((kind) => offer(kind, translate(`share.${kind}`), textOf(kind)))
      : [buttonRow(...kinds().map((kind) => pageButton(kind, "ouro", () => read("write_link", kind))))]),
    buttonRow(button("save-replay", "download", translate("share.file"), saveReplay)),
  );
}
