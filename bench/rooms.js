// Plays Melee in many rooms at once, on loopback: node bench/rooms.js [ROOMS] [SECONDS]
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { STEP, TIME, WAYS, join } from "../tests/server/guest.js";
import { startServer, until } from "../tests/server/support.js";
import { OURO_FAST } from "../tests/support/ouro.js";

const [ROOMS = 250, SECONDS = 30] = process.argv.slice(2).map(Number);
const PLAYERS = 4;
const INTERVAL_MS = 160;
const PING_MS = 250;
const TURN_SHARE = 0.3; // of steps
const COUNTDOWN_MS = 2400;

const server = await startServer({ args: ["--no-accounts"], program: OURO_FAST });
const processFile = (/** @type {string} */ name) => readFileSync(`/proc/${server.pid}/${name}`, "utf8");
const processorSeconds = () => {
  const [user, system] = processFile("stat").split(" ").slice(13, 15).map(Number);
  return (user + system) / 100;
};

let measuring = false;

/** Pings and turns as a page does, and notes when each step arrives. @param {number} code */
async function player(code) {
  const guest = await join(server.url, code, { link: `respawn=on&interval=${INTERVAL_MS}` });
  /** How long after its time on the room's clock each step came on ours. @type {number[]} */
  const delays = [];
  // The room's clock, less ours, is at most this: a ping cannot arrive before it is sent.
  let offset = Infinity;
  const pinger = setInterval(() => guest.say(`ping ${Math.floor(performance.now() * 10)}`), PING_MS);
  guest.on("news", (/** @type {Buffer} */ news) => {
    if (news[0] === TIME) {
      offset = Math.min(offset, news.readUIntLE(1, 6) + 1 - news.readUInt32LE(7) / 10);
    } else if (news[0] === STEP) {
      if (measuring) {
        delays.push(performance.now() - guest.boards[0].dueMs - (guest.steps - 1) * INTERVAL_MS);
      }
      if (Math.random() < TURN_SHARE) {
        guest.say(`turn ${guest.steps + 1} ${WAYS[Math.floor(Math.random() * WAYS.length)]}`);
      }
    }
  });
  return { guest, pinger, lateness: () => delays.map((delay) => delay + offset) };
}

/** @type {Awaited<ReturnType<typeof player>>[]} */
const players = [];
for (let code = 0; code < ROOMS; code++) {
  const room = await Promise.all(Array.from({ length: PLAYERS }, () => player(code)));
  room.forEach(({ guest }) => guest.say("ready on"));
  players.push(...room);
}
await sleep(COUNTDOWN_MS);
await until(() => players.every(({ guest }) => guest.steps > 0));
const busyBefore = processorSeconds();
measuring = true;
await sleep(SECONDS * 1000);

const busy = (processorSeconds() - busyBefore) / SECONDS;
const late = Float64Array.from(players.flatMap(({ lateness }) => lateness())).sort();
const at = (/** @type {number} */ share) => late[Math.floor((late.length - 1) * share)].toFixed(1);
const bytes = Math.max(...players.map(({ guest }) => guest.bytes / guest.steps));
const peakKiB = Number(processFile("status").match(/VmHWM:\s*(\d+)/)?.[1]);
const upset = players.filter(({ guest }) => guest.closed || guest.boards.length !== 1).length;
players.forEach(({ pinger }) => clearInterval(pinger));
await server.stop();

console.log(`${ROOMS} rooms of ${PLAYERS} for ${SECONDS} s: ${late.length} steps received`);
console.log(`late by, ms: median ${at(0.5)}, 99th percentile ${at(0.99)} (budget 10), most ${at(1)}`);
console.log(`bytes a step for a player, at most: ${bytes.toFixed(1)} (budget 100)`);
console.log(`the server's peak memory: ${((peakKiB * 1024) / 1e6).toFixed(1)} MB (budget 150)`);
console.log(`the server's processor time: ${(busy * 100).toFixed(0)}% of a core`);
console.log(`players dropped or restarted: ${upset}`);
