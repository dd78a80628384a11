// Sound, vibration, gamepads and full screen.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import {
  PHONE,
  STEADY,
  TWO_MEALS,
  companionsLoaded,
  ending,
  open,
  openPanel,
  press,
  reload,
  rowsOf,
  run,
  runToEnd,
  state,
  until,
  useBrowser,
} from "../support/browser/page.js";

const [A, SELECT, UP, DOWN] = [0, 8, 12, 13];

function countEffects() {
  globalThis.effects = { notes: 0, buzzes: 0 };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) {
    globalThis.effects.notes++;
    start.apply(this, when);
  };
  const resume = AudioContext.prototype.resume;
  AudioContext.prototype.resume = function () {
    globalThis.audio = this;
    return resume.call(this);
  };
  navigator.vibrate = () => ++globalThis.effects.buzzes;
}

// No browser can be handed a real gamepad by a test.
function plugInGamepads() {
  const pad = (index) => ({
    index,
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  });
  globalThis.pads = [null, pad(1), pad(2)];
  navigator.getGamepads = () => globalThis.pads;
}

async function tap(page, pad, button) {
  for (const pressed of [true, false]) {
    await page.evaluate(
      ([pad, button, pressed]) => (globalThis.pads[pad].buttons[button].pressed = pressed),
      [pad, button, pressed],
    );
    await run(page, 0);
  }
}

describe("feel", () => {
  useBrowser();

  it("sounds and vibrates for meals and a crash, until those are switched off for good", async () => {
    const page = await open(TWO_MEALS, { ...PHONE, init: countEffects });
    const finish = async () => {
      await runToEnd(page);
      return page.evaluate(() => globalThis.effects);
    };
    await press(page, "Minus");
    await companionsLoaded(page);
    await press(page, "ArrowRight");
    await until(page, () => globalThis.audio.state === "running");
    const { notes, buzzes } = await finish();
    assert.ok(notes >= 5, `${notes} notes`);
    assert.equal(buzzes, 3);
    await until(page, () => globalThis.audio.state === "suspended");

    await press(page, "m");
    await openPanel(page, "settings");
    await page.click("#vibration");
    await reload(page);
    await press(page, "ArrowRight");
    await companionsLoaded(page);
    assert.deepEqual(await finish(), { notes: 0, buzzes: 0 });
  });

  it("plays, pauses, restarts and picks a mode with a gamepad", async () => {
    const page = await open(STEADY, { init: plugInGamepads });
    await companionsLoaded(page);
    await tap(page, 1, UP);
    await tap(page, 1, A);
    assert.equal(await state(page), "paused");
    await tap(page, 1, UP);
    assert.deepEqual(await ending(page), { steps: 11, row: 0 });
    await tap(page, 1, A);
    assert.equal(await state(page), "ready");

    await tap(page, 1, SELECT);
    await page.waitForSelector("#play");
    while ((await page.evaluate(() => document.activeElement.id)) !== "mode-reverse") {
      await tap(page, 1, DOWN);
    }
    await tap(page, 1, A);
    assert.equal(await page.textContent("#mode"), "Reverse");
  });

  it("gives each player of a duel a gamepad, and stops reading when they are gone", async () => {
    const page = await open("?mode=feast&interval=100", { init: plugInGamepads });
    await companionsLoaded(page);
    const [first, second] = await rowsOf(page);
    await page.evaluate(() => (globalThis.pads[2].axes = [0.3, -0.9]));
    await tap(page, 1, DOWN);
    await run(page, 1500 + 150);
    await page.evaluate(() => {
      globalThis.pads = [];
      dispatchEvent(new Event("gamepaddisconnected"));
    });
    assert.deepEqual(await rowsOf(page), [first + 2, second - 2]);
    await run(page, 0);
    assert.equal(await page.evaluate(() => globalThis.testClock.waiting()), 0);
  });

  it("goes to full screen and back", async () => {
    const page = await open();
    await press(page, "f");
    await until(page, () => document.fullscreenElement);
    await page.click("#menu");
    await page.click("#do-fullscreen");
    await until(page, () => !document.fullscreenElement);
  });
});
