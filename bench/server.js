// The course server under load on loopback: verified submissions a second, latency and memory.
import { once } from "node:events";
import { closeSync, fdatasyncSync, openSync, readFileSync, writeSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { enrol, letTimePass, play, startServer } from "../tests/server/support.js";
import { OURO_FAST, temporaryFolder } from "../tests/support/ouro.js";

const CLIENTS = 200;
const GAMES = 10_000;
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
      if (exchange.reply.endsWith("}")) {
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

/** @param {number} accounts */
async function measure(accounts) {
  const server = await startServer({ program: OURO_FAST });
  const students = await enrol(server, accounts);
  const players = Array.from({ length: GAMES }, (_, game) => students[game % accounts]);
  const seeds = await load(server.port, players.map((student) => post(student, "seeds", {})));
  const games = play(seeds.replies.map(({ seed }) => seed));
  letTimePass(server);

  const spentMs = processorMs(server.pid);
  const submissions = players.map((student, game) => post(student, "games", { replay: games[game].replay }));
  const { seconds, latencies, replies } = await load(server.port, submissions);
  const microseconds = (1000 * (processorMs(server.pid) - spentMs)) / GAMES;
  await sleep(SETTLE_MS);
  const idleMB = residentMB(server.pid);
  await server.stop();

  const errors = replies.filter((reply) => !reply || reply.repeat).length;
  const points = replies.reduce((sum, { awarded = 0 }) => sum + awarded, 0);
  if (errors > 0 || points !== 5 * accounts) {
    process.exitCode = 1;
  }
  return {
    accounts,
    "submissions/s": Math.round(GAMES / seconds),
    "median ms": Math.round(latencies[GAMES * 0.5]),
    "p99 ms": Math.round(latencies[GAMES * 0.99]),
    "CPU µs each": Math.round(microseconds),
    errors,
    points,
    "idle MB": Math.round(idleMB),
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

console.log(`Course server: ${GAMES} finished games from ${CLIENTS} clients at once`);
console.table([await measure(CLIENTS), await measure(10 * CLIENTS)]);
console.log(`One sync of this disk takes ${diskSyncMs().toFixed(2)} ms.`);
