// The game on the board is the one that the page names. tests/unit/play/identity_test.c has the rules.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { pathToFileURL } from "node:url";

import {
  PHONE,
  download,
  open,
  openPanel,
  press,
  reload,
  run,
  runToEnd,
  sees,
  state,
  useBrowser,
  viewOf,
} from "../support/browser/page.js";
import { BUILD, temporaryFolder } from "../support/ouro.js";

const ARROWS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };
const title = (page) => page.textContent("#mode");
const catchShares = () => void (navigator.share = async (data) => void (globalThis.shared = data));

async function shared(page) {
  await page.click("#dock [data-command=share]");
  return (await page.waitForFunction(() => globalThis.shared, null, { polling: 20 })).jsonValue();
}

async function crash(page) {
  await press(page, "ArrowUp");
  await runToEnd(page);
}

describe("a game's identity", () => {
  useBrowser();

  it("starts what the gallery names, names twists throughout, and keeps the player's choice", async () => {
    const page = await open("", { ...PHONE, init: catchShares });
    await page.click("#modes");
    await page.click("#to-twist_cards");
    for (const twist of ["portals", "gaps", "peaceful"]) {
      await page.click(`#twist-${twist}`);
    }
    await page.evaluate(() => (location.hash = "mix"));
    await sees(page, "#mode", /Daily mix/);
    await page.click("#modes");
    await sees(page, "#sheet footer", "Gaps + Portals + Peaceful · Goal 25");
    await page.click("#play");
    assert.equal(await title(page), "Gaps + Portals + Peaceful");
    await page.click("#notice [data-command=twists]");
    await sees(page, "#sheet", /Nothing can kill you/);
    await press(page, "Escape");

    await page.click("#modes");
    await page.click("#to-twist_cards");
    await page.click("#twist-peaceful");
    await page.click("#play");
    await crash(page);
    assert.match((await shared(page)).text, /^Ouro · Gaps \+ Portals — \d+ points? in \d:\d\d\.\d\d$/);
    await page.click("#modes");
    await page.click("#mode-classic");
    await page.click("#play");
    assert.equal(await title(page), "Classic");

    await press(page, "ArrowUp");
    await run(page, 300);
    await page.click("#modes");
    await page.click("#mode-reverse");
    await reload(page);
    assert.deepEqual([await title(page), await state(page)], ["Reverse", "ready"]);
  });

  it("keeps a level through Play on and a race, and shares a puzzle without its solution", async () => {
    const page = await open("#level=meadow", { init: catchShares });
    await crash(page);
    await page.click("#dock [data-does=watch]");
    await page.click("#dock [data-command=play_on]");
    await crash(page);
    assert.equal(await title(page), "Meadow");
    await page.click("#dock [data-does=back]");
    assert.equal((await viewOf(page)).practice, false);
    await openPanel(page, "records");
    await page.click("#recent-runs li:last-child button:last-child");
    assert.deepEqual([await title(page), (await viewOf(page)).source], ["Meadow", "race"]);

    await page.evaluate(() => (location.hash = "level=nook"));
    await sees(page, "#mode", "Nook");
    for (const move of "UURRDDLLUUU") {
      await press(page, ARROWS[move]);
      await run(page, 200);
    }
    await runToEnd(page);
    const { text, url } = await shared(page);
    assert.deepEqual([text, new URL(url).hash], ["Ouro · Nook — 11 moves", "#level=nook"]);
  });

  it("shares a drawn puzzle only with its marks, or with a warning", async () => {
    const page = await open();
    await page.click("#modes");
    await page.click("#mode-my_levels");
    const share = async (drawing) => {
      await page.fill("#paste-level", `kind: puzzle\n${drawing}`);
      await page.click("#add-level");
      await page.click(".my-levels li:first-child [id^=share-]");
      return page.inputValue("#share-level");
    };
    const link = await share("......\n>>@.*.\n......\n......");
    await page.click("#sheet-back");
    await share("*#...*\n.#..#.\n>>@.#.\n....#.");
    await sees(page, "#share-verdict", "No solution");

    await page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
    await sees(page, "#stats", /3 stars\s*2/);
  });

  it("shares no file:// address, but a copy of ouro.html or a link to the configured site", async () => {
    const folder = temporaryFolder();
    const openFile = (name, content, link = "") => {
      writeFileSync(join(folder, name), content);
      return open(pathToFileURL(join(folder, name)).href + link, { init: catchShares });
    };
    const original = readFileSync(join(BUILD, "ouro.html"), "utf8");
    const page = await openFile("ouro.html", original, "#level=meadow");
    await crash(page);
    const copy = String(await download(page, "#dock [data-command=share]"));
    await sees(page, "#sheet", /shares a file instead of a link/);
    assert.equal(await page.locator("#sheet input[readonly]").count(), 0);

    const friend = await openFile("copy.html", copy.replace('site_url: ""', 'site_url: "https://example.org/ouro"'));
    await sees(friend, "#mode", "Meadow");
    await sees(friend, "#badges", "Ghost race");
    await crash(friend);
    assert.match((await shared(friend)).url, /^https:\/\/example\.org\/ouro\/#ghost=/);
  });
});
