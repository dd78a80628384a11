// The end screen, the replay bar, sharing, ghosts, the daily game and statistics.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import {
  TWO_MEALS,
  chooseFile,
  download,
  open,
  openPanel,
  picture,
  press,
  run,
  runToEnd,
  sees,
  state,
  stats,
  stored,
  useBrowser,
} from "../support/browser/page.js";
import { ouro, temporaryFolder } from "../support/ouro.js";
import { CORNERED, recording } from "../support/recording.js";

const position = (page) => page.inputValue("#dock input");

async function finished(options, link = TWO_MEALS) {
  const page = await open(link, options);
  await press(page, "ArrowRight");
  await runToEnd(page);
  return page;
}

async function shared(kind) {
  const page = await finished();
  await page.click("[data-command=more]");
  return page.inputValue(`#share-${kind}`);
}

describe("replays", () => {
  useBrowser();

  it("plays, pauses, steps, seeks and changes speed, and plays on as practice", async () => {
    const page = await finished();
    await page.click("[data-command=watch]");
    await page.click("#dock [data-command=pause]");
    assert.equal(await state(page), "paused");
    await page.locator("#dock input").fill("3");
    assert.equal((await stats(page)).Score, "2");
    await page.click("[data-command=step_back]");
    await press(page, "Comma", "Comma", "Period");
    assert.equal(await position(page), "1");

    await page.click("[data-command=slower]");
    await press(page, "Space");
    await run(page, 300);
    assert.equal(await position(page), "2", "at half speed the step after the first takes 340 ms");

    await page.click("[data-command=play_on]");
    await press(page, "ArrowUp");
    assert.equal(await state(page), "playing");
    await sees(page, "#badges", /Assisted/);
  });

  it("has one viewer, with the last seconds, the last way out and a way back, wherever it was opened", async () => {
    const page = await finished();
    const tryViewer = async (stateBehind) => {
      await page.click("[data-command=review]");
      await sees(page, "#dock .speed", /0\.25×/);
      await page.click("[data-command=way_out]");
      await sees(page, "#badges", /The last way out/);
      assert.equal(await position(page), "3");
      await page.click("[data-command=back]");
      assert.equal(await state(page), stateBehind);
    };
    await page.click("[data-command=more]");
    const link = await page.inputValue("#share-replay");
    await press(page, "Escape");
    await page.click("[data-command=watch]");
    await tryViewer("over");
    await sees(page, "#notice", /Hit the edge/);

    await press(page, "r", "ArrowUp");
    await openPanel(page, "records");
    await page.click("#best-runs button");
    await tryViewer("paused");
    await page.evaluate((hash) => (location.hash = hash), `${new URL(link).hash}.`);
    await tryViewer("paused");
    assert.equal(new URL(page.url()).hash, "");
  });

  it("copies a link that plays for a friend, even after a mail program has wrapped it", async () => {
    const page = await finished({ permissions: ["clipboard-read", "clipboard-write"] });
    await page.click("[data-command=more]");
    await page.click("#copy-replay");
    await sees(page, "#sheet-message", /Copied/);
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const friend = await open(link.replace(/.{10}$/, "%20%0A$&%20"));
    await runToEnd(friend);
    assert.deepEqual([(await stats(friend)).Score, (await stats(friend)).Best], ["2", "0"]);
    await openPanel(friend, "records");
    await friend.fill("#pasted-link", ` ${link.replace(/.{10}$/, " > $&")} `);
    await press(friend, "Enter");
    assert.equal(await state(friend), "playing");
  });

  it("races a friend's ghost, or their score, on their board", async () => {
    const [racer, plain] = [await open(await shared("ghost")), await open(await shared("seed"))];
    for (const page of [racer, plain]) {
      await sees(page, "#badges", /Beat 2/);
      await press(page, "ArrowUp");
      await run(page, 200);
    }
    assert.notEqual(await picture(racer), await picture(plain));
  });

  it("refuses a link that was cut short or altered, and keeps the records", async () => {
    const link = await shared("replay");
    const page = await finished();
    const before = await stored(page);
    for (const [bad, cause] of [
      [link.slice(0, -6), /cut short/],
      [link.replace(/.(.{5})$/, "_$1"), /damaged/],
    ]) {
      await page.evaluate((hash) => (location.hash = hash), new URL(bad).hash);
      await sees(page, "#warnings", cause);
    }
    assert.equal(await stored(page), before);
  });

  it("exchanges .ouro files with the command line", async () => {
    const file = join(temporaryFolder(), "game.ouro");
    const page = await finished();
    await page.click("[data-command=more]");
    writeFileSync(file, await download(page, "#save-replay"));
    const verified = ouro(["replay", "verify", file]);
    assert.equal(verified.status, 0);
    assert.match(verified.stdout, /score\W+2\b/);

    assert.equal(ouro(["solve", "--size", "4x4", "--record", file]).status, 0);
    await press(page, "Escape");
    await openPanel(page, "records");
    await chooseFile(page, "open-replay", "not a game", "notes.txt");
    await sees(page, "#sheet-message", /notes\.txt cannot be opened: this is not an Ouro replay/);
    await page.setInputFiles("#open-replay-file", file);
    await sees(page, "#badges", /Replay/);
    await runToEnd(page);
    assert.equal((await stats(page)).Score, "13");
  });

  it("has one daily game for a date in every time zone, with a result to copy", async () => {
    const init = () => (Date.now = () => Date.UTC(2030, 0, 31, 12));
    const pages = [];
    for (const timezoneId of ["Asia/Tokyo", "America/Lima"]) {
      const page = await open("#daily", { init, timezoneId });
      await run(page, 0);
      pages.push(page);
    }
    assert.equal(await picture(pages[0]), await picture(pages[1]));
    const [, page] = pages;
    await press(page, "ArrowUp", "ArrowLeft");
    await run(page, 300);
    await press(page, "ArrowDown", "ArrowRight");
    await runToEnd(page);
    await sees(page, "#badges", /Bronze at/);
    await page.click("[data-command=more]");
    assert.match(
      await page.inputValue("#share-result"),
      /^Ouro · Daily game · 2030-01-31 — \d+ points? http.*#daily=2030-01-31/,
    );
  });

  it("opens a pasted #daily, and turns to the next day's game at midnight", async () => {
    const init = () => (Date.now = () => globalThis.moment ?? Date.UTC(2030, 0, 31, 23, 59, 59, 900));
    const page = await open("", { init, timezoneId: "UTC" });
    await openPanel(page, "records");
    await page.fill("#pasted-link", "#daily");
    await press(page, "Enter");
    await sees(page, "#notice", /2030-01-31/);
    await page.evaluate(() => (globalThis.moment = Date.UTC(2030, 1, 1)));
    await sees(page, "#notice", /2030-02-01/);
  });

  it("opens a game that Battlesnake recorded, and shows the move that lost it", async () => {
    const page = await open("");
    const game = recording(CORNERED);
    await openPanel(page, "records");
    await chooseFile(page, "open-replay", game.replace('"turn":2', '"turn":3'), "game.jsonl");
    await sees(page, "#sheet", /line 4: this turn does not follow/i);
    await chooseFile(page, "open-replay", game.padEnd(3_000_000), "game.jsonl");
    await sees(page, "#standings", /Ada & co.*Bo/);
    assert.equal(await page.textContent("#stats dt"), "Alive"); // and so it is not in a snake's colour
    assert.equal(await page.$eval("#stats div", (stat) => getComputedStyle(stat).borderLeftWidth), "0px");
    await page.click("[data-command=way_out]");
    await sees(page, "#finding", /Turn 1: Bo lost by the marked move\. That is proved/);
    assert.equal(await position(page), "1");
    await page.click("[data-command=step_forward]");
    await page.waitForSelector("#finding", { state: "hidden" });
  });

  it("lists a duel with its result and its opponent", async () => {
    const page = await open("?mode=blockade&rounds=1&opponent=hard");
    await press(page, "ArrowUp");
    await runToEnd(page);
    await openPanel(page, "records");
    await sees(page, "#recent-runs li", /Blockade.*Hard.*Lost/i);
  });

  it("charts scores and endings", async () => {
    const page = await finished();
    await press(page, "r", "ArrowUp");
    await runToEnd(page);
    await openPanel(page, "statistics");
    assert.match(await page.getAttribute(".chart svg", "aria-label"), /First: 2\..*Highest: 2\./);
    assert.equal(await page.textContent(".bars"), "Hit the edge2");
    await page.selectOption("#charted", "reverse");
    await sees(page, "#sheet", /No games of this mode yet/);
  });
});
