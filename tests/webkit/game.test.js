// The game in Safari's engine. With OURO_SCREENSHOTS=FOLDER, it saves a picture of each screen.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { PASSWORD, serverFor, signedUp } from "../server/support.js";
import { FIX_DATE, installClock } from "../support/browser/clock.js";
import { startHost } from "../support/browser/host.js";
import { TWO_MEALS, loaded, openPanel, press, runToEnd, state } from "../support/browser/page.js";
import { findFaults, tour } from "../support/browser/screens.js";
import { SITE } from "../support/ouro.js";
import { launchWebKit } from "../support/webkit.js";

const PHONE = { width: 360, height: 640 };
const LANDSCAPE = { width: 844, height: 390 };

/** Runs in the page. */
function collectErrors() {
  globalThis.testErrors = [];
  const note = (...what) => globalThis.testErrors.push(what.join(" "));
  addEventListener("error", (event) => note(event.message, event.filename));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  console.error = note;
}

/** Runs in the page, and lists the faults that only WebKit has had. */
function findQuirks() {
  const dialog = document.querySelector("#account[open]");
  const buttons = [...(dialog?.querySelectorAll("button") ?? [])];
  return [
    /[\u0660-\u0669]/.test(document.body.innerText) && "it has a second kind of digits",
    buttons.some((button) => button.offsetHeight > 64) && "the dialog is stretched",
    dialog?.scrollWidth > dialog?.clientWidth && "the dialog scrolls sideways",
  ].filter(Boolean);
}

let page;
let close;
before(async () => ({ page, close } = await launchWebKit()));
after(() => close?.());

/** From a host of its own, so with nothing stored. */
async function openGame(t, link, size) {
  const host = await startHost();
  t.after(host.close);
  // WebDriver cannot run a script before the page's own, but the page runs this one as it starts.
  const config = readFileSync(join(SITE, "config.js"), "utf8");
  host.files["config.js"] = `${FIX_DATE} (${installClock})(); (${collectErrors})();\n${config}`;
  await page.setViewportSize(size);
  await page.goto(host.url + link);
  await loaded(page);
}

const errors = () => page.evaluate(() => globalThis.testErrors);

async function faultsOf(screen) {
  if (process.env.OURO_SCREENSHOTS) {
    writeFileSync(join(process.env.OURO_SCREENSHOTS, `${screen}.png`), await page.screenshot());
  }
  const faults = [...(await page.evaluate(findFaults)), ...(await page.evaluate(findQuirks))];
  return faults.map((fault) => `${screen}: ${fault}`);
}

test("a game is played and painted, and its score outlives a reload", async (t) => {
  await openGame(t, TWO_MEALS, PHONE);
  await press(page, "ArrowRight");
  assert.equal(await state(page), "playing");
  await runToEnd(page);
  const colours = await page.evaluate(() => {
    const board = document.querySelector("#board");
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert.ok(colours > 5, `the board is painted in ${colours} colours`);
  assert.deepEqual(await errors(), []);

  await page.reload();
  await loaded(page);
  await openPanel(page, "records");
  const runs = await page.evaluate(() => [...document.querySelectorAll("#recent-runs li")].map((run) => run.innerText));
  assert.equal(runs.length, 1);
  assert.match(runs[0], /^2\b/m);
  assert.deepEqual(await errors(), []);
});

for (const [name, size, language] of [
  ["phone", PHONE, "ar"],
  ["landscape", LANDSCAPE, "fr"],
]) {
  test(`nothing is cut off on any screen: ${name}, ${language}`, async (t) => {
    await openGame(t, `${TWO_MEALS}&lang=${language}`, size);
    const faults = [];
    await tour(page, async (screen) => {
      await page.evaluate(() => globalThis.testClock.settle());
      faults.push(...(await faultsOf(`${name} ${screen}`)));
    });
    assert.deepEqual([...faults, ...(await errors())], []);
  });
}

test("a student signs in on the class server, and stays signed in", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  await page.goto(`${server.url}?mode=challenge`);
  await page.click("#account-button");
  await page.waitForSelector("#account-name");
  for (const [name, size] of Object.entries({ landscape: LANDSCAPE, phone: PHONE })) {
    await page.setViewportSize(size);
    assert.deepEqual(await faultsOf(`${name} sign-in`), []);
  }
  for (const [field, text] of Object.entries({ name: "ada", password: PASSWORD })) {
    await page.click(`#account-${field}`);
    await page.keyboard.type(text);
  }
  await press(page, "Enter");
  await page.waitForSelector("#account", { state: "hidden" });

  await page.reload();
  await page.waitForFunction(() => /You have 0 points/.test(document.querySelector("#points-line")?.textContent));
  await page.click("#account-button");
  await page.waitForFunction(() => document.querySelector("#account-title")?.textContent === "Ada");
  assert.deepEqual(await faultsOf("phone account"), []);
});
