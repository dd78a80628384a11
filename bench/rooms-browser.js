// Two browsers play Melee through a slow proxy on loopback: node bench/rooms-browser.js [SECONDS]
import { startProxy } from "../tests/server/proxy.js";
import { enter } from "../tests/server/room-page.js";
import { startServer } from "../tests/server/support.js";
import { launchLightChromium } from "../tests/support/chromium.js";
import { OURO_FAST } from "../tests/support/ouro.js";

const [SECONDS = 80] = process.argv.slice(2).map(Number); // a match lasts 90
const NETWORK = { delayMs: 75, jitterMs: 30 };

/**
 * Runs in the page. Turns at any moment of a step, and climbs stairs so as never to crash into itself.
 * The page names the step that it showed coming, and a turn has landed if the server made it then.
 * @param {number} seconds
 */
async function play(seconds) {
  const sleep = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
  for (let turn = 0, end = Date.now() + seconds * 1000; Date.now() < end; turn++) {
    dispatchEvent(new KeyboardEvent("keydown", { code: turn % 2 ? "ArrowUp" : "ArrowRight" }));
    await sleep(160 + Math.random() * 160);
  }
  await sleep(1000);
  const { said, turns, seats } = Reflect.get(globalThis, "wire");
  const sent = said.map((/** @type {string} */ message) => message.split(" ")).filter(([verb]) => verb === "turn");
  const landed = sent.filter(([, step, way]) => turns[step - 1] === way);
  return { made: sent.length, landed: landed.length, restarts: seats.length - 1 };
}

const server = await startServer({ args: ["--no-accounts"], program: OURO_FAST });
const proxy = await startProxy(server.port, NETWORK);
const browser = await launchLightChromium();
const link = `${proxy.url}#room=BENCH&respawn=on&wrap=on`;
const options = { viewport: { width: 390, height: 664 }, serviceWorkers: "block" };
const pages = await Promise.all([1, 2].map(async () => enter(await browser.newPage(options), link)));
await Promise.all(pages.map((page) => page.keyboard.press("Enter")));
await Promise.all(pages.map((page) => page.waitForFunction(() => Reflect.get(globalThis, "wire").turns.length > 0)));
const results = await Promise.all(pages.map((page) => page.evaluate(play, SECONDS)));
await browser.close();
proxy.close();
await server.stop();

const [made, landed, restarts] = ["made", "landed", "restarts"].map((name) =>
  results.reduce((sum, result) => sum + result[name], 0),
);
console.log(`two browsers, ${NETWORK.delayMs} ± ${NETWORK.jitterMs} ms each way, for ${SECONDS} s`);
console.log(`turns made where they were seen: ${landed} of ${made}, ${((100 * landed) / made).toFixed(1)}% (budget 99)`);
console.log(`boards sent again: ${restarts}`);
