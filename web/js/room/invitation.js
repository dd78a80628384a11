// How others get in: the code, the link and its QR code.
import { addressOf } from "../assets.js";
import { copyFrom } from "../clipboard.js";
import { make } from "../dom.js";
import { translate } from "../i18n.js";
import { cleanCode, isOnlyHere, ownAddress } from "./link.js";
import { findRoom, serverAddress } from "./server.js";

/** @param {HTMLInputElement} field @param {HTMLElement} outcome */
async function copy(field, outcome) {
  outcome.textContent = translate((await copyFrom(field)) ? "share.copied" : "share.copy_yourself");
}

/** For someone who was read a code. One that names no room leaves them where they are. */
export function otherRoomForm() {
  const field = make("input", { id: "room-other", dir: "ltr", autocomplete: "off", autocapitalize: "characters" });
  const problem = make("p", { class: "alert", role: "alert" });
  field.addEventListener("input", () => problem.replaceChildren());
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const code = cleanCode(field.value.replace(/^.*[#&]room=|&.*$/g, ""));
    const answer = code ? await findRoom(code) : "bad_code";
    if (answer !== "found") {
      problem.textContent = translate(`room.end.${answer}`);
      problem.scrollIntoView({ block: "nearest" });
    } else if (field.isConnected) {
      location.assign(ownAddress(code));
    }
  };
  const label = make("label", { for: field.id }, translate("room.other"));
  return [make("form", { class: "field", onsubmit }, label, field, make("button", { id: "room-join" }, translate("room.join"))), problem];
}

/** @param {string} code @param {string | null} address Where the server says that others reach it. @param {boolean} locked */
export function invitation(code, address, locked) {
  const site = address ?? addressOf("");
  const link = `${site}#room=${code}`;
  const field = make("input", { id: "room-link", readonly: "", dir: "ltr", value: link });
  const outcome = make("p", { class: "muted", role: "status" });
  const onlyHere = isOnlyHere() && !address;
  return [
    make("img", { src: serverAddress(`qr?${new URLSearchParams({ link })}`), alt: translate("room.qr") }),
    make(
      "div",
      {},
      make("p", { class: "muted" }, translate("room.code")),
      make("p", { id: "room-code", dir: "ltr", translate: "no" }, code),
      make("p", { id: "room-invite", class: locked ? "alert" : "muted" }, translate(locked ? "room.locked" : "room.invite")),
    ),
    make(
      "div",
      { class: "field" },
      make("label", { for: field.id, class: "unseen" }, translate("room.link")),
      field,
      make("button", { id: "room-copy", onclick: () => copy(field, outcome) }, translate("share.copy")),
    ),
    outcome,
    onlyHere && make("p", { class: "muted" }, translate("room.only_here"), " ", hostCommand()),
  ];
}

export const hostCommand = () => make("code", { dir: "ltr", translate: "no" }, "ouro serve --host 0.0.0.0");
