// Keeps a player's records with their account, once they have asked for that.
//
// Such an account has a profile of its own in this browser, so nobody else here sees it or adds to it.
// The server holds one text with a version, and takes a new text only from a device that has merged
// that version. So of two devices that send at once, one is turned back, merges, and sends again.
// What is kept, by name:
//   keeper      the account that is signed in, if the server keeps its records
//   held:ID     the checksum of what the server last had for that account
import { addressOf } from "../js/assets.js";
import { read } from "../js/engine.js";
import { attempt } from "../js/optional.js";
import { PROFILE_KEY, keysOf } from "../js/storage/keys.js";
import { changePlayer, mergeProfile, player } from "../js/storage/profile.js";
import { Refusal, request } from "./api.js";
import { forget, keep, recall } from "./kept.js";

/** @typedef {import("./api.js").Account} Account */

/** The server's version that this page has merged, and that text's checksum. */
let merged = { version: "", sum: 0 };
/** What one who signed out had yet to send. @type {{id: string, version: string, text: string} | undefined} */
let parting;

/** Settings belong to a device, and stay on it. @param {string} profile */
const recordsIn = (profile) => profile.replace(/^set .*\n/gm, "");

/** The same for lines in any order, since two devices may order equal records differently. @param {string} text */
function checksum(text) {
  const hash = (/** @type {string} */ line) => [...line].reduce((sum, letter) => (sum * 257 + letter.charCodeAt(0)) % 1e9, 0);
  return text.split("\n").reduce((sum, line) => sum + hash(line), 0);
}

/** @param {string} id */
const storedFor = (id) => attempt(() => localStorage.getItem(keysOf(id)[0])) ?? "";

/** @param {string} id @param {string} route */
const post = (id, route, fields = {}) => request(addressOf(`api/${route}`), { ...fields, account: id });

/** Removes an account's profile from this browser. @param {string} id */
export function eraseHere(id) {
  attempt(() => localStorage.removeItem(keysOf(id)[0]));
  forget(`held:${id}`);
}

/** Whether the server has all of the account's profile in this browser, which is then removed. @param {string} id */
function eraseIfHeld(id) {
  const isHeld = recall(`held:${id}`) === checksum(recordsIn(storedFor(id)));
  if (isHeld) {
    eraseHere(id);
  }
  return isHeld;
}

/** @param {Account | null | undefined} account */
export const isKeeping = (account) => !!account && recall("keeper") === account.id;

/** @param {Account | null} account @param {string} [version] Of the records that the server keeps, if it keeps any. */
export function noteKeeping(account, version) {
  keep("keeper", version ? account?.id : null);
  if (account && !version) {
    forget(`held:${account.id}`); // the profile here may now be the only one
  }
}

/** Gives the game the right profile. One with something unsent stays, unseen, until its owner is back. @param {Account | null} account */
export function followAccount(account) {
  const [previous, next] = [player, account && (isKeeping(account) || storedFor(account.id)) ? account.id : ""];
  if (next !== previous) {
    const text = recordsIn(changePlayer(next));
    if (previous && !eraseIfHeld(previous)) {
      parting = { id: previous, version: merged.version, text };
    }
    merged = { version: "", sum: 0 };
  }
}

/** Uses what is left of the session of one who has signed out. @param {Account} account */
export async function sendParting({ id }) {
  const { version, text } = parting?.id === id ? parting : { version: "", text: "" };
  if (version && (await post(id, "keep-records", { version, text })).is_stored) {
    keep(`held:${id}`, checksum(text));
    eraseIfHeld(id);
  }
  parting = undefined;
}

/** Brings this browser and the server to the same records. @param {Account} account @param {string} [version] The server's. */
export async function exchangeRecords({ id }, version) {
  while (version && player === id) {
    if (version !== merged.version) {
      const reply = await post(id, "records");
      if (!reply.version || player !== id) {
        return;
      }
      if (mergeProfile(reply.text)) {
        throw new Refusal("newer_records"); // which must not be written over
      }
      merged = { version: reply.version, sum: checksum(reply.text) };
    }
    const text = recordsIn(read("write_profile"));
    const sum = checksum(text);
    const reply = sum === merged.sum ? null : await post(id, "keep-records", { version: merged.version, text });
    if (!reply || reply.is_stored) {
      merged = { version: player === id ? (reply ?? merged).version : "", sum };
      keep(`held:${id}`, sum);
      if (reply && parting?.id === id) {
        parting.version = reply.version; // they signed out while this was on its way
      }
      return;
    }
    version = reply.version;
  }
}

/** Whether guests have played in this browser, or drawn a level. */
export const hasGuestRecords = () => /^(run|level) /m.test(attempt(() => localStorage.getItem(PROFILE_KEY)) ?? "");

/** For a player who says that they are theirs. The guests' profile stays as it is. */
export const addGuestRecords = () => mergeProfile(recordsIn(localStorage.getItem(PROFILE_KEY) ?? ""));
