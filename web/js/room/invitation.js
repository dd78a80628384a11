// How others get in: the code, the link and its QR code.
import { addressOf } from "../assets.js";
import { copyFrom } from "../clipboard.js";
import { make } from "../dom.js";
import { translate } from "../i18n.js";
import { cleanCode, isOnlyHere, ownAddress } from "./link.js";

/** @param {HTMLInputElement} field @param {HTMLElement} outcome */
async function copy(field, outcome) {
  outcome.textContent = translate((await copyFrom(field)) ? "share.copied" : "share.copy_yourself");
}

/** For someone who was read a code. */
export function otherRoomForm() {
  const field = make("input", { id: "room-other", dir: "ltr", autocomplete: "off", autocapitalize: "characters" });
  field.addEventListener("input", () => field.setCustomValidity(""));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const code = cleanCode(field.value.replace(/^.*[#&]room=|&.*$/g, ""));
    field.setCustomValidity(code ? "" : translate("room.end.bad_code"));
    if (field.reportValidity()) {
      location.assign(ownAddress(code));
    }
  };
  return make(
    "form",
    { class: "field", onsubmit },
    make("label", { for: field.id }, translate("room.other")),
    field,
    make("button", { id: "room-join" }, translate("room.join")),
  );
}

/** @param {string} code @param {string | null} address Where the server says that others reach it. */
export function invitation(code, address) {
  const site = isOnlyHere() && address ? address : addressOf("");
  const link = `${site}#room=${code}`;
  const field = make("input", { id: "room-link", readonly: "", dir: "ltr", value: link });
  const outcome = make("p", { class: "muted", role: "status" });
  const onlyHere = isOnlyHere() && !address;
  return [
    make("img", { src: addressOf(`api/qr?${new URLSearchParams({ link })}`), alt: translate("room.qr") }),
    make(
      "div",
      {},
      make("p", { class: "muted" }, translate("room.code")),
      make("p", { id: "room-code", dir: "ltr", translate: "no" }, code),
      make("p", { class: "muted" }, translate("room.invite")),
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
