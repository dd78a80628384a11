// Records and settings in localStorage, and what happens when it fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";

import {
  chooseFile,
  download,
  newVisitor,
  open,
  openPanel,
  openTab,
  press,
  reload,
  run,
  runToEnd,
  sees,
  stats,
  stored,
  until,
  useBrowser,
  viewOf,
} from "../support/browser/page.js";

// Five foods on a small board, so that a straight run scores. The two seeds score differently.
const game = (seed) => `?size=8x4&foods=5&seed=${seed}`;
const [LOW, HIGH] = [game(3), game(8)];

async function play(page) {
  await press(page, "ArrowRight");
  await runToEnd(page);
  return Number((await stats(page)).Score);
}

describe("storage", () => {
  useBrowser();

  const failures = {
    throws: () =>
      Object.defineProperty(globalThis, "localStorage", {
        get: () => {
          throw new DOMException("no", "SecurityError");
        },
      }),
    "is full": () => {
      for (let size = 1 << 23, index = 0; size >= 1; index++) {
        try {
          localStorage.setItem(index, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    },
  };
  for (const [name, init] of Object.entries(failures)) {
    it(`plays, and says that records are not saved, when localStorage ${name}`, async () => {
      const page = await open(HIGH, { init });
      const score = await play(page);
      await sees(page, "#warnings", /Records are not being saved/);
      await press(page, "r");
      assert.equal((await stats(page)).Best, String(score));
    });
  }

  it("plays, says so, and leaves alone data from a newer version", async () => {
    const [page, text] = [await open(HIGH), "ouro-save 99\nsomething new\n"];
    await page.evaluate((text) => localStorage.setItem("ouro.saved", text), text);
    await reload(page);
    await sees(page, "#warnings", /newer version/);
    await play(page);
    await openPanel(page, "settings");
    await page.selectOption("#theme", "dark");
    await chooseFile(page, "import", await download(page, "#export"));
    await sees(page, "#sheet-message", /^Not saved/);
    assert.equal(await stored(page), text);

    assert.equal(String(await download(page, "#afresh")), text);
    assert.match(await stored(page), /^ouro-save 2\n.*mode=classic/s);
  });

  it("migrates format 1 but for a damaged line, keeps the original, and imports a backup", async () => {
    const backup = readFileSync("tests/saves/browser-0.2.txt", "utf8");
    const damaged = backup.replace("dead edge", "dead\0edge");
    const page = await open(HIGH);
    await page.evaluate((text) => localStorage.setItem("ouro.profile", text), damaged);
    await reload(page);
    await sees(page, "#warnings", /damaged\. Lines left out: 1\./);
    assert.match(await stored(page), /^ouro-save 2\n.*\nlevel .*\nstars nook 3\n.* state=parked /s);
    await openPanel(page, "settings");
    assert.equal(String(await download(page, "#damaged")), damaged);
    await chooseFile(page, "import", backup);
    await sees(page, "#sheet-message", /^Imported\. New runs: 1\.$/);
  });

  it("takes in what an open tab of an earlier release saves, but not its stale settings", async () => {
    const context = await newVisitor();
    const [page, old] = [await openTab(context, HIGH), await openTab(context)];
    await openPanel(page, "settings");
    await page.selectOption("#theme", "dark");
    const text = "ouro-save 1\nset theme light\nrun 5 mode=classic 77 900 dead edge own\nend\n";
    await old.evaluate((text) => localStorage.setItem("ouro.profile", text), text);
    await until(page, () => !localStorage.getItem("ouro.profile") && / 77 900 /.test(localStorage.getItem("ouro.saved")));
    assert.match(await stored(page), /set theme dark/);
  });

  it("asks the browser to keep the records, and if it will not, says once how to", async () => {
    const init = () => {
      globalThis.asked = 0;
      (navigator.storage ?? {}).persist = async () => (globalThis.asked++, false);
    };
    const page = await open(HIGH, { init });
    await press(page, "Minus");
    const advised = [];
    for (let game = 0; game < 4; game++) {
      await play(page);
      advised.push(/install the game or export/.test(await page.textContent("#warnings")));
      await press(page, "r");
    }
    assert.deepEqual(advised, [false, false, true, false]);
    assert.equal(await page.evaluate(() => globalThis.asked), 1);
  });

  it("keeps the higher best of two tabs, whichever ends last", async () => {
    const context = await newVisitor();
    const [first, second] = [await openTab(context, HIGH), await openTab(context, LOW)];
    const high = await play(first);
    assert.ok((await play(second)) < high);
    await until(second, () => localStorage.getItem("ouro.saved").match(/^run /gm).length === 2);
    await Promise.all([first.close(), second.close()]);
    assert.equal((await stats(await openTab(context, LOW))).Best, String(high));
  });

  it("offers a level that another tab has paused, even in a first visit that has had no input", async () => {
    const context = await newVisitor();
    const [idle, other] = [await openTab(context), await openTab(context, "#level=meadow")];
    await press(other, "ArrowUp");
    await run(other, 500);
    await press(other, "Escape");
    await run(other, 0);
    await sees(idle, "#notice [data-command=continue]", "Meadow");
    await idle.click("#notice [data-command=continue]");
    await idle.waitForSelector("[data-state=paused]");
    assert.equal((await viewOf(idle)).source, "level");
  });

  it("restores records, replays and settings from an export after site data is cleared", async () => {
    const page = await open(HIGH);
    const score = await play(page);
    await openPanel(page, "settings");
    await page.selectOption("#theme", "pixel");
    await page.selectOption("#language", "fr");
    await sees(page, "#sheet-title", /Réglages/);
    const exported = String(await download(page, "#export"));

    const fresh = await open(HIGH);
    await openPanel(fresh, "settings");
    await chooseFile(fresh, "import", `\ufeff${exported.replaceAll("\n", "\r\n")}`);
    await sees(fresh, "#sheet-message", /Importé.* 1/);
    await reload(fresh);
    assert.deepEqual(await fresh.$eval("html", (html) => [html.lang, html.dataset.theme]), [
      "fr",
      "pixel",
    ]);
    assert.equal(Object.values(await stats(fresh))[1], String(score));
    await openPanel(fresh, "records");
    await fresh.click("#best-runs button");
    await runToEnd(fresh);
    assert.equal(Object.values(await stats(fresh))[0], String(score));
  });

  it("refuses a bad import by its cause, and touches nothing", async () => {
    const page = await open(HIGH);
    await play(page);
    const before = await stored(page);
    await openPanel(page, "settings");
    for (const [content, cause] of [
      ["", /not Ouro/],
      ["ouro-save 3\nrun x\n", /newer version/],
      [Buffer.alloc(5_000_000, "a"), /over the limit/],
      [Buffer.from(`\ufeff${before}`, "utf16le"), /UTF-16/],
    ]) {
      await chooseFile(page, "import", content, "<b>mine.txt");
      await sees(page, "#sheet-message", cause);
    }
    await sees(page, "#sheet-message", /^<b>mine\.txt cannot be opened/);
    assert.equal(await stored(page), before);
  });

  it("has the chosen theme before the game's scripts have loaded", async () => {
    const page = await open();
    const background = () => page.$eval("html", (html) => getComputedStyle(html).backgroundColor);
    const light = await background();
    await openPanel(page, "settings");
    await page.selectOption("#theme", "dark");
    const dark = await background();
    assert.notEqual(dark, light);
    await page.route("**/js/shared-*.js", () => {}); // never answered
    await page.reload({ waitUntil: "commit" });
    assert.equal(await page.getAttribute("body", "data-state"), null);
    assert.equal(await background(), dark);
  });
});
