// The page in Chromium: the wait for the first board, the script time of a frame, and memory.
// `node bench/browser.js first-board` measures only the first of these.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { startServer } from "../tests/server/support.js";
import { installClock } from "../tests/support/browser/clock.js";
import { startHost } from "../tests/support/browser/host.js";
import { launchChromium } from "../tests/support/chromium.js";
import { OURO_FAST, SITE, ouro, temporaryFolder } from "../tests/support/ouro.js";

const FOUR_TWISTS = "portals,hunters,dark,gaps";
const FRAMES = 180;
const MEMORY_FRAMES = 16_000;
const FRAME_MS = 1000 / 60;
const VISITS = 7;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
/** Another name for loopback. The browser takes it for a plain HTTP site, and so offers no Brotli. */
const PLAIN_HOST = "ouro.test";
const SCREEN = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  serviceWorkers: "block",
};

const host = await startHost();
const browser = await launchChromium({ args: ["--disable-gpu", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`] });
const report = (label, figure) => console.log(`  ${label.padEnd(52)}${figure}`);

function gzippedBytes(paths) {
  const sizes = [...new Set(paths)].map(
    (path) => gzipSync(readFileSync(join(SITE, path)), { level: 9 }).length,
  );
  return `${sizes.reduce((sum, size) => sum + size).toLocaleString("en")} bytes gzipped, in ${sizes.length} files`;
}

/** Runs in the page. Notes when the frame that first shows the board has been drawn. */
function noteFirstBoard() {
  globalThis.firstBoard = new Promise((resolve) => {
    const observer = new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now())));
    observer.observe(globalThis.document, { subtree: true, attributeFilter: ["data-state"] });
  });
}

/** Milliseconds from asking for the page to a board that a key would start, with nothing in the cache. */
async function timeFirstBoard(url, locale) {
  const page = await browser.newPage({ ...SCREEN, locale });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.addInitScript(noteFirstBoard);
  await page.goto(url);
  const time = await page.evaluate(() => globalThis.firstBoard);
  await page.close();
  return time;
}

async function measureFirstBoard() {
  console.log(`  the first board from ouro serve, at 1.6 Mbit/s and 150 ms: median of ${VISITS} visits`);
  const server = await startServer({ program: OURO_FAST });
  const named = server.url.replace("127.0.0.1", PLAIN_HOST);
  for (const [label, url, locale] of [
    ["with Brotli (the target is under 800 ms)", server.url, "en"],
    ["the same in Russian", server.url, "ru"],
    ["with gzip, as over plain HTTP", named, "en"],
  ]) {
    const times = [];
    while (times.length < VISITS) {
      times.push(await timeFirstBoard(url, locale));
    }
    report(`  ${label}`, `${Math.round(times.sort((a, b) => a - b)[VISITS >> 1])} ms`);
  }
  await server.stop();
}

function measureOfflineSize() {
  const listed = [...readFileSync(join(SITE, "sw.js"), "utf8").matchAll(/"(.+)": "sha256/g)].map(
    ([, path]) => path,
  );
  const kept = listed.filter((path) => !/^(course\/|lab[/.]|locales\/(?!en\/))/.test(path));
  report(
    "all that is kept for offline use (en)",
    gzippedBytes(["index.html", "config.js", "sw.js", ...kept]),
  );
}

/** A replay of the autopilot, paused where it has just come within three points of its score. */
async function openLateGame(flags) {
  const file = join(temporaryFolder(), "game.ouro");
  ouro(["solve", "--seed", "1", ...flags, "--record", file], { program: OURO_FAST });
  const page = await browser.newPage(SCREEN);
  await page.goto(`${host.url}#replay=${readFileSync(file).toString("base64url")}`);
  await page.waitForSelector("#dock input");
  const place = await page.evaluate(async () => {
    const game = await import("./js/game.js");
    const scoreAt = (step) => {
      game.tell("seek", step);
      return game.view.stats[0].value.values[0].number;
    };
    game.tell("pause");
    let step = game.view.steps;
    const score = scoreAt(step) - 3;
    while (scoreAt(step - 1) >= score) {
      step--;
    }
    return { step, score };
  });
  return { page, ...place };
}

/** Runs in the page: real frames, going back to `step` whenever the snake has eaten. */
async function runFrames({ step, frames }) {
  const game = await import("./js/game.js");
  const score = () => game.view.stats[0].value.values[0].number;
  game.tell("seek", step);
  const start = score();
  for (let frame = 0; frame < frames; frame++) {
    if (score() !== start) {
      game.tell("seek", step);
    }
    if (game.view.state !== "playing") {
      game.tell("act", "pause");
    }
    await new Promise(requestAnimationFrame);
  }
}

/** The time in each of the game's frame callbacks, from Chromium's trace, by both of its clocks. */
async function traceFrames(page, step) {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.evaluate(runFrames, { step, frames: FRAMES });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const calls = traceEvents.filter(
    ({ name, args }) => name === "FunctionCall" && args.data?.url?.includes("js/shared-"),
  );
  const summary = (clock) => {
    const times = calls.map((call) => (call[clock] ?? 0) / 1000).sort((a, b) => a - b);
    const quantile = (share) => times[Math.floor(share * times.length)].toFixed(2);
    return `median ${quantile(0.5)} ms, 95th percentile ${quantile(0.95)} ms`;
  };
  return { cpu: summary("tdur"), elapsed: summary("dur") };
}

async function measureFrames(flags) {
  const { page, step, score } = await openLateGame(flags);
  console.log(`  a frame's script at a score of ${score}, with ${flags.at(-1) ?? "no twist"}`);
  await page.evaluate(runFrames, { step, frames: FRAMES / 3 }); // lets the compilers warm up
  const session = await page.context().newCDPSession(page);
  for (const rate of [1, 4]) {
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    const { cpu, elapsed } = await traceFrames(page, step);
    report(`  slowed ${rate}×: CPU`, cpu);
    report(`  slowed ${rate}×: elapsed`, elapsed);
  }
  await page.close();
}

// Frames are driven by the benchmark on a tiny canvas, so that a whole game takes seconds.
async function measureMemory() {
  const page = await browser.newPage({
    viewport: { width: 120, height: 320 },
    serviceWorkers: "block",
  });
  await page.addInitScript(installClock);
  await page.goto(`${host.url}?seed=1`);
  await page.waitForSelector("[data-state=ready]");
  await page.evaluate(async () => (await import("./js/game.js")).loadComputer());
  await page.keyboard.press("o");
  await page.waitForSelector("#dock .speed");
  await page.keyboard.press("Equal");
  const session = await page.context().newCDPSession(page);
  for (let quarter = 1; quarter <= 4; quarter++) {
    await page.evaluate((ms) => globalThis.testClock.run(ms, 60), (MEMORY_FRAMES / 4) * FRAME_MS);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(
      async () => (await import("./js/game.js")).engine.memory.buffer.byteLength,
    );
    const score = await page.textContent("#stats dd");
    report(
      `memory at a score of ${score}`,
      `heap ${Math.round(usedSize / 1024)} KiB, ${nodes} nodes, WebAssembly ${wasm / 1024} KiB`,
    );
  }
}

console.log(`Browser (Chromium ${browser.version()})`);
try {
  await measureFirstBoard();
  if (process.argv[2] !== "first-board") {
    measureOfflineSize();
    await measureFrames([]);
    await measureFrames(["--twists", FOUR_TWISTS]);
    await measureMemory();
  }
} finally {
  await browser.close();
  host.close();
}
