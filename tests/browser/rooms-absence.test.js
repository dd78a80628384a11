// A host's phone is frozen and cut off for a whole minute, at each stage of a room. `make soak` runs
// this; tests/unit/room/absence_test.c lives through the same minutes on a simulated clock.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { pageFor } from "../server/browser.js";
import { startProxy } from "../server/proxy.js";
import { enter, reaches } from "../server/room-page.js";
import { serverFor } from "../server/support.js";
import { sees, until } from "../support/browser/page.js";
import { OURO_FAST, SOAK } from "../support/ouro.js";

const AWAY_MS = 60_000;
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, serviceWorkers: "block" };
const ENDLESS = "mode=race&twists=peaceful&wrap=on&pace=steady&interval=500";
/** With nobody steering, both snakes soon meet a wall. */
const BRIEF = "mode=melee&interval=30";

/** Each stage has a game, and the element that shows that the stage has come. */
const STAGES = {
  lobby: [BRIEF, "#room-ready"],
  countdown: [ENDLESS, "#room-card.count"],
  match: [ENDLESS, "#room-card.round"],
  result: [BRIEF, "#room-card.result"],
};

/** Stops the page's scripts, and lets nothing pass to it or from it, until `meanwhile` is done. */
async function freeze(page, proxy, meanwhile) {
  await page.evaluate(() => {
    let ticked = performance.now();
    setInterval(() => {
      globalThis.stillMs = Math.max(globalThis.stillMs ?? 0, performance.now() - ticked);
      ticked = performance.now();
    }, 100);
  });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Debugger.enable");
  proxy.cut();
  await devTools.send("Debugger.pause");
  await meanwhile();
  proxy.mend();
  await devTools.send("Debugger.disable");
  await until(page, () => globalThis.stillMs > 55_000); // so it really was frozen
}

describe("a minute away", { concurrency: true, skip: !SOAK && "it takes a minute: make soak" }, () => {
  for (const [stage, [game, sign]] of Object.entries(STAGES)) {
    test(`in the ${stage}`, async (t) => {
      const server = await serverFor(t, { args: ["--no-accounts"], program: OURO_FAST });
      const proxy = await startProxy(server.port);
      t.after(proxy.close);
      const host = await enter(await pageFor(t, PHONE), `${proxy.url}#room=AWAY&${game}`);
      const friend = await enter(await pageFor(t, PHONE), `${server.url}#room=AWAY`);
      await host.fill("#room-name", "Ada");
      await host.tap("#room-lock");
      await sees(friend, "#room-invite", "locked");
      if (stage !== "lobby") {
        await Promise.all([host, friend].map((page) => page.tap("#room-ready")));
        await host.waitForSelector("#room-card.count");
      }
      await host.waitForSelector(sign, { state: "attached" });
      const verdict = stage === "result" && (await host.textContent("#room-card h2"));

      await freeze(host, proxy, async () => {
        for (const key of ["ArrowUp", "ArrowRight"]) {
          await sleep(AWAY_MS / 2);
          await friend.keyboard.press(key); // or the race is called off
        }
      });

      if (game === ENDLESS) {
        await until(host, () => globalThis.wire.seats.length > 1);
        await host.waitForSelector("#room-note:empty", { state: "attached" });
        await sees(host, "#room-standings .mine", "Ada");
        await host.tap("#pad .down");
        await until(host, () => globalThis.wire.turns.includes("down"));
        await friend.tap("#room-quit");
        await host.tap("#room-to-lobby");
      }
      await until(host, () => globalThis.wire.said.some((message) => message.startsWith("rejoin")));
      await reaches(host, "lobby");
      await host.tap("#room-add-easy");
      await sees(host, "#room-members", "Computer: Easy");
      await sees(host, "#room-members li", /Ada.*You · Host/);
      assert.equal(await host.getAttribute("#room-lock", "aria-checked"), "true");
      if (stage === "result") {
        await sees(host, "#room-waiting", verdict);
        await host.tap("#room-watch-last");
        await reaches(host, "watching");
      }
    });
  }
});
