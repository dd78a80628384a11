// Keeps one account's drafts alike in this browser and on the class server.
//
// The browser's copy is always written first. Beside it is a note of the text and the revision that
// the server last had, so a draft that differs from its note is still to be sent, however long ago
// it was typed. src/server/store/drafts.h says what happens when two computers have both changed one.
import { asRefusal, request } from "../../course/api.js";
import { keep, keptNames, recall } from "../../course/kept.js";
import { addressOf } from "../../js/assets.js";

const SEND_MS = 1000;
const RETRY_MS = 15_000;
/** These are about one draft, so the others can still go. */
const OWN_FAULTS = ["bad_field", "bad_json", "too_large", "account_full"];

function browserName() {
  if (!recall("browser")) {
    keep("browser", crypto.getRandomValues(new BigUint64Array(1))[0].toString());
  }
  return recall("browser");
}

export class DraftSync {
  /** Whether the server failed to take something the last time. */
  hasFailed = false;
  #account;
  #prefix;
  #onChange;
  #queue = Promise.resolve();
  #timer = 0;

  /** @param {string} account Its id. @param {string} prefix Of its drafts' names in this browser. @param {() => void} onChange */
  constructor(account, prefix, onChange) {
    this.#account = account;
    this.#prefix = prefix;
    this.#onChange = onChange;
  }

  /** A tick is kept as `true`. @param {string} name @returns {string | undefined} */
  #text = (name) => recall(this.#prefix + name)?.toString();

  /** @param {string} name @returns {{revision: number, text?: string}} */
  #note = (name) => recall(`sent:${this.#prefix}${name}`) ?? { revision: 0 };

  /** @param {string} name @param {number} revision @param {string} [text] */
  #keepNote = (name, revision, text) => keep(`sent:${this.#prefix}${name}`, { revision, text });

  /** @param {string} route @param {Record<string, string>} [fields] */
  #ask = (route, fields) => request(addressOf(`api/${route}`), { ...fields, account: this.#account });

  #names = () => keptNames().filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));

  /** @param {string} name */
  isUnsent = (name) => this.#text(name) !== undefined && this.#text(name) !== this.#note(name).text;

  /** Typing goes on meanwhile, and is sent with it. */
  sendSoon(delayMs = SEND_MS) {
    this.#timer ||= setTimeout(() => this.send(), delayMs);
  }

  send = () => this.#inTurn(() => this.#send());

  /** Takes what other computers have saved, and sends what this one has. */
  exchange = () => this.#inTurn(() => this.#fetch().then(() => this.#send()));

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = this.#queue
      .then(work)
      .catch((error) => {
        this.hasFailed = true;
        if (!["signed_out", "other_account"].includes(asRefusal(error).code)) {
          this.sendSoon(RETRY_MS);
        }
      })
      .then(this.#onChange);
    return this.#queue;
  }

  async #fetch() {
    /** @type {{name: string, revision: number, text: string}[]} */
    const drafts = (await this.#ask("drafts")).drafts;
    for (const name of this.#names()) {
      const revision = drafts.find((each) => each.name === name)?.revision ?? 0;
      if (revision < this.#note(name).revision) {
        this.#keepNote(name, revision); // the server was restored from a backup, and needs it again
      }
    }
    for (const { name, revision, text } of drafts) {
      if (!this.isUnsent(name) || text === this.#text(name)) {
        keep(this.#prefix + name, text);
        this.#keepNote(name, revision, text);
      }
    }
    this.#onChange(); // at once, or the next key would save the editor's older text
  }

  async #send() {
    let [hasFailed, hasCopies] = [false, false];
    // What came in a link is somebody else's.
    for (const name of this.#names().filter((each) => !each.startsWith("link:") && this.isUnsent(each))) {
      const text = this.#text(name) ?? "";
      try {
        const fields = { name, text, revision: `${this.#note(name).revision}`, browser: browserName() };
        const { revision, has_copy } = await this.#ask("save-draft", fields);
        hasCopies ||= has_copy;
        // Another tab may have sent a later one meanwhile.
        if (revision > this.#note(name).revision) {
          this.#keepNote(name, revision, text);
        }
      } catch (error) {
        if (!OWN_FAULTS.includes(asRefusal(error).code)) {
          throw error;
        }
        hasFailed = true;
      }
    }
    this.hasFailed = hasFailed;
    if (hasCopies) {
      await this.#fetch();
    }
  }
}
