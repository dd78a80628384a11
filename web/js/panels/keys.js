// Rebinding the keys.
import { WAYS } from "../commands.js";
import { fill, make } from "../dom.js";
import { hasWords, translate } from "../i18n.js";
import { DEFAULT_KEYS, FIXED_KEYS, boundTo, keyCap, keyCaps, keys } from "../input/keyboard.js";
import { changeSetting } from "../storage/profile.js";
import { button, buttonRow, remark, row } from "./controls.js";
import { report } from "./sheet.js";

/** Keys that leave the choice, or that the browser needs. */
const RESERVED = /^(Tab|Control|Alt|Meta|OS|CapsLock|F\d|Unidentified|$)/;

/** @param {number} player */
const playerName = (player) => translate("keys.player", { player: player + 1 });

/** @param {string} name */
function labelOf(name) {
  const way = name.slice(0, -1);
  return WAYS.includes(way)
    ? translate("records.option", {
        label: playerName(Number(name.at(-1))),
        value: translate(`way.${way}`),
      })
    : translate([`keys.${name}`, `command.${name}`].find(hasWords) ?? `action.${name}`);
}

/**
 * A key does one thing, so what had it before gets the old key in exchange.
 * @param {string} name
 * @param {string} code
 */
function bind(name, code) {
  const other = boundTo(code);
  const bound = { ...keys, ...(other && { [other]: keys[name] }), [name]: code };
  const changed = Object.entries(bound).filter(([known, key]) => key !== DEFAULT_KEYS[known]);
  changeSetting("keys", String(new URLSearchParams(changed)));
  if (other && other !== name) {
    const values = { key: keyCap(code), action: labelOf(other), other: keyCap(keys[other]) };
    report(translate("keys.swapped", values));
  }
}

/** @param {string} name @param {string} label */
function keyRow(name, label) {
  const id = `key-${name}`;
  const cap = make(
    "button",
    { id, class: "cap", "aria-labelledby": `${id}-label ${id}` },
    keyCap(keys[name]),
  );
  const listen = (/** @type {boolean} */ listening) => {
    cap.classList.toggle("primary", listening);
    cap.textContent = listening ? "…" : keyCap(keys[name]);
    report(listening ? translate("keys.press") : "");
  };
  cap.addEventListener("click", () => listen(true));
  cap.addEventListener("blur", () => listen(false));
  cap.addEventListener("keydown", (event) => {
    if (cap.classList.contains("primary") && !RESERVED.test(event.code) && !event.repeat) {
      event.preventDefault();
      listen(false);
      if (event.key.length === 1 && !event.shiftKey) {
        keyCaps[event.code] = event.key.toUpperCase(); // not every browser tells its layout
      }
      if (!FIXED_KEYS[event.code]) {
        bind(name, event.code);
      }
    }
  });
  return row(id, label, cap);
}

/** @param {string} title @param {HTMLElement[]} rows */
const group = (title, rows) =>
  make(
    "div",
    { role: "group", "aria-label": title },
    make("h3", {}, title),
    make("div", { class: "bindings" }, ...rows),
  );

/** @param {HTMLElement} body */
export function fillKeys(body) {
  const steering = (/** @type {number} */ player) =>
    group(
      playerName(player),
      WAYS.map((way) => keyRow(way + player, translate(`way.${way}`))),
    );
  const commands = Object.keys(DEFAULT_KEYS).filter((name) => !WAYS.includes(name.slice(0, -1)));
  fill(
    body,
    remark("keys.about"),
    steering(0),
    steering(1),
    group(
      translate("keys.others"),
      commands.map((name) => keyRow(name, labelOf(name))),
    ),
    steering(2),
    steering(3),
    buttonRow(button("reset-keys", "restart", translate("keys.reset"), () => changeSetting("keys", ""))),
  );
}
