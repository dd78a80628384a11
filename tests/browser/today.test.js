// The Today panel, the daily puzzle, and the player's own midnight.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { PHONE, open, press, reload, run, runToEnd, sees, useBrowser, viewOf } from "../support/browser/page.js";
import { ouro } from "../support/ouro.js";

useBrowser();

const KEYS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };
const solutionOf = (date) => [...JSON.parse(ouro(["level", "solve", `daily-${date}`, "--json"]).stdout).moves];

async function play(page, moves) {
  for (const move of moves) {
    await press(page, KEYS[move]);
    await run(page, 300);
  }
}

// Just before midnight on Monday in California, where it is long since Tuesday in UTC.
const init = () => (Date.now = () => globalThis.moment ?? Date.UTC(2027, 2, 9, 7, 59, 59, 800));
const CALIFORNIAN = { ...PHONE, init, timezoneId: "America/Los_Angeles", permissions: ["clipboard-read", "clipboard-write"] };

describe("Today", () => {
  it("keeps a puzzle over a reload, gives its medal and result, and turns at the player's midnight", async () => {
    const page = await open("#level=daily", CALIFORNIAN);
    const moves = solutionOf("2027-03-08");
    await play(page, moves.slice(0, 4));
    await reload(page);
    assert.equal((await viewOf(page)).moves, 4);
    await play(page, moves.slice(4));
    await run(page, 2000);
    await sees(page, "#badges", /Gold.*1-day streak/);

    await page.click("[data-does=today]");
    await sees(page, "#today-date", /Monday, March 8, 2027/);
    await page.click("#share-day");
    await sees(page, "#sheet-message", /Copied/);
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^Ouro · 2027-03-08 · 1-day streak\n🥇 Daily puzzle · 12 moves\n.* Daily game · –\n.* Daily mix · –\nhttp.*#level=daily-2027-03-08$/,
    );

    await page.evaluate(() => (globalThis.moment = Date.UTC(2027, 2, 9, 8)));
    await sees(page, "#today-date", /Tuesday, March 9, 2027/);
    await press(page, "Escape");
    await page.click("#modes");
    await sees(page, "#mode-today", /1-day streak/);
    await page.click("#mode-today");
    await page.click("#month-earlier");
    await page.click("[aria-label^='February 14']");
    await page.click("#today-mix");
    await sees(page, "#notice", /2027-02-14/);

    await press(page, "ArrowUp");
    await runToEnd(page);
    await page.click("#dock [data-command=today]");
    await page.click("#today-daily_puzzle");
    const { level } = await viewOf(page);
    await reload(page);
    assert.match(level, /^daily-/);
    assert.equal((await viewOf(page)).level, level);
  });
});
