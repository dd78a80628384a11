// Starts `ouro serve` for a test or a benchmark, and acts as its students.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import http from "node:http";
import { join } from "node:path";

import { BUILD, OURO, TODAYS_TZ, ouro, temporaryFolder } from "../support/ouro.js";

export { until } from "../support/ouro.js";

export const PASSWORD = "correct horse";

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

export async function startServer(options = {}) {
  const { data = temporaryFolder(), port = 0, program = OURO, env, logTo = "pipe" } = options;
  const { args = ["--data", data] } = options;
  const words = ["serve", "--port", String(port), ...args];
  const child = spawn(program, words, { env: { ...process.env, TZ: TODAYS_TZ, ...env }, stdio: ["pipe", "pipe", logTo] });
  running.add(child);
  const closed = once(child, "close").finally(() => running.delete(child));
  let log = "";
  child.stderr?.setEncoding("utf8").on("data", (text) => (log += text));
  const [greeting] = await Promise.race([
    once(child.stdout.setEncoding("utf8"), "data"),
    closed.then(() => assert.fail(`the server did not start: ${log}`)),
  ]);
  const url = greeting.match(/http:\S+/)[0];
  return {
    url,
    port: Number(new URL(url).port),
    data,
    greeting,
    pid: child.pid,
    log: () => log,
    admin: (...action) => ouro(["admin", "--data", data, ...action], { program }),
    sql: (statements) => sql(join(data, "course.db"), statements),
    /** A sanitizer's report would change the exit status. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      assert.deepEqual(await closed, [0, null], log.slice(-4000));
    },
    async kill() {
      child.kill("SIGKILL");
      await closed;
    },
  };
}

/** A server that stops when the test `t` ends. */
export async function serverFor(t, options) {
  const server = await startServer(options);
  t.after(() => server.stop());
  return server;
}

export function sql(path, statements) {
  const options = { input: statements, encoding: "utf8", maxBuffer: Infinity };
  return execFileSync("sqlite3", ["-bail", "-cmd", ".timeout 10000", path], options).trim();
}

/** Whether any file in the server's folder has the text. One may vanish while this looks. */
export function holds({ data }, text) {
  return readdirSync(data, { recursive: true }).some((file) => {
    try {
      return readFileSync(join(data, file)).includes(text);
    } catch (error) {
      assert.match(error.code, /^(EISDIR|ENOENT)$/);
      return false;
    }
  });
}

/** Gives { status, headers, bytes, json }. Unlike fetch, it sends and decodes nothing unasked. */
export function request(url, { body, client = http, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const sent = client.request(url, { agent: false, ...options }, (reply) => {
      const pieces = [];
      reply.on("data", (piece) => pieces.push(piece)).on("error", reject);
      reply.on("end", () => {
        const { statusCode: status, headers } = reply;
        const bytes = Buffer.concat(pieces);
        const isJson = headers["content-type"] === "application/json" && bytes.length > 0;
        const json = isJson && !headers["content-encoding"] ? JSON.parse(bytes) : undefined;
        resolve({ status, headers, bytes, json });
      });
    });
    sent.on("error", reject).end(body);
  });
}

/** One browser: it keeps its session's cookie, even when the server comes back on another port. */
export class Student {
  #cookie = "";

  constructor(server, name) {
    this.url = server.url;
    this.name = name;
  }

  get cookie() {
    return this.#cookie.replace(/session(_\d+)?=/, `session_${new URL(this.url).port}=`);
  }

  set cookie(cookie) {
    this.#cookie = cookie;
  }

  async post(route, fields = {}, headers = {}) {
    const reply = await request(`${this.url}api/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json", cookie: this.cookie, ...headers },
      body: JSON.stringify(fields),
    });
    this.cookie = reply.headers["set-cookie"]?.find((line) => line.includes("session"))?.split(";")[0] ?? this.cookie;
    return reply;
  }

  async account() {
    return accepted(await this.#me()).account;
  }

  async id() {
    return (await this.#me()).json.account.id;
  }

  #me() {
    return request(`${this.url}api/me`, { headers: { cookie: this.cookie } });
  }

  signUp(fields) {
    return this.post("signup", { name: this.name, password: PASSWORD, ...fields });
  }

  signIn(password = PASSWORD) {
    return this.post("signin", { name: this.name, password });
  }

  async seed() {
    return accepted(await this.post("seeds")).seed;
  }

  submit({ replay }) {
    return this.post("games", { replay });
  }
}

export async function signedUp(server, name) {
  const student = new Student(server, name);
  accepted(await student.signUp());
  return student;
}

/** Signed-in students with PASSWORD, written straight to the database to spare hashing each. */
export async function enrol(server, count) {
  await signedUp(server, "model");
  const students = Array.from({ length: count }, (_, i) => new Student(server, `student ${i}`));
  const rows = students.map((student) => {
    const token = randomBytes(32).toString("hex");
    student.cookie = `ouro_session=${token}`;
    return `INSERT INTO accounts (name, name_key, name_plain, password_hash, created_ms)
      SELECT '${student.name}', '${student.name}', '${student.name}', password_hash, created_ms
      FROM accounts WHERE name_key = 'model';
      INSERT INTO sessions VALUES ('${createHash("sha256").update(token).digest("hex")}',
        last_insert_rowid(), ${Date.now() + 86_400_000});`;
  });
  server.sql(`BEGIN IMMEDIATE; ${rows.join("\n")} COMMIT;`);
  return students;
}

/** One { replay, elapsedMs, moves } for each seed. tests/server/player.c has the styles. */
export function play(seeds, style = "win") {
  const input = seeds.map((seed) => `${seed} ${style}\n`).join("");
  const options = { input, encoding: "utf8", maxBuffer: Infinity };
  const lines = execFileSync(join(BUILD, "tests/server/player"), options).trim().split("\n");
  return lines.map((line) => {
    const [replay, elapsedMs, moves] = line.split(" ");
    return { replay, elapsedMs: Number(elapsedMs), moves };
  });
}

/** Makes every seed older, as if the students had taken that long to play. */
export function letTimePass(server, ms = 60_000) {
  server.sql(`UPDATE seeds SET issued_ms = issued_ms - ${ms}`);
}

/** A game that is ready to be submitted. */
export async function playedGame(server, student, style) {
  const [game] = play([await student.seed()], style);
  letTimePass(server);
  return game;
}

/** The reply's JSON, less the account's id, which differs in every run. */
export function accepted(reply) {
  assert.equal(reply.status, 200, String(reply.bytes));
  const json = structuredClone(reply.json);
  delete json?.account?.id;
  return json;
}

export function refused(reply, status, error) {
  assert.deepEqual([reply.status, reply.json?.error], [status, error]);
}
