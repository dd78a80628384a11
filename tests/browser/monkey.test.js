// Seeded random inputs, resizes and pauses: no crash, no console error, no lost record.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { monkey } from "../support/browser/monkey.js";
import {
  TWO_MEALS,
  newVisitor,
  openPanel,
  openTab,
  press,
  reload,
  runToEnd,
  stored,
  useBrowser,
} from "../support/browser/page.js";
import { SEED, SOAK } from "../support/ouro.js";

const MODES = ["classic", "reverse", "challenge", "blockade", "feast", "melee"];
// Matches are short, so that some end before a random key restarts them.
const DUEL = "&rounds=1&size=8x8";
const SHORT = { blockade: DUEL, feast: DUEL, melee: "&rounds=1&size=7x7&interval=60&opponent=easy" };
const LINKS = [
  ...MODES.map((mode) => `mode=${mode}${SHORT[mode] ?? ""}`),
  "mode=classic&twists=portals,crates,mirror,dark",
];
const SIZES = [
  [360, 640],
  [844, 390],
  [200, 200],
  [640, 120],
  [390, 844],
  [300, 500],
  [480, 320],
];
const SIGHTS = [
  "replay",
  ...MODES.flatMap((mode) => ["playing", "paused", "over"].map((state) => `${mode} ${state}`)),
];
// It goes on past the least until it has met every sight.
const LEAST_ROUNDS = SOAK ? 20 : SIZES.length;
const MOST_ROUNDS = 50;
const INPUTS_A_ROUND = SOAK ? 5000 : 2000;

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

/** The monkey seldom eats, so it is given bests to lose. */
async function earnBests(visitor) {
  for (const link of [TWO_MEALS, "?mode=reverse"]) {
    const page = await openTab(visitor, link);
    await press(page, "ArrowRight");
    await runToEnd(page);
    await page.close();
  }
}

describe("monkey", () => {
  useBrowser();

  it(`survives ${LEAST_ROUNDS * INPUTS_A_ROUND} inputs or more from seed ${SEED}`, async (t) => {
    const init = [
      `crypto.getRandomValues = (words) => words.fill(${SEED});`,
      "(navigator.storage ?? {}).persist = async () => true;", // else advice comes among the warnings
    ];
    const visitor = await newVisitor({ init, hasTouch: true });
    await earnBests(visitor);
    const page = await openTab(visitor);
    const unmet = new Set(SIGHTS);
    let bests = await storedBests(page);
    assert.equal([...bests.values()].filter((score) => score > 0).length, 2);
    let round = 0;
    for (; round < LEAST_ROUNDS || (unmet.size > 0 && round < MOST_ROUNDS); round++) {
      const [width, height] = SIZES[round % SIZES.length];
      await page.setViewportSize({ width, height });
      // A match seldom outlasts the monkey's pauses, so the extra rounds all go to a mode that has a sight left.
      const wanted = MODES.findIndex((mode) => [...unmet].some((sight) => sight.startsWith(mode)));
      const turn = round >= LEAST_ROUNDS && wanted >= 0 ? wanted : round % LINKS.length;
      await page.evaluate((link) => (location.hash = link), LINKS[turn]);
      (await page.evaluate(monkey, { seed: SEED * MOST_ROUNDS + round, count: INPUTS_A_ROUND })).forEach(
        (sight) => unmet.delete(sight),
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

    t.diagnostic(`${round * INPUTS_A_ROUND} inputs`);
    assert.deepEqual([...unmet], []);
    await page.setViewportSize({ width: 360, height: 640 });
    await press(page, "Escape");
    await openPanel(page, "records");
    for (const list of ["mode", "filter", "order"]) {
      await page.selectOption(`#records-${list}`, "0"); // the monkey may have sifted them, which hides the bests
    }
    assert.ok((await page.locator("#best-runs li").count()) >= 2);
  });
});
