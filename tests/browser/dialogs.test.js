// What every dialog does: the browser's Back closes it, and a label works its switch.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { host, loaded, newVisitor, open, openPanel, press, until, useBrowser, viewOf } from "../support/browser/page.js";

describe("a dialog", () => {
  useBrowser();

  it("is closed by Back, which leaves the page only when none is open", async () => {
    const page = await (await newVisitor()).newPage();
    const [before, game] = [`${host.url}icons/mark.svg`, host.url];
    const back = () => page.evaluate(() => history.back());
    await page.goto(before);
    await page.goto(`${game}#mode=reverse`);
    await loaded(page);

    await openPanel(page, "modes");
    await page.click("#mode-versus");
    await page.click("#mode-feast");
    await back();
    await page.waitForSelector("#sheet", { state: "hidden" });
    await openPanel(page, "help");
    assert.deepEqual([page.url(), (await viewOf(page)).mode], [game, "feast"], "the link stays left behind");

    await press(page, "Escape");
    await openPanel(page, "look");
    await page.click("#sheet-close");
    await back();
    await page.waitForURL(before);
  });

  it("has switches that their labels toggle", async () => {
    const page = await open();
    await openPanel(page, "settings");
    await page.click("#sound-label");
    await until(page, () => document.querySelector("#sound").ariaChecked === "false");
  });
});
