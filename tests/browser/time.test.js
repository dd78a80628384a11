// The clock, pauses and interruptions.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import {
  PHONE,
  STEADY,
  ending,
  framesWanted,
  loaded,
  newVisitor,
  open,
  openPanel,
  openTab,
  press,
  reload,
  rowsOf,
  run,
  runToEnd,
  sees,
  settle,
  state,
  stats,
  stored,
  until,
  useBrowser,
} from "../support/browser/page.js";

const TINY = { viewport: { width: 200, height: 300 } }; // thousands of frames are painted

const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });

describe("time", () => {
  useBrowser();

  it("plays the same number of steps in ten seconds on any display", async () => {
    const page = await open("?seed=1&pace=steady&interval=100&wrap=on&size=8x4", TINY);
    for (const hertz of [30, 60, 144, 240]) {
      await press(page, "ArrowRight");
      await run(page, 10_000, hertz);
      await press(page, "r");
      const { elapsedMs } = await page.evaluate(async () =>
        (await import("./js/game.js")).ask("runs").at(-1),
      );
      assert.ok([100, 101].includes(elapsedMs / 100), `${elapsedMs} ms of steps at ${hertz} Hz`);
    }
  });

  it("pauses by Esc, P, Space and the button, and counts down to go on", async () => {
    const page = await open(STEADY);
    await press(page, "Escape");
    assert.equal(await state(page), "ready");
    await press(page, "ArrowRight");
    for (const toggle of [
      ...["Escape", "p", "Space"].map((key) => () => press(page, key)),
      () => page.click("#pause"),
    ]) {
      await toggle();
      assert.equal(await state(page), "paused");
      await toggle();
      await sees(page, "#notice", /^3$/);
      await run(page, 1400, 5);
    }
    await run(page, 100 + 850);
    assert.equal(await state(page), "playing", "no step was played during the countdowns");
  });

  for (const [name, interrupt] of Object.entries({
    hidden: hide,
    unfocused: (page) => page.evaluate(() => dispatchEvent(new Event("blur"))),
    asleep: (page) => page.evaluate(() => globalThis.testClock.skip(60_000)),
  })) {
    it(`loses no challenge time while ${name} for a minute`, async () => {
      const page = await open("?mode=challenge&seed=1");
      await press(page, "ArrowRight");
      await run(page, 300);
      const before = await stats(page);
      await interrupt(page);
      await run(page, 60_000, 2);
      assert.equal(await state(page), "paused");
      assert.deepEqual(await stats(page), before);
      await press(page, "ArrowUp");
      assert.equal(await state(page), "playing");
    });
  }

  it("comes back paused at the same position after a reload, and after the tab was discarded", async () => {
    const context = await newVisitor();
    const page = await openTab(context, STEADY);
    await press(page, "ArrowUp");
    await run(page, 350); // four steps
    await reload(page);
    assert.equal(await state(page), "paused");
    await press(page, "ArrowLeft");
    await run(page, 150); // two more
    await hide(page);
    await page.close();

    const next = await openTab(context);
    assert.equal(await state(next), "paused");
    await press(next, "ArrowLeft");
    assert.deepEqual(await ending(next), { steps: 4 + 11, row: 6 });
    await reload(next);
    assert.equal(await state(next), "ready", "a finished game does not come back");
  });

  it("parks a game for a link or another mode, until Continue or the next game", async () => {
    const page = await open(STEADY);
    await press(page, "ArrowUp");
    await page.goto(new URL("?mode=reverse", page.url()).href);
    await loaded(page);
    assert.equal(await page.textContent("#mode"), "Reverse");
    await sees(page, "#notice", /Starting ends your paused game.*ContinueClassic/);
    await page.click("[data-command=continue]");
    assert.deepEqual([await state(page), await rowsOf(page)], ["paused", [9]]);
    assert.equal(new URL(page.url()).search, "");

    await page.click("#modes");
    await page.click("#mode-challenge");
    await page.click("#play");
    await openPanel(page, "records");
    await sees(page, "#recent-runs", /Paused/);
    await press(page, "Escape", "ArrowUp");
    await openPanel(page, "records");
    await sees(page, "#recent-runs", /Classic.*Given up/);
  });

  it("keeps finished a game that two tabs had open", async () => {
    const context = await newVisitor();
    const first = await openTab(context);
    await press(first, "ArrowUp", "p");
    const second = await openTab(context);
    assert.equal(await state(second), "paused");
    await press(second, "ArrowUp");
    await runToEnd(second);
    await sees(first, "#notice", /finished in another window/);
    await reload(first);
    assert.equal(await state(first), "ready");
    assert.equal((await stored(first)).match(/^run /gm).length, 1);
  });

  it("takes over the game that the first release left open", async () => {
    const earlier = await open(STEADY);
    await press(earlier, "ArrowUp", "p");
    const left = await earlier.evaluate(() => sessionStorage.getItem("ouro.resume"));
    const page = await open();
    await page.evaluate((text) => localStorage.setItem("ouro.resume", text), left);
    await reload(page);
    assert.deepEqual([await state(page), await rowsOf(page)], ["paused", [9]]);
    assert.equal(await page.evaluate(() => localStorage.getItem("ouro.resume")), null);
    assert.match(await stored(page), /^run /m);
  });

  it("keeps the board's cells, and redraws it, when the screen turns", async () => {
    const page = await open("?mode=reverse", { viewport: { width: 1400, height: 800 } });
    const columns = () => page.evaluate(async () => (await import("./js/game.js")).view.columns);
    const resize = async (width, height) => {
      await settle(page);
      const before = await page.$eval("#board", (board) => board.width);
      await page.setViewportSize({ width, height });
      await until(page, (width) => innerWidth === width, width);
      await settle(page);
      assert.notEqual(await page.$eval("#board", (board) => board.width), before);
    };
    assert.equal(await columns(), 24);
    await resize(768, 1024);
    assert.equal(await columns(), 22);
    await press(page, "ArrowUp");
    await resize(844, 390);
    assert.equal(await columns(), 22);
    assert.equal(await state(page), "playing");
    const blank = await page.$eval("#board", (board) => {
      const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
      return (
        new Uint32Array(data.buffer).filter((pixel) => pixel === 0 || pixel === 0xff000000).length /
        (data.length / 4)
      );
    });
    assert.ok(blank < 0.01, `${blank} of the board is blank`);
    await press(page, "r");
    assert.equal(await columns(), 20);
  });

  it("wins on a full board, and saves that", async () => {
    const page = await open("?size=4x4");
    await press(page, "o");
    await runToEnd(page);
    await sees(page, "#notice", /The autopilot wins.*The board is full/);
    assert.match(await stored(page), / 13 \d+ won full_board /);
  });

  it("runs no timer and draws nothing while ready, paused, in a menu or over", async () => {
    const init = () => {
      globalThis.timers = 0;
      globalThis.setTimeout = globalThis.setInterval = () => ++globalThis.timers;
    };
    const page = await open(STEADY, { init });
    const assertIdle = async (when) => {
      assert.deepEqual([await framesWanted(page), await page.evaluate(() => globalThis.timers)], [0, 0], when);
    };
    await assertIdle("ready");
    await press(page, "ArrowUp");
    assert.equal(await framesWanted(page), 1);
    await press(page, "p");
    await assertIdle("paused");
    await press(page, "ArrowUp");
    await openPanel(page, "settings");
    await assertIdle("in a menu");
    await press(page, "Escape");
    await openPanel(page, "modes"); // its previews move
    await press(page, "Escape");
    await assertIdle("after the gallery");
    await press(page, "ArrowUp");
    await runToEnd(page);
    await assertIdle("over");
  });

  it("pauses at a shake above 25, and asks iOS for the sensor only from a tap", async () => {
    const init = () => {
      globalThis.asked = [];
      (globalThis.DeviceMotionEvent ?? {}).requestPermission = async () => (
        globalThis.asked.push(globalThis.event?.type),
        "granted"
      );
    };
    const page = await open(STEADY, { ...PHONE, init });
    const shake = (x) =>
      page.evaluate(
        (x) =>
          dispatchEvent(
            new DeviceMotionEvent("devicemotion", { acceleration: { x, y: 15, z: 0 } }),
          ),
        x,
      );
    await press(page, "ArrowUp");
    await shake(19.9);
    assert.equal(await state(page), "playing");
    await shake(20.1);
    await shake(20.1);
    assert.equal(await state(page), "paused");
    await press(page, "ArrowUp");
    assert.deepEqual(await page.evaluate(() => globalThis.asked), []);
    await page.tap("#pause");
    await page.waitForSelector("[data-state=paused]"); // a tap's click comes after the tap
    assert.deepEqual(await page.evaluate(() => globalThis.asked), ["click"]);
  });
});
