// Carries a guest's records from the plain address to the secure one.
//
// A browser keeps each address's storage apart. So one page opens the other in a window, and the
// records pass between the two windows without crossing the network. The plain page keeps its copy.
import { attempt } from "../js/optional.js";
import { PROFILE_KEYS } from "../js/storage/keys.js";
import { mergeProfile, player } from "../js/storage/profile.js";
import { advise } from "../js/warnings.js";

const WANTED = "ouro: send records";
const FETCH_HASH = "#send-records";
// Of what course/kept.js stores: the lab's drafts, and games still to be handed in, named by their seeds.
const CARRIED = /^ouro\.course\.v1:[^:]*:(lab:|\d)/;

/** @param {Window} target @param {string} address The only one that may receive them. */
function send(target, address) {
  const items = Object.entries(attempt(() => ({ ...localStorage })) ?? {});
  const records = items.filter(([key]) => PROFILE_KEYS.includes(key) || CARRIED.test(key));
  if (records.length > 0) {
    target.postMessage({ records }, new URL(address).origin);
  }
}

/** Adds to what is here, and replaces none of it. @param {[string, string][]} records */
function takeIn(records) {
  for (const [key, text] of records) {
    if (PROFILE_KEYS.includes(key)) {
      mergeProfile(text);
    } else if (CARRIED.test(key)) {
      attempt(() => localStorage.getItem(key) ?? localStorage.setItem(key, text));
    }
  }
  advise("course.secure.carried");
}

/** For a secure page that was opened by its own address. @param {string} guestAddress */
export const fetchRecords = (guestAddress) => void open(guestAddress + FETCH_HASH);

/** @param {import("./student.js").Student} student */
export function startCarrying(student) {
  const isOwnPlainPage = (/** @type {string} */ origin) =>
    location.protocol === "https:" && origin.replace(/:\d+$/, "") === `http://${location.hostname}`;
  addEventListener("message", ({ data, origin, source }) => {
    if (data === WANTED && student.secure?.address) {
      send(/** @type {Window} */ (source), student.secure.address);
    } else if (Array.isArray(data?.records) && isOwnPlainPage(origin)) {
      takeIn(data.records);
      student.sync();
    }
  });
  if (location.hash === FETCH_HASH && opener && student.secure?.address) {
    send(opener, student.secure.address);
    close();
  } else if (location.protocol === "https:" && !player) {
    // An account that keeps its records takes in a guest's only when it asks for them.
    opener?.postMessage(WANTED, "*");
  }
}
