// Keeps this browser and the server in step: who is signed in, their seeds, their work, and
// their games to send.
//
// Who is signed in is kept in the browser too, so that every tab agrees at once, and so that the
// name shows and signing out works while the server is down. What is kept, by name:
//   account  the student at this computer, or null for a guest
//   leaving  one who has signed out here, until the server has heard of it
//   lapsed   one whose session ended without their asking, until someone signs in
//   earned   the owner and seed of the game that took the reward
//   course   who may sign up, whether a class can be joined, the reward, and the other address
import { addressOf } from "../js/assets.js";
import { Refusal, asRefusal, request } from "./api.js";
import { currentGame, currentReplay, offerSeed, setAccount } from "./game.js";
import { forget, keep, recall } from "./kept.js";
import { eraseHere, exchangeRecords, followAccount, noteKeeping, sendParting } from "./records.js";
import { refuseUnlessPrivate } from "./secure.js";
import { addSeed, dropSeeds, lacksSeeds, nextSeed, useSeed } from "./seeds.js";
import { dropUnsent, keepUnsent, unsentOf } from "./unsent.js";
import { NO_WORK, dropWork, keepWork, workOf } from "./work.js";

/** @typedef {import("./api.js").Account} Account */

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;
const FINAL_REFUSALS = [
  "account_full", "assisted", "bad_replay", "changed_rules", "not_yours", "seed_used", "too_large", "unfinished", "unknown_seed",
];

/** Throws on whatever another try may cure. @param {unknown} error */
function finalCodeOf(error) {
  const { code } = asRefusal(error);
  if (!FINAL_REFUSALS.includes(code)) {
    throw error;
  }
  if (code === "unknown_seed") {
    dropSeeds(); // the server has forgotten those dealt with it too
  }
  return code;
}

export class Student {
  /** @type {Account | null | undefined} Undefined until the server has first said. */
  account;
  /** Who may sign up: "open", "code" or "closed". */
  signup = "open";
  /** Whether some class takes students by its code. */
  hasClasses = false;
  /** @type {import("./secure.js").Secure | undefined} Where to sign in, if that cannot be done here. */
  secure;
  /** @type {string | undefined} Where guests play, if that is another address than this. */
  guestAddress;
  work = NO_WORK;
  /** The points for a first win. */
  reward = 0;
  /** Why the latest attempt to reach the server failed, or nothing. */
  trouble = "";
  /** What became of this account's latest game: "earned", "passed", "short", an error's code, or nothing. */
  verdict = "";
  /** Whether this page has seen a session end unasked, and no game has begun since. */
  hasLapsed = false;
  /** @type {string | null} The seed that waits for the next game. */
  offeredSeed = null;

  #onChange;
  #finished = "";
  /** Requests go one after another, so that an old reply cannot undo a newer one. */
  #queue = Promise.resolve();
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Brings the game and the screen into line with what is kept, which another tab may change. */
  refresh() {
    const before = this.account?.id;
    this.account = recall("account");
    const { signup = "open", reward = 0, hasClasses = false, secure, guestAddress } = recall("course") ?? {};
    Object.assign(this, { signup, reward, hasClasses, secure, guestAddress });
    this.work = workOf(this.account);
    if (this.account !== undefined) {
      followAccount(this.account);
    }
    if (this.account?.id !== before) {
      this.verdict = "";
      this.offeredSeed = null;
      setAccount(this.account?.id ?? null, this.account?.name ?? "");
    }
    const seed = this.account ? nextSeed(this.account) : null;
    if (seed !== this.offeredSeed) {
      this.offeredSeed = seed;
      offerSeed(seed);
    }
    this.#onChange();
  }

  /** The Challenge's points, and those of every assignment, in an earlier class too. */
  get balance() {
    const { assignments, earlier_work = [] } = this.work;
    return [...assignments, ...earlier_work].reduce((sum, { mark }) => sum + (mark ?? 0), this.account?.points ?? 0);
  }

  /** Signs in or up, or changes the account. Throws a Refusal. @param {string} route @param {object} fields */
  act(route, fields) {
    const { account } = this;
    const done = this.#queue.then(() =>
      account ? this.#change(account, route, fields) : this.#enter(route, fields),
    );
    this.sync(done);
    return done;
  }

  /** Takes effect at once. The server is told as soon as it can be. */
  signOut() {
    keep("leaving", this.account);
    this.#become(null);
    this.sync();
  }

  /** Catches up with the server, and tries again for as long as something waits on it. @param {Promise<unknown>} [after] */
  sync(after = this.#queue) {
    this.#queue = after.catch(() => {}).then(() => this.#catchUp());
    return this.#queue;
  }

  /** To be called whenever the game on the board changes. */
  followGame() {
    const { account } = this;
    const game = currentGame();
    const { state, status, seed, forPoints, assignment } = game;
    if (state !== "over") {
      this.verdict = "";
    }
    this.hasLapsed &&= state !== "playing";
    if (account && forPoints && state === "over" && `${seed} ${status}` !== this.#finished) {
      this.#finished = `${seed} ${status}`;
      this.#finish(account, game);
    }
    if (account && state !== "ready" && seed === this.offeredSeed) {
      useSeed(account, seed);
      if (assignment) {
        // This only shows the teacher who keeps trying, so nothing is lost if it fails.
        this.#postAs(account, "starts", { assignment: String(assignment) }).catch(asRefusal);
      }
      this.sync();
    }
    this.refresh();
  }

  /** @param {Account} account @param {import("./game.js").GameView} game */
  #finish(account, game) {
    const replay = currentReplay();
    if (game.status === "won" || game.assignment) {
      keepUnsent(account, game, replay);
      this.sync();
    } else {
      // This only uses the seed up, so nothing is lost if it fails.
      this.#postAs(account, "games", { replay }).catch(asRefusal);
    }
  }

  /** The server refuses it if the cookie has become another's. @param {Account} account @param {string} route */
  #postAs({ id }, route, fields = {}) {
    return request(addressOf(`api/${route}`), { ...fields, account: id });
  }

  /** @param {Account | null} account */
  #become(account) {
    if (account) {
      forget("lapsed");
      this.hasLapsed = false;
    } else {
      dropSeeds();
      dropWork();
    }
    keep("account", account);
    this.refresh();
  }

  /** Takes news of an account, unless it has left meanwhile. @param {Account} account @param {Account | null} news */
  #update(account, news) {
    if (recall("account")?.id === account.id) {
      this.#become(news);
    }
  }

  /** @param {string} route @param {object} fields */
  async #enter(route, fields) {
    await refuseUnlessPrivate();
    await this.#leave().catch(asRefusal);
    await request(addressOf(`api/${route}`), fields);
    forget("leaving");
    // A frame on another site, or a browser's setting, drops the cookie in silence.
    await this.#askWho();
    if (!this.account) {
      throw new Refusal("no_cookie");
    }
  }

  /** @param {Account} account @param {string} route @param {object} fields */
  async #change(account, route, fields) {
    const reply = await this.#postAs(account, route, fields);
    if (!reply.account) {
      unsentOf(account).forEach(dropUnsent);
    }
    this.#update(account, reply.account);
    if (!reply.account) {
      eraseHere(account.id);
    }
  }

  /** Ends the session of one who has signed out, after using it for any game that they left. */
  async #leave() {
    const account = recall("leaving");
    if (!account) {
      return;
    }
    await this.#deliver(account).catch(asRefusal);
    await sendParting(account).catch(asRefusal);
    await this.#postAs(account, "signout").catch((error) => {
      if (asRefusal(error).code !== "other_account") {
        throw error;
      }
    });
    if (recall("leaving")?.id === account.id) {
      forget("leaving");
    }
  }

  /** @returns {Promise<string | undefined>} The version of the records that the server keeps for them. */
  async #askWho() {
    const before = recall("account");
    const { account, signup, reward, has_classes, secure, guest_address, records_version } = await request(addressOf("api/me"));
    keep("course", { signup, reward, hasClasses: has_classes, secure, guestAddress: guest_address });
    // If someone has signed in or out meanwhile, in any tab, the answer is out of date.
    if (recall("account")?.id !== before?.id || recall("leaving")) {
      this.refresh();
      return;
    }
    if (before && !account) {
      // Becoming a guest would take the game from under the student's hands, so that waits for its end.
      const { forPoints, state } = currentGame();
      if (forPoints && state === "playing") {
        throw new Refusal("signed_out");
      }
      keep("lapsed", before);
      this.hasLapsed = true;
    }
    noteKeeping(account, records_version);
    this.#become(account);
    return records_version;
  }

  async #catchUp() {
    clearTimeout(this.#retryTimer);
    try {
      await this.#leave();
      const version = await this.#askWho();
      const { account } = this;
      if (account) {
        await this.#deliver(account);
        await this.#askWork(account);
        await this.#restock(account);
        if (currentGame().state !== "playing") {
          await exchangeRecords(account, version); // a long merge would make a game stutter
        }
      }
      this.trouble = "";
      this.#retryMs = FIRST_RETRY_MS;
    } catch (error) {
      this.trouble = asRefusal(error).code;
      this.#retryTimer = setTimeout(() => this.sync(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    }
    this.refresh();
  }

  /** @param {Account} account */
  async #askWork(account) {
    if (!account.is_in_class) {
      return;
    }
    const { classes, assignments, earlier_work } = await this.#postAs(account, "work");
    if (recall("account")?.id === account.id) {
      keepWork(account, { classes, assignments, earlier_work });
      this.refresh();
    }
  }

  /** @param {Account} account */
  async #restock(account) {
    const isHere = () => recall("account")?.id === account.id;
    while (isHere() && lacksSeeds(recall("account"))) {
      const { seed } = await this.#postAs(account, "seeds");
      if (isHere()) {
        addSeed(account, seed);
        this.refresh();
      }
    }
  }

  /** Forgets a game only once the server has ruled on the game itself. @param {Account} account */
  async #deliver(account) {
    for (const entry of unsentOf(account)) {
      const ruling = entry.assignment ? this.#submitTry(account, entry) : this.#submitWin(account, entry);
      const verdict = await ruling.catch(finalCodeOf);
      dropUnsent(entry);
      if (verdict && this.account?.id === account.id) {
        this.verdict = verdict;
      }
    }
  }

  /** @param {Account} account @param {import("./unsent.js").Entry} entry @returns The verdict. */
  async #submitWin(account, { seed, replay }) {
    const reply = await this.#postAs(account, "games", { replay });
    if (!reply.practice) {
      keep("earned", { owner: account.id, seed });
    }
    this.#update(account, reply.account);
    return reply.practice ? "" : "earned";
  }

  /** @param {Account} account @param {import("./unsent.js").Entry} entry @returns The verdict. */
  async #submitTry(account, { assignment, replay }) {
    const { passed } = await this.#postAs(account, "attempts", { assignment: String(assignment), replay });
    return passed ? "passed" : "short";
  }
}
