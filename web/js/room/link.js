// A room's code, and the link that holds it.

const LONGEST_CODE = 32;
const DIGITS_A_GROUP = 4;
const GROUPS = 3;

/** Digits can be read out and typed in every language, and spell nothing rude. */
export function makeUpCode() {
  const numbers = crypto.getRandomValues(new Uint32Array(GROUPS));
  const group = (/** @type {number} */ number) =>
    String(number % 10 ** DIGITS_A_GROUP).padStart(DIGITS_A_GROUP, "0");
  return Array.from(numbers, group).join("-");
}

/**
 * A code as it is shown, or "" for one that cannot be. It may have been typed with Arabic or wide
 * digits, or have a sentence's full stop after it.
 * @param {string} typed
 */
export function cleanCode(typed) {
  const code = typed
    .normalize("NFKC")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\p{Cf}|^\s+|[\s.,;:!)\]'*]+$/gu, "")
    .replace(/[\s_\p{Pd}]+/gu, "-")
    .toUpperCase()
    .replace(/^(\d{4})(\d{4})(\d{4})$/, "$1-$2-$3");
  const { length } = keyOf(code);
  return /^[A-Z\d-]+$/.test(code) && length > 0 && length <= LONGEST_CODE ? code : "";
}

/** The one spelling that goes to the server, so that a proxy can hash it. @param {string} code */
export const keyOf = (code) => code.replaceAll("-", "");

/** The address's code, and its options from either side of the "#". */
export function readAddress() {
  const link = `${location.search.slice(1)}&${location.hash.slice(1)}`.replace(/[.,;:!)\]'*]+$/, "");
  const query = new URLSearchParams(link);
  const code = cleanCode(query.get("room") ?? "");
  query.delete("room");
  if (query.get("mode") === "race") {
    query.set("mode", "classic"); // which the lobby calls a race
  }
  const pairs = [...query].filter((pair) => /^[\w,+ -]{1,200}$/.test(pair.join("")));
  return { code, options: pairs.map((pair) => pair.join("=")).join("&").slice(0, 900) };
}

/** This page's address with nothing but its language, and a room if one is given. */
export function ownAddress(code = "") {
  const lang = new URLSearchParams(location.search).get("lang");
  const query = lang ? `?${new URLSearchParams({ lang })}` : "";
  return `${location.pathname}${query}${code && `#room=${code}`}`;
}

/** Others cannot use such an address. */
export const isOnlyHere = () => /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
