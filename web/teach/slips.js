// Sign-in slips, to print and cut out.
import { asRefusal } from "../course/api.js";
import { addressOf } from "../js/assets.js";
import { byId, fill, make } from "../js/dom.js";
import { button, closeDialogs, hint, row, written } from "./controls.js";
import { onlyHere, qrCode } from "./projector.js";
import { sharedAddress } from "./server.js";
import { say } from "./words.js";

/** @typedef {{name: string, sign_in: string, password: string, student_id?: string}} Slip */

/** @param {Slip} slip @param {string} className @param {string} link @param {boolean} warns */
function drawSlip({ name, sign_in, password, student_id }, className, link, warns) {
  /** @param {string} key @param {Node} value */
  const line = (key, value) => [make("dt", {}, say(key)), make("dd", {}, value)];
  const facts = make(
    "dl",
    {},
    ...line("field.name", written(sign_in)),
    ...line("field.password", make("code", { dir: "ltr" }, password)),
    ...line("slips.address", make("bdi", { dir: "ltr" }, link)),
  );
  const about = [className, student_id].filter(Boolean).join(" · ");
  return make("li", {}, qrCode(link), make("h2", {}, written(name)), make("p", {}, written(about)), facts, warns && make("small", {}, say("slips.trust")));
}

export function closeSlips() {
  fill(byId("paper"));
  byId("paper").hidden = true;
  byId("screen").hidden = false;
}

/** @param {Slip[]} slips @param {string} className @param {string} path Where they sign in, below the site. */
export async function showSlips(slips, className, path = "#join") {
  // The passwords are made by now, and must be shown even if the server has just gone.
  const { signIn, isLocal, fingerprint } = await sharedAddress().catch((error) => asRefusal(error) && { signIn: addressOf(""), isLocal: true, fingerprint: "" });
  const printIt = button("slips.print", () => print(), "primary");
  const sorted = [...slips].sort((a, b) => a.name.localeCompare(b.name));
  closeDialogs();
  fill(
    byId("paper"),
    make("div", { class: "rows unprinted" }, make("h1", {}, say("slips.title")), hint(className ? "slips.kept" : "slips.once"), isLocal && onlyHere(), row(printIt, button("done", closeSlips))),
    make("ul", { class: "slips" }, ...sorted.map((slip) => drawSlip(slip, className, signIn + path, !!fingerprint))),
  );
  byId("paper").hidden = false;
  byId("screen").hidden = true;
  printIt.focus();
}
