// Everything fits on every screen, and nothing hides what the player needs to see.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import {
  PHONE,
  STEADY,
  TWO_MEALS,
  open,
  press,
  run,
  runToEnd,
  useBrowser,
} from "../support/browser/page.js";
import { findFaults, tour } from "../support/browser/screens.js";

// The languages with the longest words get the least room.
const SCREENS = [
  { width: 320, height: 568, hasTouch: true, locale: "ru" },
  { width: 320, height: 568, hasTouch: true, locale: "ar" },
  { width: 320, height: 640, hasTouch: true, locale: "fr" },
  { width: 390, height: 844, hasTouch: true, locale: "ar" },
  { width: 844, height: 390, hasTouch: true, locale: "fr" },
  { width: 768, height: 1024, hasTouch: true, locale: "es" },
  { width: 1920, height: 1080, hasTouch: false, locale: "en" },
];

describe("layout", () => {
  useBrowser();

  for (const { width, height, ...device } of SCREENS) {
    it(`fits ${width}×${height} on every screen`, async () => {
      const page = await open(TWO_MEALS, {
        viewport: { width, height },
        reducedMotion: "reduce",
        ...device,
      });
      assert.equal(await page.isVisible("#pad"), device.hasTouch);
      const faults = [];
      await tour(page, async (screen) => {
        await page.evaluate(() => globalThis.testClock.settle());
        faults.push(...(await page.evaluate(findFaults)).map((fault) => `${screen}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    });
  }

  it("shows the cross in a window under 768 px, and is sharp on a dense screen", async () => {
    const page = await open(STEADY, {
      viewport: { width: 767, height: 900 },
      deviceScaleFactor: 2.625,
    });
    assert.ok(await page.isVisible("#pad"));
    const [pixels, width] = await page.$eval("#board", (board) => [
      board.width,
      board.getBoundingClientRect().width,
    ]);
    assert.equal(pixels % 20, 0);
    assert.ok(Math.abs(pixels - width * 2.625) < 0.1);
  });

  it("keeps a start card and a countdown off the board, and Continue away from the cross", async () => {
    const page = await open("", { ...PHONE, viewport: { width: 390, height: 844 } });
    const boxOf = (selector) => page.locator(selector).boundingBox();
    const assertClear = async () => {
      await page.evaluate(() => globalThis.testClock.settle());
      const [board, notice] = [await boxOf("#board"), await boxOf("#notice")];
      assert.ok(notice.y >= board.y + board.height || notice.y + notice.height <= board.y);
    };
    await press(page, "ArrowUp");
    await run(page, 300);
    await page.evaluate(() => (location.hash = "size=fit&twists=portals,ring,poison"));
    await page.waitForSelector("[data-command=continue]");
    await assertClear();
    const [resume, up] = [await boxOf("[data-command=continue]"), await boxOf("#pad .up")];
    assert.ok(up.y - (resume.y + resume.height) >= 44);

    await page.evaluate(() => (location.hash = "mode=melee&snakes=8"));
    await page.waitForSelector("#standings li");
    await press(page, "ArrowUp");
    await page.waitForSelector("#notice.count");
    await assertClear();
  });

  it("keeps the notice off the board at the start, and off a crash in any row", async () => {
    const page = await open(STEADY, { ...PHONE, locale: "fr" });
    const assertClear = async (row) => {
      const [board, notice] = await Promise.all(
        ["#board", "#notice"].map((id) => page.locator(id).boundingBox()),
      );
      const [top, bottom] = [row, row + 1].map((line) => board.y + (line * board.height) / 20);
      assert.ok(notice.y >= bottom || notice.y + notice.height <= top, `row ${row} is covered`);
    };
    for (const row of [0, 10, 19]) {
      await assertClear(row);
    }
    for (const row of [0, 2, 4, 7, 9, 11, 13, 16, 19]) {
      await press(page, row < 10 ? "ArrowUp" : "ArrowDown");
      await run(page, (Math.abs(row - 10) - 1) * 100 + 50);
      await press(page, "ArrowRight");
      await runToEnd(page);
      await assertClear(row);
      await press(page, "r");
    }
  });
});
