// Keeps this browser and the server in step: who is signed in, the next seed, and wins to send.
import { asRefusal, request } from "./api.js";
import { dropTicket, findTicket, keepTicket, keptWins } from "./tickets.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;
const FINAL_REFUSALS = [
  "assisted", "bad_replay", "changed_rules", "seed_used", "unfinished", "unknown_seed",
];

export class Student {
  /** @type {import("./api.js").Account | null | undefined} Undefined until the server has said. */
  account;
  /** Who may sign up: "open", "code" or "closed". */
  signup = "open";
  /** The points for a first win. */
  reward = 0;
  /** Why the latest attempt to reach the server failed, or nothing. */
  trouble = "";
  /** What became of the latest win: "earned", "practice", an error's code, or nothing yet. */
  verdict = "";

  #host;
  #onChange;
  /** @type {{seed: string, name: string} | null} */
  #offered = null;
  /** Requests go one after another, so that an old reply cannot undo a newer one. */
  #queue = Promise.resolve();
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;

  /** @param {import("./host.js").CourseHost} host @param {() => void} onChange */
  constructor(host, onChange) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Signs in or out, or changes the account. Throws a Refusal. @param {string} route @param {object} fields */
  async act(route, fields) {
    const done = this.#queue.then(() => this.#call(route, fields));
    this.sync(done);
    await done;
    this.#onChange();
  }

  /** Catches up with the server, and tries again for as long as something waits on it. @param {Promise<unknown>} [after] */
  sync(after = this.#queue) {
    this.#queue = after.catch(() => {}).then(() => this.#catchUp());
    return this.#queue;
  }

  /** To be called whenever the game on the board changes. */
  followGame() {
    const game = this.#host.game();
    if (game.state !== "over") {
      this.verdict = "";
    }
    if (game.state !== "ready" && game.seed === this.#offered?.seed) {
      keepTicket({ ...this.#offered, started: Date.now() });
      this.#offered = null;
    }
    const ticket = game.state === "over" && findTicket(game.seed);
    if (ticket && !ticket.replay && !game.practice) {
      this.#finish(ticket, game.status === "won");
    } else if (this.#needsSeed()) {
      this.sync();
    }
    this.#onChange();
  }

  /** @param {import("./tickets.js").Ticket} ticket @param {boolean} won */
  #finish(ticket, won) {
    const replay = this.#host.replay();
    if (won) {
      keepTicket({ ...ticket, replay });
      this.sync();
    } else {
      // This only uses the seed up, so nothing is lost if it fails.
      dropTicket(ticket);
      request(`${this.#host.api}games`, { replay }).catch(asRefusal);
    }
  }

  /** The seed that waits for the next game, if there is one. */
  get offeredSeed() {
    return this.#offered?.seed;
  }

  #needsSeed() {
    return this.#host.game().mode === "challenge" && this.account?.reward_open && !this.#offered;
  }

  /** @param {string} route @param {object} [fields] */
  async #call(route, fields) {
    const reply = await request(this.#host.api + route, fields);
    this.account = reply.account;
    if (this.#offered && this.#offered.name !== this.account?.name) {
      this.#offered = null;
      this.#host.offerSeed(null);
    }
    return reply;
  }

  async #catchUp() {
    clearTimeout(this.#retryTimer);
    try {
      // First, since another tab may have signed someone else in.
      ({ signup: this.signup, reward: this.reward } = await this.#call("me"));
      for (const win of keptWins().filter(({ name }) => name === this.account?.name)) {
        await this.#deliver(win);
      }
      if (this.#needsSeed()) {
        const { seed, account } = await this.#call("seeds", {});
        this.#offered = { seed, name: account?.name ?? "" };
        this.#host.offerSeed(seed);
      }
      this.trouble = "";
      this.#retryMs = FIRST_RETRY_MS;
    } catch (error) {
      this.trouble = asRefusal(error).code;
      if (keptWins().length > 0 || this.#host.game().mode === "challenge") {
        this.#retryTimer = setTimeout(() => this.sync(), this.#retryMs);
        this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
      }
    }
    this.#onChange();
  }

  /** Forgets the win only once the server has ruled on the game itself. @param {import("./tickets.js").Ticket} win */
  async #deliver(win) {
    try {
      const { practice } = await this.#call("games", { replay: win.replay });
      this.verdict = practice ? "practice" : "earned";
    } catch (error) {
      const { code } = asRefusal(error);
      if (!FINAL_REFUSALS.includes(code)) {
        throw error;
      }
      this.verdict = code;
    }
    dropTicket(win);
  }
}
