// Keys, swipes and the cross.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import {
  PHONE,
  STEADY,
  centreOf,
  ending,
  flick,
  open,
  openPanel,
  press,
  reload,
  rowsOf,
  run,
  runToEnd,
  sees,
  state,
  touchScreen,
  until,
  useBrowser,
} from "../support/browser/page.js";

const UP = { steps: 11, row: 0 };
const DOWN = { steps: 10, row: 19 };
const STRAIGHT_ON = { steps: 10, row: 10 };

describe("steering", () => {
  useBrowser();

  it("counts the first key after a start and after a restart", async () => {
    const page = await open(STEADY);
    assert.equal(await state(page), "ready");
    await press(page, "ArrowUp");
    assert.equal(await state(page), "playing");
    assert.deepEqual(await ending(page), UP);
    await press(page, "r", "s");
    assert.deepEqual(await ending(page), DOWN);
  });

  it("makes two turns of a burst inside one step, and ignores the opposite key", async () => {
    const page = await open(STEADY);
    const uTurn = { steps: 1 + 1 + 12, row: 9 };
    await press(page, "ArrowRight", "ArrowUp", "ArrowLeft");
    assert.deepEqual(await ending(page), uTurn);

    await press(
      page,
      "r",
      "ArrowRight",
      ...Array(5).fill(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]).flat(),
    );
    assert.deepEqual(await ending(page), uTurn);

    await press(page, "r", "ArrowRight", "ArrowLeft");
    assert.deepEqual(await ending(page), STRAIGHT_ON);
  });

  it("knows keys by their place, on any layout and with Caps Lock", async () => {
    const page = await open(STEADY);
    const session = await page.context().newCDPSession(page);
    for (const key of ["z", "ц", "ص", "W"]) {
      await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key });
      await session.send("Input.dispatchKeyEvent", { type: "keyUp", code: "KeyW", key });
      assert.deepEqual(await ending(page), UP, key);
      await press(page, "r");
    }
  });

  it("takes the keypad's arrows and Enter for their twins", async () => {
    const page = await open(STEADY);
    await press(page, "Numpad8");
    assert.deepEqual(await ending(page), UP);
    await press(page, "NumpadEnter", "Numpad2");
    assert.deepEqual(await ending(page), DOWN);
  });

  it("lets go of a held key when Cmd goes down", async () => {
    const page = await open("?mode=reverse&seed=1");
    const [start] = await rowsOf(page);
    await page.keyboard.down("ArrowUp");
    await press(page, "Meta");
    await run(page, 600);
    await press(page, "p");
    assert.deepEqual(await rowsOf(page), [start - 1]);
  });

  it("takes arrows and Space, but leaves shortcuts and typing alone", async () => {
    const page = await open(STEADY);
    await page.evaluate(() => {
      globalThis.taken = [];
      addEventListener(
        "keydown",
        (event) => event.defaultPrevented && globalThis.taken.push(event.code),
      );
    });
    await press(page, "ArrowDown", "Control+KeyA", "Alt+KeyD", "Meta+KeyP", "Tab", "Space");
    assert.equal(await state(page), "paused");
    await openPanel(page, "records");
    await page.locator("#pasted-link").pressSequentially("wasd pr");
    assert.equal(await page.inputValue("#pasted-link"), "wasd pr");
    assert.equal(await state(page), "paused");
    assert.deepEqual(await page.evaluate(() => globalThis.taken), ["ArrowDown", "Space"]);
  });

  it("keeps the result on screen for keys pressed just after dying", async () => {
    const page = await open(STEADY);
    await press(page, "ArrowUp");
    await run(page, 1050);
    await press(page, "ArrowLeft", "ArrowDown", "Space");
    assert.equal(await state(page), "over");
    await runToEnd(page);
    await press(page, "ArrowLeft");
    await sees(page, "#notice", /Hit the edge/);
    await press(page, "Space");
    assert.equal(await state(page), "ready");
  });

  it("does not press a clicked button again with Space", async () => {
    const page = await open(STEADY);
    await press(page, "ArrowUp");
    await page.click("#pause");
    await page.click("#restart");
    await page.click("#menu");
    await page.click("#sheet-close");
    await press(page, "Space");
    assert.equal(await state(page), "playing");
  });

  it("steers by a swipe before the finger lifts, also off the board, and never scrolls", async () => {
    const page = await open(STEADY, PHONE);
    const touch = await touchScreen(page);
    const board = await page.locator("#board").boundingBox();
    const start = { x: 40, y: board.y + board.height - 5 };
    await touch(start);
    await touch({ ...start, y: start.y + 120 });
    await until(page, () => document.body.dataset.state === "playing");
    assert.deepEqual(await ending(page), DOWN);
    await touch();
    assert.deepEqual(
      await page.evaluate(() => [scrollY, visualViewport.pageTop, visualViewport.scale]),
      [0, 0, 1],
    );
    assert.equal(await page.$eval("#game", (game) => getComputedStyle(game).touchAction), "none");
  });

  it("takes the tap that follows a quick swipe, over the board or the cross", async () => {
    for (const place of ["#board", "#pad .up"]) {
      const page = await open(STEADY, PHONE);
      const from = await centreOf(page, place);
      await run(page, 500);
      await flick(page, from, { ...from, y: from.y - 120 });
      assert.equal(await state(page), "playing");
      await page.tap("#pause");
      await page.waitForSelector("[data-state=paused]");
    }
  });

  it("steers by the cross as soon as it is touched", async () => {
    const page = await open(STEADY, PHONE);
    const touch = await touchScreen(page);
    await touch(await centreOf(page, "#pad .up"));
    await until(page, () => document.body.dataset.state === "playing");
    assert.deepEqual(await ending(page), UP);
    await touch();
    assert.equal(
      await state(page),
      "over",
      "lifting the finger presses nothing that has appeared under it",
    );
  });

  it("steers by a thumb that slides across the cross, and by a swipe in a tablet's margin", async () => {
    const page = await open(STEADY, { ...PHONE, viewport: { width: 820, height: 900 } });
    const touch = await touchScreen(page);
    await touch(await centreOf(page, "#pad .right"));
    await touch(await centreOf(page, "#pad .up"));
    await page.waitForSelector(".up.held");
    await touch();
    assert.deepEqual(await ending(page), { steps: 12, row: 0 });
    await press(page, "r");
    assert.ok((await page.locator("#game").boundingBox()).x > 40);
    await touch({ x: 20, y: 300 });
    await touch({ x: 20, y: 400 });
    await until(page, () => document.body.dataset.state === "playing");
    assert.deepEqual(await ending(page), DOWN);
  });

  it("lets a page that was pinched larger be pinched back over the board", async () => {
    const page = await open(STEADY, PHONE);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
    await page.waitForSelector(".zoomed");
    const touch = await touchScreen(page);
    const fingers = (apart) => [-1, 1].map((side) => ({ id: side + 1, x: 90, y: 200 + side * apart }));
    await touch(fingers(90)[0]);
    for (let apart = 90; apart > 10; apart -= 10) {
      await touch(...fingers(apart));
    }
    await touch();
    await until(page, () => visualViewport.scale === 1);
  });

  it("drops a tap that was on its way when the buttons changed", async () => {
    const page = await open(STEADY, PHONE);
    await press(page, "ArrowUp");
    await runToEnd(page);
    await page.tap("#dock [data-command=restart]");
    assert.equal(await state(page), "over", "the thumb was still steering");
    await run(page, 400);
    await page.tap("#dock [data-command=restart]");
    await page.tap("#pad .up");
    assert.equal(await state(page), "ready", "the second half of a double tap");
    await run(page, 400);
    await page.tap("#pad .up");
    assert.equal(await state(page), "playing");
  });

  it("turns left and right with two buttons", async () => {
    const page = await open(`${STEADY}&controls=turns`, PHONE);
    assert.equal(await page.locator("#pad button:visible").count(), 2);
    await sees(page, "#notice", /Tap the left or right side/);
    await press(page, "ArrowRight");
    await page.tap("#pad .left");
    assert.deepEqual(await ending(page), { steps: 11, row: 11 }, "one step down, then right again");
    await press(page, "h");
    await sees(page, "#sheet", /Turn left and right with .← →. or .A D./);
  });

  it("rebinds a key, swaps it with what had it, and remembers that", async () => {
    const page = await open(STEADY);
    await openPanel(page, "settings", "keys");
    await page.click("#key-up0");
    await press(page, "p");
    assert.equal(await page.textContent("#key-pause"), "W");
    await sees(page, "#sheet-message", /P was the key for “Pause”. That now has W/);
    for (const [code, cap] of [["ShiftLeft", "Left Shift"], ["BracketLeft", "["], ["PageUp", "Page Up"]]) {
      await page.click("#key-restart");
      await press(page, code);
      assert.equal(await page.textContent("#key-restart"), cap);
    }
    await page.click("#sheet-back");
    await page.click("#sheet-back");
    await page.click("#to-help");
    await sees(page, "#sheet", /P A S D.*Space or W pauses, and Page Up starts again/);
    await press(page, "Escape");
    await openPanel(page, "settings", "keys");
    await page.click("#key-down0");
    await press(page, "Escape");
    assert.equal(await page.textContent("#key-down0"), "S");
    await reload(page);
    await press(page, "p", "w");
    assert.equal(await state(page), "paused");
    await press(page, "p");
    assert.deepEqual(await ending(page), UP);
  });
});
