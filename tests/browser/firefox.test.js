// A smoke test in the system's Firefox, driven over WebDriver BiDi, in real time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, it } from "node:test";

import { firefox } from "playwright-core";

import { startHost } from "../support/browser/host.js";
import { PATIENCE_MS, crashInRealTime } from "../support/browser/page.js";

describe("Firefox", () => {
  let host;
  let browser;

  before(async () => {
    const path = execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], {
      encoding: "utf8",
    });
    [host, browser] = await Promise.all([
      startHost(),
      firefox.launch({ channel: "moz-firefox", executablePath: path.trim() }),
    ]);
  });
  after(async () => {
    await browser?.close();
    host?.close();
  });

  it("plays every mode to its end, and keeps the games", async () => {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

    const modes = ["classic", "reverse", "challenge", "blockade&rounds=1", "feast&rounds=1"];
    for (const mode of modes) {
      await page.goto(
        `${host.url}?mode=${mode}&size=${mode === "reverse" ? "4x4" : "10x6"}&seed=1`,
      );
      await crashInRealTime(page, "w");
      const colours = await page.$eval("#board", (board) => {
        const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      assert.ok(colours > 5, `${mode} is painted in ${colours} colours`);
    }

    await page.click("#menu");
    await page.click("#to-records");
    await page.waitForSelector("#recent-runs");
    assert.equal(await page.locator("#recent-runs li").count(), modes.length);
    assert.deepEqual(errors, []);
  });
});
