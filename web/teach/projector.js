// What goes on the projector: a class's code, or its room's, with the link as a QR code.
import { Refusal, request } from "../course/api.js";
import { addressOf } from "../js/assets.js";
import { make } from "../js/dom.js";
import { button, openDialog, opener, row, written } from "./controls.js";
import { sharedAddress, signup } from "./server.js";
import { say } from "./words.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */

/** @param {string} link */
export const qrCode = (link) =>
  make("img", { class: "qr", alt: say("qr"), src: addressOf(`api/qr?link=${encodeURIComponent(link)}`) });

/** @param {string} key */
const warning = (key) => make("p", { class: "news" }, say(key));

export const onlyHere = () =>
  make("p", { class: "news" }, `${say("only_here")} `, make("code", { dir: "ltr" }, "--host 0.0.0.0"));

/** @param {Classroom} classroom @param {string} kind In the link. @param {string} code @param {(Node | false)[]} more */
async function project({ settings }, kind, code, ...more) {
  const { address, signIn, isLocal, fingerprint } = await sharedAddress();
  const link = `${kind === "join" ? signIn : address}#${kind}=${code}`;
  const trust = kind === "join" && !!fingerprint &&
    make("p", { class: "news trust" }, say("slips.trust"), " ", say("fingerprint"), " ", make("code", { dir: "ltr" }, fingerprint));
  const words = make(
    "div",
    { class: "rows" },
    make("p", {}, say(`${kind}.how`)),
    make("p", { class: "address", dir: "ltr" }, link),
    make("p", { class: "code", dir: "ltr", translate: "no" }, code),
  );
  const poster = make("div", { class: "poster" }, qrCode(link), words);
  const dialog = openDialog(written(settings.name), poster, trust, isLocal && onlyHere(), ...more);
  dialog.element.classList.add("projected");
  return dialog;
}

/** @param {Classroom} classroom */
export function projectInvitation(classroom) {
  const { code, is_joinable } = classroom.settings;
  return project(classroom, "join", code, !is_joinable && warning("join.stopped"), signup === "closed" && warning("join.closed"));
}

/** Students' pages offer the room as soon as it is open. @param {Classroom} classroom */
export async function openRoom(classroom) {
  const { rooms } = await request(addressOf("api/address"), undefined, (response) => response.json());
  if (!rooms) {
    throw new Refusal("rooms_off");
  }
  const code = classroom.settings.room ?? (await classroom.change("room")).room;
  const withdraw = () => classroom.change("room", { open: "no" }).then(() => dialog.close());
  const dialog = await project(classroom, "room", code, row(opener("room.enter", `room=${code}`), button("room.withdraw", withdraw)));
}
