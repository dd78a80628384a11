// Plays Melee in many rooms at once, on loopback, beside a few of the costliest rooms that a guest
// can set up: node bench/rooms.js [ROOMS] [SECONDS] [COSTLY_ROOMS] [champion]
// tests/server/crowd.c is the ordinary rooms' players, and times their steps.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { join as joinRoom } from "../tests/server/guest.js";
import { startServer } from "../tests/server/support.js";
import { memoryKiB, processorMs } from "../tests/server/usage.js";
import { BUILD, OURO_FAST } from "../tests/support/ouro.js";

const [ROOMS = "250", SECONDS = "30", COSTLY = "20", LEVEL = "hard"] = process.argv.slice(2);
/** With seven hard computers, this race costs the most both to step and to think about. Nobody can crash in it. */
const COSTLY_GAME =
  "mode=classic&size=64&pace=steady&interval=30&foods=10&wrap=on&twists=gaps,portals,flip,ring,flying,magnet,crates,keys,poison,mirror,rubble,hunters,dark,peaceful";
/** And with seven champions, this Melee has the longest single moves. */
const CHAMPIONS_GAME = "mode=melee&size=64&interval=30&respawn=on";

/** @param {string} url @param {number} number */
async function openCostlyRoom(url, number) {
  const guest = await joinRoom(url, `COSTLY${number}`, { link: LEVEL === "champion" ? CHAMPIONS_GAME : COSTLY_GAME });
  guest.say(...Array(7).fill(`add ${LEVEL}`));
  // A turn keeps the match from being called off, and "ready" starts the next if it does end.
  setInterval(() => guest.say(`turn ${guest.steps % 30} up`, ...(guest.lobby?.playing ? [] : ["ready on"])), 500).unref();
  return guest;
}

const server = await startServer({ args: ["--no-accounts"], program: OURO_FAST });
const costly = await Promise.all(Array.from({ length: Number(COSTLY) }, (_, number) => openCostlyRoom(server.url, number)));
const costlySteps = () => costly.map((guest) => guest.steps);
const crowd = spawn(join(BUILD, "tests/server/crowd"), [`${server.port}`, ROOMS, SECONDS], { stdio: ["ignore", "pipe", "inherit"] });
const lines = createInterface(crowd.stdout)[Symbol.asyncIterator]();
await lines.next(); // all are playing
const stepsBefore = costlySteps();
const spentMs = processorMs(server.pid);
const { steps, least, median, p99, most, bytes, upset, busySeconds } = JSON.parse((await lines.next()).value);
const busy = (processorMs(server.pid) - spentMs) / (1000 * Number(SECONDS));
const peakKiB = memoryKiB(server.pid, "VmHWM");
const slowest = Math.min(...costlySteps().map((count, index) => count - stepsBefore[index]));
const stopping = performance.now();
await server.stop();
const stopMs = performance.now() - stopping;

console.log(`${ROOMS} rooms of 4 for ${SECONDS} s: ${steps} steps received`);
if (costly.length > 0) {
  console.log(`beside ${COSTLY} costly rooms, of which the slowest made ${(slowest / Number(SECONDS)).toFixed(1)} steps a second`);
}
console.log(`late by, ms: least ${least}, median ${median}, 99th percentile ${p99} (budget 10), most ${most}`);
console.log(`bytes a step for a player, at most: ${bytes} (budget 100)`);
console.log(`the server's peak memory: ${((peakKiB * 1024) / 1e6).toFixed(1)} MB (budget 150)`);
console.log(`processor time: ${(busy * 100).toFixed(0)}% of a core for the server, ${busySeconds} s in all for the players`);
console.log(`the server stopped in ${stopMs.toFixed(0)} ms`);
console.log(`players dropped or restarted: ${upset}`);
process.exitCode = upset > 0 ? 1 : 0;
