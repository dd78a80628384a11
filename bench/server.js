// The course server under load on loopback: verified submissions a second, latency and memory,
// and the same with a full class, whose grid is timed too.
import { once } from "node:events";
import { closeSync, fdatasyncSync, openSync, readFileSync, writeSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { addTeacher, attempt } from "../tests/server/school.js";
import { enrol, letTimePass, play, startServer } from "../tests/server/support.js";
import { OURO_FAST, temporaryFolder } from "../tests/support/ouro.js";

const CLIENTS = 200;
const GAMES = 10_000;
const CLASS_SIZE = 2000;
const ASSIGNMENTS = 20;
const TRIES = 5; // of each student at each, before the load begins
const GRIDS = 21;
const SYNCS = 200;
const SETTLE_MS = 2000;
const MS_PER_TICK = 10; // the unit of the times in /proc

/** @param {{cookie: string}} student @param {string} route @param {object} fields */
function post({ cookie }, route, fields) {
  const body = JSON.stringify(fields);
  const headers = `Host: bench\r\nContent-Type: application/json\r\nCookie: ${cookie}\r\n`;
  return `POST /api/${route} HTTP/1.1\r\n${headers}Content-Length: ${body.length}\r\n\r\n${body}`;
}

/**
 * Sends requests one after another on a bare socket, since node:http would take more of the
 * processor than the server does. A reply is whole once it ends as a JSON object.
 * @param {import("node:net").Socket} socket
 * @param {{request: string, reply: string, ms: number}[]} exchanges
 */
function work(socket, exchanges) {
  return new Promise((resolve, reject) => {
    let index = 0;
    let sent = performance.now();
    socket.setEncoding("utf8").on("error", reject).on("close", resolve);
    socket.on("data", (text) => {
      const exchange = exchanges[index];
      exchange.reply += text;
      if (text.endsWith("}")) {
        exchange.ms = performance.now() - sent;
        sent = performance.now();
        index += 1;
        socket[index < exchanges.length ? "write" : "end"](exchanges[index]?.request);
      }
    });
    socket.write(exchanges[0].request);
  });
}

/** Each client sends its next request as soon as it has a reply. @param {number} port @param {string[]} requests */
async function load(port, requests) {
  const exchanges = requests.map((request) => ({ request, reply: "", ms: Infinity }));
  const shares = Array.from({ length: CLIENTS }, (_, client) => exchanges.filter((_, i) => i % CLIENTS === client));
  const sockets = shares.map(() => connect(port, "127.0.0.1"));
  await Promise.all(sockets.map((socket) => once(socket, "connect")));
  const started = performance.now();
  await Promise.all(sockets.map((socket, client) => work(socket, shares[client])));
  return {
    seconds: (performance.now() - started) / 1000,
    latencies: exchanges.map(({ ms }) => ms).sort((a, b) => a - b),
    replies: exchanges.map(({ reply }) => reply.startsWith("HTTP/1.1 200") && JSON.parse(reply.split("\r\n\r\n")[1])),
  };
}

/** @param {number} pid */
function residentMB(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)?.[1]) / 1024;
}

/** @param {number} pid */
function processorMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return MS_PER_TICK * (Number(user) + Number(system));
}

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
    "idle MB": Math.round(residentMB(server.pid)),
  };
}

/** @param {number} accounts */
async function measureChallenge(accounts) {
  const server = await startServer({ program: OURO_FAST });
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
    INSERT INTO attempts SELECT account_id, assignment_id, value, active_ms, 0, 1, 9000, 'edge', '${replay}'
      FROM marks, generate_series(1, ${TRIES});
    COMMIT; PRAGMA wal_checkpoint(TRUNCATE);`);
}

async function measureClass() {
  const server = await startServer({ program: OURO_FAST });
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

  const grids = Array.from({ length: GRIDS }, () => ({ request: post(teacher, "teach/grid", { class: String(group.id) }), reply: "", ms: Infinity }));
  await work(connect(server.port, "127.0.0.1"), grids);
  const marks = JSON.parse(grids[0].reply.split("\r\n\r\n")[1]).marks.length;
  const times = grids.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  await server.stop();
  return { figures, grid: { attempts, marks, "median ms": times[GRIDS >> 1], "slowest ms": times[GRIDS - 1] } };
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
