// The course server under load on loopback: verified submissions a second, latency and memory,
// and the same with a full class, whose grid is timed too. Last, what a large roster costs the
// students who are playing meanwhile.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { closeSync, fdatasyncSync, openSync, writeFileSync, writeSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { addTeacher, attempt } from "../tests/server/school.js";
import { enrol, letTimePass, play, startServer } from "../tests/server/support.js";
import { memoryKiB, processorMs } from "../tests/server/usage.js";
import { OURO_FAST, temporaryFolder } from "../tests/support/ouro.js";

const CLIENTS = 200;
const GAMES = 10_000;
const CLASS_SIZE = 2000;
const ASSIGNMENTS = 20;
const TRIES = 5; // of each student at each, before the load begins
const GRIDS = 21;
const SCHOOL_SIZE = 20_000;
const WRITERS = 20;
const SYNCS = 200;
const SETTLE_MS = 2000;
const INBOX = Buffer.alloc(64 * 1024);
const BRACE = "}".charCodeAt(0);

/** @param {{cookie: string}} student @param {string} route @param {object} fields */
function post({ cookie }, route, fields) {
  const body = JSON.stringify(fields);
  const headers = `Host: bench\r\nContent-Type: application/json\r\nCookie: ${cookie.replace(/_\d+=/, "=")}\r\n`;
  return `POST /api/${route} HTTP/1.1\r\n${headers}Content-Length: ${body.length}\r\n\r\n${body}`;
}

/** @typedef {{request: Buffer, pieces: string[], ms: number}} Exchange */

/**
 * Connects, and gives a function that sends requests one after another. It uses a bare socket and no stream,
 * since node:http would take more of the processor than the server does. A reply is whole once it ends in a brace.
 * @param {number} port
 * @param {Exchange[]} exchanges
 */
async function client(port, exchanges) {
  let index = 0;
  let sent = 0;
  function send() {
    sent = performance.now();
    socket.write(exchanges[index].request);
  }
  function callback(/** @type {number} */ size) {
    exchanges[index].pieces.push(INBOX.toString("latin1", 0, size));
    if (INBOX[size - 1] === BRACE) {
      exchanges[index++].ms = performance.now() - sent;
      if (index < exchanges.length) {
        send();
      } else {
        socket.end();
      }
    }
    return true;
  }
  const socket = connect({ port, host: "127.0.0.1", onread: { buffer: INBOX, callback } });
  await once(socket, "connect");
  return () => {
    send();
    return once(socket, "close");
  };
}

/** Each client sends its next request as soon as it has a reply. @param {number} port @param {string[]} requests */
async function load(port, requests, clients = CLIENTS) {
  /** @type {Exchange[]} */
  const exchanges = requests.map((request) => ({ request: Buffer.from(request), pieces: [], ms: Infinity }));
  const shares = Array.from({ length: clients }, (_, number) => exchanges.filter((_, i) => i % clients === number));
  const runs = await Promise.all(shares.map((share) => client(port, share)));
  const started = performance.now();
  await Promise.all(runs.map((run) => run()));
  const seconds = (performance.now() - started) / 1000;
  const replies = exchanges.map(({ pieces }) => pieces.join(""));
  return {
    seconds,
    latencies: exchanges.map(({ ms }) => ms).sort((a, b) => a - b),
    replies: replies.map((reply) => reply.startsWith("HTTP/1.1 200") && JSON.parse(reply.split("\r\n\r\n")[1])),
  };
}

/** Its log goes to a file, which costs the clients nothing. */
const startLogged = () => startServer({ program: OURO_FAST, logTo: openSync(join(temporaryFolder(), "log"), "a") });

/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */

/**
 * Deals each player a seed, and times the sending of the games that `write` plays from them.
 * @param {Server} server
 * @param {{cookie: string}[]} students
 * @param {(seeds: string[]) => {route: string, fields: object}[]} write
 * @param {number} due The points that they must earn in all.
 */
async function submit(server, students, write, due) {
  const players = Array.from({ length: GAMES }, (_, game) => students[game % students.length]);
  const seeds = await load(server.port, players.map((student) => post(student, "seeds", {})));
  const games = write(seeds.replies.map(({ seed }) => seed));
  letTimePass(server, 3_600_000);

  const spentMs = processorMs(server.pid);
  const submissions = games.map(({ route, fields }, game) => post(players[game], route, fields));
  const { seconds, latencies, replies } = await load(server.port, submissions);
  const microseconds = (1000 * (processorMs(server.pid) - spentMs)) / GAMES;
  await sleep(SETTLE_MS);

  const errors = replies.filter((reply) => !reply || reply.repeat).length;
  const points = replies.reduce((sum, { awarded = 0 }) => sum + awarded, 0);
  if (errors > 0 || points !== due) {
    process.exitCode = 1;
  }
  return {
    accounts: students.length,
    "submissions/s": Math.round(GAMES / seconds),
    "median ms": Math.round(latencies[GAMES * 0.5]),
    "p99 ms": Math.round(latencies[GAMES * 0.99]),
    "CPU µs each": Math.round(microseconds),
    errors,
    points,
    "idle MB": Math.round(memoryKiB(server.pid, "VmRSS") / 1024),
  };
}

/** @param {number} accounts */
async function measureChallenge(accounts) {
  const server = await startLogged();
  const write = (/** @type {string[]} */ seeds) => play(seeds).map(({ replay }) => ({ route: "games", fields: { replay } }));
  const figures = await submit(server, await enrol(server, accounts), write, 5 * accounts);
  await server.stop();
  return figures;
}

/** Puts every student in the class, with TRIES lost games at each assignment. @param {Server} server @param {string} replay */
function fillClass(server, replay) {
  server.sql(`BEGIN IMMEDIATE;
    INSERT INTO members (class_id, account_id, name, listed_as)
      SELECT classes.id, accounts.id, accounts.name, accounts.name FROM classes, accounts
      WHERE accounts.name LIKE 'student %';
    INSERT INTO marks (account_id, assignment_id, starts, tries, best, best_try, active_ms)
      SELECT account_id, id, ${TRIES}, ${TRIES}, 1, 1, ${Date.now()} FROM members, assignments;
    INSERT INTO attempts (account_id, assignment_id, number, received_ms, has_passed, score, elapsed_ms, ending, replay) SELECT account_id, assignment_id, value, active_ms, 0, 1, 9000, 'edge', '${replay}'
      FROM marks, generate_series(1, ${TRIES});
    COMMIT; PRAGMA wal_checkpoint(TRUNCATE);`);
}

async function measureClass() {
  const server = await startLogged();
  const students = await enrol(server, CLASS_SIZE);
  const teacher = await addTeacher(server, "teacher");
  const group = await teacher.addClass("everyone");
  /** @type {{id: number, link: string}[]} */
  const assignments = [];
  for (let title = 1; title <= ASSIGNMENTS; title += 1) {
    assignments.push(await group.assign({ title, goal: 10, points: 1 }));
  }
  const { link } = assignments[0];
  fillClass(server, attempt([{ link, seed: 1 }])[0].replay);
  const attempts = Number(server.sql("SELECT count(*) FROM attempts"));

  // Each game is a student's first pass at some assignment.
  const write = (/** @type {string[]} */ seeds) =>
    attempt(seeds.map((seed) => ({ link, seed }))).map(({ replay }, game) => ({
      route: "attempts",
      fields: { replay, assignment: String(assignments[Math.floor(game / CLASS_SIZE)].id) },
    }));
  const figures = await submit(server, students, write, GAMES);

  const grids = await load(server.port, Array(GRIDS).fill(post(teacher, "teach/grid", { class: String(group.id) })), 1);
  const marks = grids.replies[0].marks.length;
  const times = grids.latencies.map(Math.round);
  const exportStarted = performance.now();
  await group.grades();
  const exportMs = Math.round(performance.now() - exportStarted);
  await server.stop();
  return { figures, grid: { attempts, marks, "export ms": exportMs, "median ms": times[GRIDS >> 1], "slowest ms": times[GRIDS - 1] } };
}

/** Puts SCHOOL_SIZE students in full classes of the host's. @param {Server} server */
function fillSchool(server) {
  server.sql(`BEGIN IMMEDIATE;
    INSERT INTO classes (id, name, code) SELECT value, 'year ' || value, value
      FROM generate_series(1, ${SCHOOL_SIZE / CLASS_SIZE});
    INSERT INTO accounts (name, name_key, name_plain, password_hash, created_ms)
      SELECT 'pupil ' || value, 'pupil ' || value, 'pupil ' || value, '', 0 FROM generate_series(1, ${SCHOOL_SIZE});
    INSERT INTO members (class_id, account_id, name, listed_as, student_id, email)
      SELECT 1 + id % ${SCHOOL_SIZE / CLASS_SIZE}, id, name, name, id, id || '@school.example' FROM accounts
      WHERE name LIKE 'pupil %';
    COMMIT; PRAGMA wal_checkpoint(TRUNCATE);`);
}

/** Every row is a new student, which costs the most, since each needs a password. @param {string} family */
function rosterOf(family) {
  const rows = Array.from({ length: CLASS_SIZE }, (_, i) => `Kim${i} ${family},${family}${i},${family}${i}@school.example`);
  return `Name,ID,Email\n${rows.join("\n")}\n`;
}

/**
 * Times a job while each student asks for seed after seed, every one of which is a write.
 * @param {Awaited<ReturnType<typeof enrol>>} students
 * @param {() => Promise<unknown>} job
 */
async function whileWriting(students, job) {
  const figures = { ms: 0, writes: 0, refused: 0, "slowest write ms": 0 };
  let isDone = false;
  const writers = students.map(async (student) => {
    while (!isDone) {
      const sent = performance.now();
      const { status } = await student.post("seeds");
      figures.writes += 1;
      figures.refused += Number(status !== 200);
      figures["slowest write ms"] = Math.max(figures["slowest write ms"], Math.round(performance.now() - sent));
    }
  });
  const started = performance.now();
  await job().finally(() => (isDone = true));
  figures.ms = Math.round(performance.now() - started);
  await Promise.all(writers);
  if (figures.refused > 0) {
    process.exitCode = 1;
  }
  return figures;
}

async function measureImport() {
  const server = await startLogged();
  const students = await enrol(server, WRITERS);
  const teacher = await addTeacher(server, "teacher");
  fillSchool(server);
  const group = await teacher.addClass("newcomers");
  const roster = rosterOf("Lee");
  const file = join(temporaryFolder(), "roster.csv");
  writeFileSync(file, rosterOf("Park"));
  const command = ["admin", "--data", server.data, "import", file, "--class", "more newcomers"];
  const figures = {
    preview: await whileWriting(students, () => group.do("import", { roster, preview: "yes" })),
    import: await whileWriting(students, () => group.do("import", { roster })),
    "ouro admin import": await whileWriting(students, () => promisify(execFile)(OURO_FAST, command)),
  };
  if (Number(server.sql("SELECT count(*) FROM members")) !== SCHOOL_SIZE + 2 * CLASS_SIZE) {
    process.exitCode = 1;
  }
  await server.stop();
  return figures;
}

/** What a durable commit costs here at least, since the figures depend on it. */
function diskSyncMs() {
  const file = openSync(join(temporaryFolder(), "sync"), "w");
  const started = performance.now();
  for (let i = 0; i < SYNCS; i += 1) {
    writeSync(file, Buffer.alloc(4096));
    fdatasyncSync(file);
  }
  closeSync(file);
  return (performance.now() - started) / SYNCS;
}

console.log(`Course server: ${GAMES} finished games from ${CLIENTS} clients at once`);
const challenge = [await measureChallenge(CLIENTS), await measureChallenge(10 * CLIENTS)];
const { figures, grid } = await measureClass();
console.table({ "Challenge, few": challenge[0], "Challenge, many": challenge[1], assignments: figures });
console.table({ "the class's grid": grid });
console.log(`One sync of this disk takes ${diskSyncMs().toFixed(2)} ms.`);
console.log(`A roster of ${CLASS_SIZE} into a school of ${SCHOOL_SIZE}, while ${WRITERS} students write without pause`);
console.table(await measureImport());
