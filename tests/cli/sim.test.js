// `ouro sim`, and through it the balance of Reverse.
import assert from "node:assert/strict";
import { test } from "node:test";
import { OURO_FAST, assertRefused, ouro } from "../support/ouro.js";

function simulate(player, games, ...options) {
  const args = ["sim", "--mode", "reverse", "--player", player, "--games", `${games}`, "--json"];
  const { status, stdout, stderr } = ouro([...args, ...options], { program: OURO_FAST });
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

for (const side of [20, 22, 24]) {
  const size = `--size=${side}x${side}`;

  test(`on ${side}x${side} an idle apple is soon eaten, in corners and on edges too`, () => {
    for (const x of [0, side / 2, side - 1]) {
      for (const y of [0, side / 2, side - 1]) {
        assert.ok(simulate("idle", 1000, size, `--at=${x},${y}`).median_seconds < 30);
      }
    }
  });

  test(`on ${side}x${side} a casual player lasts a minute or so, and an expert twice that`, () => {
    const casual = simulate("casual", 1000, size);
    assert.ok(casual.median_seconds >= 45 && casual.median_seconds <= 120);
    assert.ok(casual.met.red >= 1000 / 3);
    assert.ok(simulate("expert", 15, size).median_seconds >= 2 * casual.median_seconds);
  });
}

test("every run is accounted for, and the quantiles are in order", () => {
  const report = simulate("casual", 50);
  const { green, yellow, red } = report.deaths;
  assert.equal(green + yellow + red + report.capped, 50);
  const seconds = ["p10", "p25", "median", "p75", "p90"].map((name) => report[`${name}_seconds`]);
  assert.deepEqual(seconds, [...seconds].sort((a, b) => a - b));
  assert.ok(Math.abs(report.median_score - 5 * report.median_seconds) <= 1);
});

test("the seed and the options decide the result", () => {
  const outcome = (...options) => simulate("casual", 50, ...options).mean_snakes;
  assert.equal(outcome("--seed=5"), outcome("--seed=5"));
  const others = [["--seed=500"], ["--growing"], ["--erratic"], ["--at=0,0"]];
  for (const options of others) {
    assert.notEqual(outcome(...options), outcome(), options[0]);
  }
});

test("a run is stopped after ten minutes", () => {
  const report = simulate("expert", 3, "--size=64x64");
  assert.ok(report.capped > 0);
  assert.equal(report.p90_seconds, 600);
});

test("the table says that the player is simulated", () => {
  const { stdout } = ouro(["sim", "--games", "3"]);
  assert.match(stdout, /^reverse 20x20, 3 games from seed 1, simulated casual player\n/);
  assert.match(stdout, /\nseconds( +\d+\.\d){5}\n/);
});

test("bad options are refused", () => {
  assertRefused(ouro(["sim", "--mode", "classic"]), /--mode 'classic'.*reverse/);
  assertRefused(ouro(["sim", "--player", "pro"]), /idle casual expert/);
  assertRefused(ouro(["sim", "--games", "0"]), /--games/);
  for (const place of ["20,0", "0,-1", "3", "3,", ",3", "1,2,3", ""]) {
    assertRefused(ouro(["sim", `--at=${place}`]), /--at must be X,Y from 0,0 to 19,19/);
  }
});
