// Sound, vibration, gamepads and full screen.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import {
  PHONE,
  STEADY,
  TWO_MEALS,
  ending,
  framesWanted,
  open,
  openPanel,
  press,
  reload,
  rowsOf,
  run,
  runToEnd,
  sees,
  state,
  until,
  useBrowser,
} from "../support/browser/page.js";

const [A, SELECT, UP, DOWN, RIGHT] = [0, 8, 12, 13, 15];

function countEffects() {
  globalThis.effects = { notes: 0, buzzes: 0 };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) {
    globalThis.effects.notes++;
    start.apply(this, when);
  };
  const resume = AudioContext.prototype.resume;
  AudioContext.prototype.resume = function () {
    return resume.call(this).then(() => void (globalThis.audio = this));
  };
  navigator.vibrate = () => ++globalThis.effects.buzzes;
}

// No browser can be handed a real gamepad by a test.
function plugInGamepads() {
  const pad = (index, axes, mapping = "standard") => ({
    index,
    mapping,
    axes,
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  });
  const hatted = [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7];
  globalThis.pads = [
    pad(0, [-1, -1], ""), // pedals that nobody touches
    pad(1, [0, 0]),
    pad(2, [0, 0]),
    null,
    pad(4, hatted, ""),
    pad(5, [0, 0, -1, 0, 0, -1, 0, 0], ""),
  ];
  globalThis.reads = 0;
  navigator.getGamepads = () => (globalThis.reads++, globalThis.pads);
}

/** Changes a pad, and waits until the page has read it: by a frame, or by its slower timer. */
async function change(page, pad, part, index, value) {
  const before = await page.evaluate(
    ([pad, part, index, value]) => {
      globalThis.pads[pad][part][index] = value;
      return globalThis.reads;
    },
    [pad, part, index, value],
  );
  await until(page, (before) => (globalThis.testClock.run(0), globalThis.reads > before), before);
}

async function tap(page, pad, button) {
  for (const pressed of [true, false]) {
    await change(page, pad, "buttons", button, { pressed });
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
    await until(page, () => globalThis.audio?.state === "suspended"); // it was let start, and has nothing to play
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
    assert.deepEqual(await finish(), { notes: 0, buzzes: 0 });
  });

  it("plays, pauses, restarts and picks a mode with a gamepad", async () => {
    const page = await open(STEADY, { init: plugInGamepads });
    await tap(page, 1, UP);
    await tap(page, 1, A);
    assert.equal(await state(page), "paused");
    await tap(page, 1, UP);
    assert.deepEqual(await ending(page), { steps: 11, row: 0 });
    await tap(page, 1, A);
    assert.equal(await state(page), "ready");

    await tap(page, 1, SELECT);
    await page.waitForSelector("#play");
    const focused = () => page.evaluate(() => document.activeElement.id);
    for (let taps = 0; (await focused()) !== "mode-classic"; taps++) {
      assert.ok(taps < 10, "the cross does not reach the cards");
      await tap(page, 1, DOWN);
    }
    await tap(page, 1, DOWN);
    assert.equal(await focused(), "mode-puzzles");
    await tap(page, 1, RIGHT);
    await tap(page, 1, RIGHT);
    await tap(page, 1, A);
    assert.equal(await page.textContent("#mode"), "Reverse");
  });

  it("seats gamepads in a duel as they are first pressed, and stops reading when they are gone", async () => {
    const page = await open("?mode=feast&interval=100", { init: plugInGamepads });
    const [first, second] = await rowsOf(page);
    await tap(page, 2, DOWN);
    await change(page, 1, "axes", 1, -0.9);
    await run(page, 1500 + 150);
    await page.evaluate(() => {
      globalThis.pads = [];
      dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: { index: 1 } }));
    });
    assert.deepEqual(await rowsOf(page), [first + 2, second - 2]);
    assert.equal(await framesWanted(page), 0);
  });

  it("steers by a cross that is a hat or a pair of axes, and asks for no frames while paused", async () => {
    const page = await open(STEADY, { init: plugInGamepads });
    await change(page, 4, "axes", 9, 1 / 7);
    assert.deepEqual(await ending(page), { steps: 10, row: 19 });
    await press(page, "r");
    await change(page, 5, "axes", 7, -1);
    await press(page, "p");
    assert.equal(await framesWanted(page), 0);
    await press(page, "p");
    assert.deepEqual(await ending(page), { steps: 11, row: 0 });
  });

  it("asks for a tap while the browser holds sound back, and shows that it is muted", async () => {
    const init = () => {
      AudioContext.prototype.resume = () =>
        globalThis.event?.type === "click" ? Promise.resolve() : new Promise(() => {});
    };
    const page = await open(TWO_MEALS, { ...PHONE, init });
    await press(page, "ArrowRight");
    await runToEnd(page);
    assert.equal(await page.textContent("#badges"), "Tap once for sound");
    await page.tap("#board");
    await press(page, "m");
    await sees(page, "#badges", /^Sound off$/);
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
