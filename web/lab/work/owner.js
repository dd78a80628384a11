// Who is at this computer, and the code that is kept for them. Guests share one place.
import { asRefusal, request } from "../../course/api.js";
import { isStored, keep, keptNames, recall } from "../../course/kept.js";
import { addressOf } from "../../js/assets.js";
import { once } from "../../js/once.js";
import { DraftSync } from "./sync.js";
import { upgraded } from "./upgrade.js";

/** @typedef {import("../../course/api.js").Account} Account */

/** @type {{account: Account | null, instead: string | undefined} | undefined} What the server last said. */
let correction;

const PATIENCE_MS = 1500;

/** The lab waits only a moment for the server, and then opens with what it has. @template T @param {Promise<T> | undefined} answer @returns {Promise<T | undefined>} */
export const orSoon = (answer) => Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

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

/** A guest's code is nowhere else, and a browser may clear a site's storage unless it is asked not to. */
const askToPersist = once(async () => navigator.storage?.persist?.());

/** One owner's drafts and passed exercises. It stays theirs if someone else signs in. */
export class DraftStore {
  account = owner();
  #prefix = `lab:${this.account?.id ?? "guest"}:`;

  /** @param {() => void} onChange Called when the server has taken or given something. */
  constructor(onChange) {
    this.sync = this.account && new DraftSync(this.account.id, this.#prefix, onChange);
    /** Settles once the account's drafts are here, or cannot be had. */
    this.ready = this.sync?.exchange();
  }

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
    if (this.sync) {
      this.sync.sendSoon();
    } else {
      askToPersist().catch(() => {});
    }
    return isStored(this.#prefix + id);
  }

  /** The ids of a draft's other versions, which were set aside when two computers differed. @param {string} id */
  versionsOf = (id) =>
    keptNames()
      .filter((key) => key.startsWith(`${this.#prefix}${id}~`) && recall(key))
      .map((key) => key.slice(this.#prefix.length))
      .sort();

  /** @param {string} id */
  hasPassed = (id) => Boolean(recall(`${this.#prefix}passed:${id}`));

  /** @param {string} id */
  notePass = (id) => this.keepDraft(`passed:${id}`, "true");
}
