// Acts as teachers, and as the students of their classes.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { BUILD } from "../support/ouro.js";
import { Student, accepted } from "./support.js";

const asStrings = (fields) => Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value)]));

export class Teacher extends Student {
  /** Calls a route under api/teach/. */
  ask(route, fields = {}) {
    return this.post(`teach/${route}`, asStrings(fields));
  }

  async do(route, fields) {
    return accepted(await this.ask(route, fields));
  }

  async addClass(name) {
    return new Class(this, (await this.do("add-class", { name })).id);
  }
}

/** Its calls all name the class. */
export class Class {
  constructor(teacher, id) {
    this.teacher = teacher;
    this.id = id;
  }

  ask(route, fields) {
    return this.teacher.ask(route, { class: this.id, ...fields });
  }

  async do(route, fields) {
    return accepted(await this.ask(route, fields));
  }

  /** Imports the roster, and gives its new students signed in, each with its `row` id. */
  async enrol(roster) {
    const { rows } = await this.do("import", { roster });
    const { students } = await this.do("class");
    const signIn = async ({ sign_in, password }) => {
      const student = new Student(this.teacher, sign_in);
      accepted(await student.signIn(password));
      return Object.assign(student, { password, row: students.find((each) => each.sign_in === sign_in).id });
    };
    return Promise.all(rows.filter(({ password }) => password).map(signIn));
  }

  /** Removes the "class", a "student" or an "assignment". Gives { removal }, for undoing or erasing. */
  async remove(kind, fields) {
    return { removal: (await this.do(`remove-${kind}`, fields)).removal };
  }

  /** Gives { id, link, goal, game }. */
  assign(fields) {
    return this.do("add-assignment", { title: "Eat three", game: "mode=classic", goal: 3, points: 10, ...fields });
  }

  /** One student's place in the grid. */
  async mark(student, assignment) {
    const { marks } = await this.do("grid");
    const mark = marks.find(([row, column]) => row === student.row && column === assignment.id);
    return mark && { points: mark[2], tries: mark[3], best: mark[4], state: mark[6] };
  }

  async grades(format = "plain", more = {}) {
    return String((await this.ask("export", { format, ...more })).bytes).split("\r\n");
  }
}

/** The first is the host. */
export async function addTeacher(server, name) {
  const teacher = new Teacher(server, name);
  accepted(await teacher.signIn(server.admin("teacher", name).stdout.trim().split(" ").at(-1)));
  return teacher;
}

/** One { replay, score } for each { link, seed, style }. tests/server/attempter.c has the styles. */
export function attempt(games) {
  const input = games.map(({ link, seed, style = "win" }) => `${link} ${seed} ${style}\n`).join("");
  const lines = execFileSync(join(BUILD, "tests/server/attempter"), { input, encoding: "utf8", maxBuffer: Infinity });
  return lines.trim().split("\n").map((line) => ({ replay: line.split(" ")[0], score: Number(line.split(" ")[1]) }));
}

let lastSeed = 1000;

/** A game that is ready to be handed in. Its seed is the same in every run, since on a few a reckless player wins. */
export async function attempted(server, student, { link }, style) {
  const [dealt, seed] = [BigInt.asIntN(64, BigInt(await student.seed())), ++lastSeed];
  server.sql(`UPDATE seeds SET seed = ${seed}, issued_ms = issued_ms - 3600000 WHERE seed = ${dealt}`);
  return attempt([{ link, seed, style }])[0];
}

export const handIn = (student, { id }, { replay }) => student.post("attempts", { assignment: String(id), replay });
