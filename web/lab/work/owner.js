// Who is at this computer, and the code that is kept for them. Guests share one place.
import { asRefusal, request } from "../../course/api.js";
import { isStored, keep, recall } from "../../course/kept.js";
import { addressOf } from "../../js/assets.js";
import { upgraded } from "./upgrade.js";

/** @typedef {import("../../course/api.js").Account} Account */

/** @type {{account: Account | null, instead: string | undefined} | undefined} What the server last said. */
let correction;

/** @returns {Account | null} */
export function owner() {
  const remembered = recall("account") ?? null;
  return correction && correction.instead === remembered?.id ? correction.account : remembered;
}

/** A session may have ended since the game's page last asked. @param {boolean} isNeeded By a link to a class. */
export async function confirmOwner(isNeeded) {
  if ((isNeeded || recall("account")) && !recall("leaving")) {
    const instead = recall("account")?.id;
    await request(addressOf("api/me")).then(({ account }) => (correction = { account, instead }), asRefusal);
  }
}

/** One owner's drafts and passed exercises. It stays theirs if someone else signs in. */
export class DraftStore {
  account = owner();
  #prefix = `lab:${this.account?.id ?? "guest"}:`;

  get isOwners() {
    return this.account?.id === owner()?.id;
  }

  /** @param {string} id @returns {string | undefined} */
  draft(id) {
    const text = recall(this.#prefix + id);
    return typeof text === "string" ? upgraded(text) : undefined;
  }

  /** Tells whether it will outlive the page. @param {string} id @param {string} text */
  keepDraft(id, text) {
    keep(this.#prefix + id, text);
    return isStored(this.#prefix + id);
  }

  /** @param {string} id */
  hasPassed = (id) => recall(`${this.#prefix}passed:${id}`) === true;

  /** @param {string} id */
  notePass = (id) => keep(`${this.#prefix}passed:${id}`, true);
}
