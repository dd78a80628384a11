// The students' bots of one game. Each gets a copy of what it may see, and gives back one number.
import { Stopped, report } from "../common/remote.js";
import { Sandbox } from "./sandbox/sandbox.js";

const ALLOWANCE = { branches: 10_000_000, bytes: 16 * 1024 };
const FORFEIT = -1;

export class Bots {
  /** @type {import("../common/remote.js").Fault[]} */
  faults = [];
  /** How many moves the bot in the first seat has been asked for. */
  firstSeatMoves = 0;

  /** @type {Sandbox[]} */
  #started = [];
  #modules;
  #print;
  #hasRivals;

  /**
   * @param {(WebAssembly.Module | null)[]} modules By seat.
   * @param {(text: string) => void} print
   * @param {boolean} hasRivals
   */
  constructor(modules, print, hasRivals) {
    this.#modules = modules;
    this.#print = print;
    this.#hasRivals = hasRivals;
  }

  notes = () => this.#started.find(Boolean)?.notes();

  /** @param {number} seat @param {Uint8Array} view */
  ask(seat, view) {
    const module = this.#modules[seat];
    if (!module) {
      return FORFEIT;
    }
    if (this.#hasRivals) {
      report(seat); // should it never answer, the page knows whom to blame
    }
    try {
      const bot = (this.#started[seat] ??= new Sandbox(module, ALLOWANCE, this.#print));
      this.firstSeatMoves += Number(seat === 0);
      bot.forgetNotes();
      const inbox = bot.call("view_inbox");
      new Uint8Array(bot.memory.buffer).set(view, inbox);
      const way = bot.call("view_ask_bot", inbox);
      if (![0, 1, 2, 3].includes(way)) {
        throw new Stopped({ kind: "direction", value: way });
      }
      return way;
    } catch (error) {
      this.faults.push({ ...(error instanceof Stopped ? error.fault : { kind: "pointer" }), seat });
      return FORFEIT;
    }
  }
}
