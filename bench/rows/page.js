// Reads a link's query on each line, lets the computer play that game in the page, and answers with
// the seconds of processor time that a frame took. The frames follow each other with no wait.
import { createInterface } from "node:readline";

import { installClock } from "../../tests/support/browser/clock.js";
import { startHost } from "../../tests/support/browser/host.js";
import { launchLightChromium } from "../../tests/support/chromium.js";

const FRAMES = 300;

/** Runs in the page. A game that ends is started again. */
async function play(frames) {
  const game = await import("./js/game.js");
  await game.loadComputer();
  for (let frame = 0; frame < frames; frame++) {
    if (game.view.state === "over") {
      game.tell("act", "restart");
    }
    if (game.view.state === "ready") {
      game.tell("act", "autopilot");
    }
    globalThis.testClock.run(1000 / 60, 60);
  }
  return game.view.state;
}

const host = await startHost();
const browser = await launchLightChromium();
for await (const query of createInterface({ input: process.stdin })) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
  await page.addInitScript(installClock);
  await page.goto(`${host.url}?seed=1&${query}`);
  await page.waitForSelector("[data-state=ready]");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;

  await page.evaluate(play, FRAMES); // lets the compilers warm up, and any countdown pass
  const before = await seconds();
  const state = await page.evaluate(play, FRAMES);
  if (state === "ready" || state === "paused") {
    throw new Error(`${query}: the game is ${state}, so the figure would be wrong`);
  }
  console.log(((await seconds()) - before) / FRAMES);
  await page.close();
}
await browser.close();
host.close();
