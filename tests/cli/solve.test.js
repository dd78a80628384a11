// `ouro solve`: its report, its replay, and the autopilot's results through it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { assertRefused, OURO, OURO_FAST, ouro, temporaryFolder } from "../support/ouro.js";

function solve(flags, program = OURO_FAST) {
  const result = ouro(["solve", "--json", ...flags.split(" ")], { program });
  assert.equal(result.stderr, "");
  assert.equal(result.status, 0);
  return JSON.parse(result.stdout);
}

test("the report sums up the games of successive seeds, however many jobs play them", () => {
  const steps = [7, 8, 9].map((seed) => solve(`--size 6x6 --seed ${seed}`).mean_steps);
  const [least, median, most] = steps.sort((a, b) => a - b);
  const mean = (least + median + most) / 3;
  const deviation = Math.hypot(...steps.map((each) => each - mean)) / Math.SQRT2;
  for (const jobs of [1, 2, 8]) {
    const report = solve(`--size 6x6 --seed 7 --games 3 --jobs ${jobs}`, OURO);
    assert.deepEqual(
      [report.games, report.wins, report.mean_score, report.strategy],
      [3, 3, 33, "lanes"],
    );
    assert.deepEqual(
      [report.min_steps, report.median_steps, report.max_steps],
      [least, median, most],
    );
    assert.ok(Math.abs(report.mean_steps - mean) < 1e-4);
    assert.ok(Math.abs(report.sd_steps - deviation) < 1e-4);
    assert.ok(report.max_move_ms >= report.mean_move_ms && report.mean_move_ms > 0);
  }
});

test("the table gives the wins, the steps, their spread and the time", () => {
  const { stdout } = ouro(["solve", "--size", "6x4", "--wrap", "--games", "2"]);
  assert.match(stdout, /^classic 6x4 with wrap, 2 games from seed 1, strategy lanes\n/);
  assert.match(stdout, /wins +2 of 2\n.*\nmean steps +\d+.*\nspread +least.*\nCPU time .* ms\n$/);
});

test("a progress bar shows on a terminal, and is wiped before the report", () => {
  const command = `'${OURO}' solve --size 6x6 --games 4 --jobs 1`;
  const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], { encoding: "utf8" });
  assert.match(stdout, /^(\r\[[# ]{20}\] \d+:\d\d left\W\[K)+\r\W\[Kclassic 6x6/);
});

// The bounds leave room for the chance of so few games. docs/bots/autopilot.md has the long runs.
test("lanes is quick, and far quicker than the teaching strategies", () => {
  assert.ok(solve("--games 8").mean_steps < 8800);
  assert.ok(solve("--games 4 --wrap").mean_steps < 7200);
  const [lanes, shortcut, cycle] = ["lanes", "shortcut", "cycle"].map(
    (strategy) => solve(`--size 10x10 --games 50 --strategy ${strategy}`).mean_steps,
  );
  assert.ok(lanes < 860 && lanes * 1.5 < shortcut && shortcut * 1.3 < cycle);
});

test("the largest and the thinnest boards are filled", () => {
  for (const board of ["64x64", "4x64", "64x5", "63x4 --wrap", "5x63", "25x24 --foods 5"]) {
    assert.equal(solve(`--size ${board}`).wins, 1, board);
  }
});

test("a maze comes by name or from a file", () => {
  assert.equal(solve("--maze pillars").wins, 1);
  const maze = join(temporaryFolder(), "maze.txt");
  writeFileSync(maze, "......\r\n>>@...\r\n..##..\r\n..##..\r\n......\r\n......\r\n");
  assert.equal(solve(`--maze ${maze}`, OURO).mean_score, 29);
});

test("--record saves an assisted replay of the very game", () => {
  const file = join(temporaryFolder(), "game.ouro");
  const report = solve(`--size 8x8 --record ${file}`, OURO);
  const info = ouro(["replay", "info", "--json", file]);
  const { steps, score, assisted } = JSON.parse(info.stdout);
  assert.deepEqual([steps, score, assisted], [report.mean_steps, 61, true]);
  const piped = ouro(["solve", "--size", "8x8", "--record", "-"], { encoding: "buffer" });
  assert.deepEqual(piped.stdout, readFileSync(file));
});

test("bad options are refused with their cause", () => {
  for (const [flags, cause] of [
    ["--strategy fast", /strategy.*lanes/],
    ["--size 3x20", /size/],
    ["--games 0", /games/],
    ["--jobs 0", /jobs/],
    ["--foods 11", /foods/],
    ["--mode reverse", /mode.*classic/],
    ["--maze nowhere", /nowhere/],
    ["--games 2 --record game.ouro", /--record keeps one game/],
    [`--size 4x4 --record ${temporaryFolder()}/missing/game.ouro`, /missing\/game\.ouro/],
  ]) {
    assertRefused(ouro(["solve", ...flags.split(" ")]), cause);
  }
});
