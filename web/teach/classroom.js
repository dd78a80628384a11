// One class as the server last described it, and the calls that are about it.
import { asRefusal } from "../course/api.js";
import { locale } from "../js/i18n.js";
import { post } from "./server.js";

/** docs/reference/http-api.md describes these, under api/teach/class. */
/** @typedef {{name: string, code: string, is_joinable: boolean, has_board: boolean, has_medals: boolean, room: string | null}} Settings */
/** @typedef {{id: number, name: string, sign_in: string, student_id: string, email: string, has_unused_slip: boolean, is_managed: boolean, challenge_points: number}} Student */
/** @typedef {{id: number, title: string, points: number, due_ms: number | null, goal: number, bot_games: number, game: string, link: string, exercise: string | null, instructions: string, starter: string}} Assignment */
/** @typedef {import("../course/work.js").EarlierWork} EarlierWork */

/** @typedef {{element: HTMLElement, draw: () => void, follow?: () => Promise<void>}} Tab */

export class Classroom {
  /** @type {Settings} */
  settings = { name: "", code: "", is_joinable: false, has_board: false, has_medals: false, room: null };
  /** @type {Student[]} In the order of their names. */
  students = [];
  /** @type {Assignment[]} */
  assignments = [];
  /** @type {EarlierWork[]} */
  earlierWork = [];
  /** @type {import("./removed.js").Removal[]} */
  removals = [];

  #onChange;
  #described = "";
  #asked = 0;
  #answered = 0;

  /** @param {number} id @param {() => void} onChange */
  constructor(id, onChange) {
    this.id = id;
    this.#onChange = onChange;
  }

  /** @param {string} route Below api/teach/. @param {import("./server.js").Fields} [fields] */
  ask(route, fields) {
    return post(`teach/${route}`, { ...fields, class: this.id });
  }

  /** The same for a change, which is on the screen when this returns. @param {string} route @param {import("./server.js").Fields} [fields] */
  async change(route, fields) {
    const reply = await this.ask(route, fields);
    await this.refresh().catch(asRefusal); // it was done, whatever becomes of this
    return reply;
  }

  async refresh() {
    const number = ++this.#asked;
    const reply = await this.ask("class");
    const described = JSON.stringify(reply);
    if (number > this.#answered && described !== this.#described) {
      const { compare } = new Intl.Collator(locale(), { numeric: true });
      this.#described = described;
      this.settings = reply.class;
      this.assignments = reply.assignments;
      this.earlierWork = reply.earlier_work;
      this.removals = reply.removals.filter((/** @type {{class: number}} */ each) => each.class === this.id);
      this.students = reply.students;
      this.students.sort((a, b) => compare(a.name, b.name) || a.id - b.id);
      this.#onChange();
    }
    this.#answered = Math.max(number, this.#answered);
  }
}
