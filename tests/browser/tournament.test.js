// The page that `ouro tournament` writes, opened from the disk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchLightChromium } from "../support/chromium.js";
import { ouro, temporaryFolder } from "../support/ouro.js";

const NAME = `</script><!--<script><b>$& {rival} "'`;

test("names stay text, and a cell of the cross-table leads to a replay", async (t) => {
  const cwd = temporaryFolder();
  const args = ["tournament", "--mode=melee", "--games=2", "--record=.", "--output=.", `${NAME}=easy`, "medium", "gone=yes"];
  assert.equal(ouro(args, { cwd }).status, 0);
  const browser = await launchLightChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 320, height: 640 }, locale: "fr-CA" });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(request.url()));
  // The replay stands still, so its controls cannot be brought late by its end.
  await page.addInitScript(() => top === self || (globalThis.requestAnimationFrame = () => 0));
  await page.goto(pathToFileURL(join(cwd, "index.html")).href);

  assert.equal(await page.title(), "Tournoi");
  assert.deepEqual(await page.locator("#ratings tbody bdi").allTextContents(), ["medium", NAME, "gone"]);
  await page.getByRole("button", { name: `medium contre ${NAME}` }).click();
  assert.equal(await page.locator("#games a").count(), 2);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);

  await page.locator("#games a").last().click();
  const slider = page.frameLocator("iframe").getByRole("slider");
  const [turns] = (await page.locator("#game-title").textContent()).match(/\d+$/);
  await slider.and(page.frameLocator("iframe").locator(`[max="${turns}"]`)).waitFor();
  const shareButtons = await page.frameLocator("iframe").locator("[data-command=share], [data-command=more]").all();
  assert.deepEqual(await Promise.all(shareButtons.map((button) => button.isVisible())), [false, false]);
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
  assert.deepEqual(readFileSync(await download.path()), readFileSync(join(cwd, "game-002.ouro")));

  await page.goBack();
  await page.locator("dialog").waitFor({ state: "hidden" });
  assert.deepEqual(troubles, []);
});
