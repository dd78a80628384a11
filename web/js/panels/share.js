// Sharing a game as a link or a file. A link holds the whole game, so no server is involved.
import { fill, make } from "../dom.js";
import { call, memory, read } from "../engine.js";
import { view } from "../game.js";
import { say, translate } from "../i18n.js";
import { attempt } from "../optional.js";
import { button } from "./controls.js";
import { saveFile } from "./files.js";
import { report } from "./sheet.js";

/** @param {string} kind */
const linkTo = (kind) => `${location.href.split(/[?#]/)[0]}#${read("write_link", kind)}`;

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  // A page without TLS has no navigator.clipboard, and a frame may be denied it.
  const copied =
    (await attempt(() => navigator.clipboard.writeText(field.value).then(() => true))) ||
    attempt(() => document.execCommand("copy"));
  report(translate(copied ? "share.copied" : "share.copy_yourself"), !copied);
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

function saveReplay() {
  const [address, length] = new Uint32Array(memory.buffer, call("write_file"), 2);
  saveFile(view.mode, "ouro", new Uint8Array(memory.buffer, address, length).slice());
}

/** @param {HTMLElement} body */
export function fillShare(body) {
  fill(
    body,
    make("p", { class: "muted" }, translate("share.about")),
    view.share.key && offer("result", translate("share.result"), `${say(view.share)} ${linkTo("seed")}`),
    offer("replay", translate("share.replay"), linkTo("replay")),
    view.actions.includes("race") && offer("ghost", translate("share.ghost"), linkTo("ghost")),
    offer("seed", translate("share.seed"), linkTo("seed")),
    make(
      "div",
      { class: "buttons" },
      button("save-replay", "download", translate("share.file"), saveReplay),
    ),
  );
}
