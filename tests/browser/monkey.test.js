// A hundred thousand random inputs, resizes and pauses: no crash, no console error, no lost record.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { monkey } from "../support/browser/monkey.js";
import { open, openPanel, press, reload, stored, useBrowser } from "../support/browser/page.js";

const MODES = ["classic", "reverse", "challenge", "blockade", "feast"];
// Duels are short, so that some end before a random key restarts them.
const LINKS = MODES.map(
  (mode) => `mode=${mode}${["blockade", "feast"].includes(mode) ? "&rounds=1&size=8x8" : ""}`,
);
const SIZES = [
  [360, 640],
  [844, 390],
  [200, 200],
  [640, 120],
  [390, 844],
  [300, 500],
  [480, 320],
];
const ROUNDS = 20;
const INPUTS_A_ROUND = 5000;
const SEED = Number(process.env.OURO_SEED ?? 1);

/** The highest stored score, of the games played with no help, for each set of options. */
async function storedBests(page) {
  const text = (await stored(page)) ?? "";
  const bests = new Map();
  for (const [, key, score] of text.matchAll(
    /^run \d+ (mode=(?:classic|reverse)\S*) (\d+) \d+ \w+ \w+ own/gm,
  )) {
    bests.set(key, Math.max(bests.get(key) ?? 0, Number(score)));
  }
  return bests;
}

describe("monkey", () => {
  useBrowser();

  it(`survives ${ROUNDS * INPUTS_A_ROUND} inputs from seed ${SEED}`, async () => {
    const init = `crypto.getRandomValues = (words) => words.fill(${SEED});`;
    const page = await open("", { init, hasTouch: true });
    const met = new Set();
    let bests = new Map();
    for (let round = 0; round < ROUNDS; round++) {
      const [width, height] = SIZES[round % SIZES.length];
      await page.setViewportSize({ width, height });
      await page.evaluate((link) => (location.hash = link), LINKS[round % LINKS.length]);
      (await page.evaluate(monkey, { seed: SEED * ROUNDS + round, count: INPUTS_A_ROUND })).forEach(
        (sight) => met.add(sight),
      );
      if (round % 4 === 3) {
        await reload(page);
      }
      const now = await storedBests(page);
      bests.forEach((score, key) =>
        assert.ok(score === 0 || now.get(key) >= score, `the best of ${key} was lost`),
      );
      bests = now;
      assert.equal(await page.textContent("#warnings"), "");
    }

    const expected = [
      "replay",
      ...MODES.flatMap((mode) => ["playing", "paused", "over"].map((state) => `${mode} ${state}`)),
    ];
    assert.deepEqual(
      expected.filter((sight) => !met.has(sight)),
      [],
    );
    await page.setViewportSize({ width: 360, height: 640 });
    await press(page, "Escape");
    await openPanel(page, "records");
    assert.ok((await page.locator("#best-runs li").count()) >= 2);
  });
});
