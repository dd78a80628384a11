// `ouro level`: the list, solutions and their replays, and what it refuses.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { assertRefused, ouro, temporaryFolder } from "../support/ouro.js";

const folder = temporaryFolder();
const level = (args, input) => ouro(["level", ...args], { input });

function json(args, input, status = 0) {
  const result = level([...args, "--json"], input);
  assert.deepEqual([result.status, result.stderr], [status, ""]);
  return JSON.parse(result.stdout);
}

test("the list has the journey and then the puzzles", () => {
  const { levels } = json(["list"]);
  const kinds = levels.map(({ kind }) => kind);
  assert.deepEqual(kinds, [...Array(56).fill("journey"), ...Array(78).fill("puzzle")]);
  assert.equal(new Set(levels.map(({ id }) => id)).size, levels.length);
  assert.deepEqual(levels.at(-1).twists, ["flip", "crates", "keys"]);
  assert.match(level([]).stdout, /^knot +puzzle +7x5 +47 moves +flip crates keys$/m);
});

for (const id of ["nook", "ferry", "meadow", "ouroboros"]) {
  test(`the solution of ${id} is recorded as a replay that wins`, () => {
    const file = join(folder, `${id}.ouro`);
    const report = json(["solve", id, "--record", file]);
    const replay = JSON.parse(ouro(["replay", "info", file, "--json"]).stdout);
    assert.deepEqual([report.solved, replay.status, replay.steps], [true, "won", report.steps]);
  });
}

test("a file's minimum comes with its moves, and its link is the same level", () => {
  const file = join(folder, "mine.txt");
  writeFileSync(file, "Mine\r\nkind: puzzle\r\nXXXXXX\r\nX>>@ X\r\nX*   X\r\nXXXXXX\r\n");
  assert.equal(level(["solve", file]).stdout, "solved in 3 steps, the minimum: DLL\n");
  const shown = json(["show", file]);
  assert.equal(shown.text, "name: Mine\nkind: puzzle\n\n######\n#>>@.#\n#*...#\n######\n");
  assert.deepEqual(json(["show", `https://example.org/${shown.link}`]), shown);
  assert.equal(json(["show", "https://example.org/#level=nook"]).id, "nook");
});

test("no solution is told from giving up, and neither leaves a replay", () => {
  const file = join(folder, "none.ouro");
  const twoNooks = "kind: puzzle\n#*####*#\n........\n.>>@....\n........\n";
  const none = json(["solve", "-", "--record", file], twoNooks, 1);
  assert.deepEqual([none.solved, none.result, none.steps], [false, "no_solution", null]);
  assert.equal(
    level(["solve", "-"], "goal: 9\n>>@..\n##.##\n##.##\n#####").stdout,
    "no solution\n",
  );

  const wide = twoNooks + ".*..*.*.\n".repeat(3);
  const args = ["solve", "-", "--memory", "1", "--record", file];
  const gaveUp = json(args, wide, 1);
  assert.deepEqual([gaveUp.solved, gaveUp.result, gaveUp.steps], [false, "gave_up", null]);
  assert.equal(level(args, wide).stdout, "gave up at the limit of 1 MiB of memory\n");
  assert.equal(existsSync(file), false);
});

test("what cannot be read is refused with its cause", () => {
  assertRefused(level(["solve"]), /level's id or file/);
  assertRefused(level(["solve", "moon"]), /moon: no such file, nor the id of a level/);
  assertRefused(level(["show", "#level=AW5hbWU"]), /link is cut short or damaged/);
  assertRefused(level(["list", "--record", "x"]), /--record/);
  assertRefused(
    level(["solve", "-"], "####\n#Q #\n#  #\n####"),
    /standard input, line 2, column 2: unknown character; .* \. \* # .*\(found 'Q'\)/,
  );
  assertRefused(level(["solve", "-"], `${"#".repeat(70)}\n`.repeat(12)), /64 .*'70x12'/);
});
