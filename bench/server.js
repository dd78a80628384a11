// The course server under load on loopback: verified submissions a second, latency and memory.
import { closeSync, fdatasyncSync, openSync, readFileSync, writeSync } from "node:fs";
import { Agent } from "node:http";
import { join } from "node:path";

import { enrol, letTimePass, play, startServer, until } from "../tests/server/support.js";
import { OURO_FAST, temporaryFolder } from "../tests/support/ouro.js";

const CLIENTS = 200;
const GAMES = 10_000;
const SYNCS = 200;

/** @typedef {import("../tests/server/support.js").Student} Student */

/**
 * Has CLIENTS connections work through the games, each sending as soon as it has its last reply.
 * @param {Student[]} students
 * @param {(student: Student, game: number) => Promise<{status: number, json: any}>} send
 */
async function load(students, send) {
  /** @type {number[]} */
  const latencies = [];
  const replies = new Array(GAMES);
  let next = 0;
  async function client() {
    for (let game = next++; game < GAMES; game = next++) {
      const sent = performance.now();
      replies[game] = await send(students[game % students.length], game).catch(() => ({}));
      latencies.push(performance.now() - sent);
    }
  }
  const started = performance.now();
  await Promise.all(Array.from({ length: CLIENTS }, client));
  const perSecond = (1000 * GAMES) / (performance.now() - started);
  latencies.sort((a, b) => a - b);
  return { replies, perSecond, percentile: (/** @type {number} */ p) => latencies[(GAMES * p) / 100] };
}

/** @param {number} pid */
function residentMB(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)?.[1]) / 1024;
}

/** @param {number} accounts */
async function measure(accounts) {
  const server = await startServer({ program: OURO_FAST });
  const students = await enrol(server, accounts);
  const idleBefore = residentMB(server.pid);
  const agent = new Agent({ keepAlive: true });
  students.forEach((student) => (student.agent = agent));

  const seeds = await load(students, (student) => student.post("seeds"));
  const games = play(seeds.replies.map((reply) => reply.json.seed));
  letTimePass(server);
  const { replies, perSecond, percentile } = await load(students, (student, game) =>
    student.submit(games[game]),
  );
  agent.destroy();
  await until(() => /Threads:\s*2\n/.test(readFileSync(`/proc/${server.pid}/status`, "utf8")));
  const idleAfter = residentMB(server.pid);
  await server.stop();

  const errors = replies.filter(({ status, json }) => status !== 200 || json.repeat).length;
  const points = replies.reduce((sum, { json }) => sum + (json?.awarded ?? 0), 0);
  if (errors > 0 || points !== 5 * accounts) {
    process.exitCode = 1;
  }
  return {
    accounts,
    "submissions/s": Math.round(perSecond),
    "median ms": Math.round(percentile(50)),
    "p99 ms": Math.round(percentile(99)),
    errors,
    points,
    "idle MB": Math.round(idleBefore),
    "idle MB after": Math.round(idleAfter),
  };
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

console.log(`Course server: ${GAMES} winning replays from ${CLIENTS} clients at once`);
console.table([await measure(CLIENTS), await measure(10 * CLIENTS)]);
console.log(`One sync of this disk takes ${diskSyncMs().toFixed(2)} ms.`);
