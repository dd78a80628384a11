// Plays Melee in many rooms at once, on loopback: node bench/rooms.js [ROOMS] [SECONDS]
// tests/server/crowd.c is the players, and times their steps.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { startServer } from "../tests/server/support.js";
import { memoryKiB, processorMs } from "../tests/server/usage.js";
import { BUILD, OURO_FAST } from "../tests/support/ouro.js";

const [ROOMS = "250", SECONDS = "30"] = process.argv.slice(2);

const server = await startServer({ args: ["--no-accounts"], program: OURO_FAST });
const crowd = spawn(join(BUILD, "tests/server/crowd"), [`${server.port}`, ROOMS, SECONDS], { stdio: ["ignore", "pipe", "inherit"] });
const lines = createInterface(crowd.stdout)[Symbol.asyncIterator]();
await lines.next(); // all are playing
const spentMs = processorMs(server.pid);
const { steps, least, median, p99, most, bytes, upset, busySeconds } = JSON.parse((await lines.next()).value);
const busy = (processorMs(server.pid) - spentMs) / (1000 * Number(SECONDS));
const peakKiB = memoryKiB(server.pid, "VmHWM");
await server.stop();

console.log(`${ROOMS} rooms of 4 for ${SECONDS} s: ${steps} steps received`);
console.log(`late by, ms: least ${least}, median ${median}, 99th percentile ${p99} (budget 10), most ${most}`);
console.log(`bytes a step for a player, at most: ${bytes} (budget 100)`);
console.log(`the server's peak memory: ${((peakKiB * 1024) / 1e6).toFixed(1)} MB (budget 150)`);
console.log(`processor time: ${(busy * 100).toFixed(0)}% of a core for the server, ${busySeconds} s in all for the players`);
console.log(`players dropped or restarted: ${upset}`);
process.exitCode = upset > 0 ? 1 : 0;
