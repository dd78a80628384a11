// The screen between matches, and the one that says why there is no room to be in.
// It is a dialog, so that the game's keys rest and a gamepad can move through it.
import { command } from "../commands.js";
import { accountName } from "../account-name.js";
import { byId, fill, icon, make, roundButton } from "../dom.js";
import { hasWords, translate } from "../i18n.js";
import { ICONS } from "../icons.js";
import { switchRow } from "../panels/controls.js";
import { changeSetting, setting } from "../storage/profile.js";
import { choices } from "./choices.js";
import { hostCommand, invitation, otherRoomForm } from "./invitation.js";
import { myself, verdict } from "./people.js";
import { roster } from "./roster.js";
import { renew } from "./section.js";

/** @typedef {import("./types.js").Lobby} Lobby */
/**
 * @typedef {object} Actions
 * @property {(message: string) => void} send
 * @property {() => void} leave
 * @property {() => void} retry
 * @property {() => void} watch
 */

const LONGEST_NAME = 20;
const DOUBLE_TAP_MS = 500;
const FINGER_PIXELS = 40;
/** Trying again would only get the same answer. */
const FINAL = ["no_server", "rooms_off", "removed", "bad_code"];

const [header, footer] = [make("header"), make("footer")];
const [invite, me, people, game, other] = ["invite", "me", "people", "game", "other"].map((name) =>
  make("section", { class: name }),
);
const columns = [make("div", {}, invite, me, people), make("div", {}, game, other)];
const body = make("div", { class: "body" }, ...columns);
const message = make("div", { class: "message" });
const dialog = make("dialog", { id: "lobby", tabindex: -1, "aria-labelledby": "room-title" }, header, body, message, footer);

/** @type {Actions} */
let actions;

/** Never "Back to the game": an Enter that is meant as "ready" may come early. */
function focusFirstChoice() {
  const choice = (message.hidden ? footer : message).querySelector("button.primary") ?? dialog;
  /** @type {HTMLElement} */ (choice).focus({ preventScroll: true });
}

/** Enter means ready, wherever it has no work of its own. @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isMine = dialog.open && !body.hidden && !document.querySelector("dialog[open]:not(#lobby)");
  if (!isMine || event.isComposing) {
    return;
  }
  if (event.key === "Escape") {
    actions.send("ready off");
  } else if (event.key === "Enter" && !event.repeat && !target.closest("button, a, form")) {
    event.preventDefault();
    focusFirstChoice(); // which also commits a name that was being typed
    if (target.id !== "room-name") {
      actions.send("ready on");
    }
  }
}

/** @type {MouseEvent | undefined} */
let readyTap;

/** Ready and Rematch put other buttons in their place, which the second tap of two must not press. @param {MouseEvent} tap */
function ignoreSecondTap(tap) {
  const apart = readyTap ? Math.hypot(tap.clientX - readyTap.clientX, tap.clientY - readyTap.clientY) : Infinity;
  if (readyTap && tap.timeStamp - readyTap.timeStamp < DOUBLE_TAP_MS && apart < FINGER_PIXELS) {
    tap.stopPropagation();
    tap.preventDefault();
  } else if (tap.detail > 0 && /** @type {Element} */ (tap.target).closest("#room-ready, #room-rematch")) {
    readyTap = tap;
  }
}

/** @param {Actions} given */
export function startLobby(given) {
  actions = given;
  document.body.append(dialog);
  addEventListener("keydown", onKey);
  addEventListener("click", ignoreSecondTap, { capture: true });
  // Or the next Enter would press the clicked button again.
  dialog.addEventListener("click", ({ target, detail }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (detail > 0 && button?.matches("#room-settings, .body button:not(#room-copy, #room-join)")) {
      focusFirstChoice();
    }
  });
  // A gamepad's B closes any dialog. Here it takes back "ready".
  dialog.addEventListener("close", () => {
    if (!dialog.hidden && !dialog.open) {
      actions.send("ready off");
      dialog.show();
      focusFirstChoice();
    }
  });
}

export function hideLobby() {
  dialog.hidden = true;
  dialog.close();
}

export const LEAVE_ICON = "M10 4H5v16h5m5-12 4 4-4 4m4-4H9";

/** @param {boolean} inRoom @param {() => void} build */
function present(inRoom, build) {
  const appears = !dialog.open || body.hidden === inRoom;
  dialog.hidden = false;
  body.hidden = footer.hidden = !inRoom;
  message.hidden = inRoom;
  renew(header, [], () => [
    make("h2", { id: "room-title" }, translate("menu.room")),
    roundButton(ICONS.settings, translate("panel.settings"), { id: "room-settings", onclick: () => command("settings") }),
    roundButton(LEAVE_ICON, translate("room.leave"), { id: "room-leave", onclick: actions.leave }),
  ]);
  build();
  if (!dialog.open) {
    dialog.setAttribute("open", ""); // show() would take the focus from a panel that is above it
  }
  if (appears || document.activeElement?.matches("body, #lobby")) {
    focusFirstChoice();
  }
}

/** @param {import("./types.js").Member} member */
function nameField({ name }) {
  const attributes = { id: "room-name", maxlength: LONGEST_NAME, dir: "auto", autocomplete: "nickname" };
  const field = make("input", { ...attributes, value: name, enterkeyhint: "done" });
  field.addEventListener("focus", () => field.select());
  field.addEventListener("input", () => actions.send(`name ${plainName(field.value)}`));
  field.addEventListener("change", () => {
    typedName = plainName(field.value);
    changeSetting("name", typedName);
  });
  return make("div", { class: "field" }, make("label", { for: field.id }, translate("room.name")), field);
}

/** Half of a pair of surrogates, or a tab, is no text that the server takes. @param {string} typed */
const plainName = (typed) => typed.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();

let typedName = "";

/** On a shared computer, the name that was kept may be a classmate's. */
export const knownName = () => typedName || accountName || plainName(setting("name"));

/** What the next match is waiting for. @param {Lobby} lobby */
function waitingFor(lobby) {
  const next = lobby.members.filter((member) => member.next !== null);
  const { watching, ready, next: seat } = myself(lobby);
  if (next.length < 2) {
    return translate("room.need_two");
  }
  if (next.every((member) => member.level)) {
    return translate("room.need_person");
  }
  const unready = next.filter((member) => !member.ready && !member.level);
  if (seat === null && !watching) {
    return translate("room.your_turn_later");
  }
  return ready || watching ? translate("room.waiting", { unready: unready.length }) : translate("room.press_ready");
}

/** @param {Lobby} lobby @param {string} code @param {string | null} address @param {string} problem A catalogue key, or "". */
export function showLobby(lobby, code, address, problem) {
  const { send } = actions;
  const { you, host, members, matches, options, locked, comparing, trouble, restored } = lobby;
  const mine = myself(lobby);
  present(true, () => {
    renew(invite, [code, address, locked], () => invitation(code, address, locked));
    renew(other, [code], otherRoomForm);
    // A name that is being typed is ahead of the server's.
    if (document.activeElement?.id !== "room-name") {
      renew(me, [code, you, mine.name, mine.watching], () => [
        nameField(mine),
        switchRow("room-watch", translate("room.watch"), mine.watching, (value) => send(`watch ${value}`)),
      ]);
    }
    renew(people, [you, host, members, matches], () => roster(lobby, actions));
    renew(game, [you === host, options, locked, comparing, trouble], () => choices(lobby, send));
    renew(footer, [], () => [
      make("p", { id: "room-waiting", role: "status" }),
      make("button", { id: "room-ready", class: "primary", onclick: () => send("ready on") }),
      make("button", { id: "room-unready", onclick: () => send("ready off") }, translate("room.unready")),
    ]);
    const news = restored ? translate("room.restored") : matches > 0 && verdict(lobby);
    const status = problem ? [translate(problem)] : [news, waitingFor(lobby)];
    renew(byId("room-waiting"), status, () => status.map((line) => !!line && make("span", {}, line)));
    fill(byId("room-ready"), mine.ready && icon("m5 12 5 5 9-10"), translate(matches > 0 ? "room.rematch" : "room.ready"));
    byId("room-ready").setAttribute("aria-pressed", String(mine.ready));
    byId("room-unready").hidden = !mine.ready;
  });
}

/** @param {string} reason Why the room has closed, or "" while it is being joined. */
export function showClosed(reason) {
  const key = reason ? `room.end.${reason}` : "room.joining";
  const words = hasWords(key) ? translate(key) : translate("page.bad_link", { cause: translate(`error.${reason}`) });
  const retries = reason && hasWords(key) && !FINAL.includes(reason);
  const retry = reason === "outdated" ? () => location.reload() : actions.retry;
  present(false, () =>
    renew(message, [reason], () => [
      make("p", { role: "alert" }, words),
      reason === "no_server" && hostCommand(),
      !!retries && make("button", { id: "room-retry", class: "primary", onclick: retry }, translate("room.retry")),
      make("button", { id: "room-alone", onclick: actions.leave }, translate("room.alone")),
    ]),
  );
}
