// Melee in `ouro arena` and `ouro bot`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OURO, OURO_FAST, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";

function arena(args, program = OURO) {
  const all = ["arena", "--mode=melee", "--json", "--timeout=20000", ...args];
  const { status, stdout, stderr } = ouro(all, { program });
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout).bots;
}

const cells = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));
const POSITION = {
  turn: 9, width: 11, height: 11, you: 2, mode: "melee", food: [[5, 5]], health: [90, 0, 50],
  snakes: [cells("5,1 5,1 5,1"), [], cells("10,0 9,0 8,0 8,0")],
};
const answer = (changes) => ouro(["bot"], { input: JSON.stringify({ ...POSITION, ...changes }) });

test("a line has health and stacked snakes, and a bot that reverses is out", () => {
  const log = join(temporaryFolder(), "lines");
  const bot = `while :; do for m in up down; do read -r l || exit; echo "$l" >>'${log}'; echo $m; done; done`;
  const bots = arena(["--games=1", "--snakes=4", bot]);
  assert.deepEqual(bots.map(({ name }) => name).slice(1), ["medium", "medium", "medium"]);
  assert.deepEqual([bots[0].losses, bots[0].forfeits], [1, 0]);
  const lines = readFileSync(log, "utf8").trimEnd().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual(lines.map(({ health }) => health), [Array(4).fill(100), Array(4).fill(99)]);
  assert.deepEqual([lines[0].mode, lines[0].width, lines[0].food.length], ["melee", 11, 5]);
  assert.deepEqual(lines[0].snakes[3], Array(3).fill(lines[0].snakes[3][0]));
});

test("eight bots take every seat in turn, and a forfeit stops only its own bot", () => {
  const bots = arena(["--games=8", "yes", ...Array(7).fill("medium")]);
  assert.deepEqual([bots[0].losses, bots[0].forfeits, bots[0].forfeited[7].turn], [8, 8, 0]);
  assert.ok(bots[1].mean_steps > 20);
  const total = (key) => bots.reduce((sum, bot) => sum + bot[key], 0);
  assert.ok(total("wins") > 0 && total("wins") + total("draws") / 2 >= 8 && total("wins") <= 8);
  assert.equal(total("wins") + total("losses") + total("draws"), 64);
});

test("the last bot that has not forfeited wins, with respawn too", () => {
  for (const options of [[], ["--respawn"]]) {
    const bots = arena(["--games=3", ...options, "yes", "easy", "yes"]);
    assert.deepEqual(bots.map(({ wins }) => wins), [0, 3, 0]);
  }
});

test("each level beats three of the one below", () => {
  for (const [better, worse] of [["hard", "medium"], ["medium", "easy"]]) {
    const [bot] = arena(["--games=12", better, worse, worse, worse], OURO_FAST);
    assert.ok(bot.wins >= 8, `${better} won ${bot.wins} of 12`);
  }
});

test("ouro bot plays over the pipe as it does built in", () => {
  const cases = [["easy", OURO, "--respawn"], ["medium", OURO, "--wrap"], ["hard", OURO_FAST, "--max-steps=80"]];
  for (const [level, program, option] of cases) {
    const args = ["--games=3", "--snakes=5", "--size=9x8", option];
    const [piped] = arena([...args, `'${program}' bot --level ${level}`], program);
    assert.deepEqual({ ...piped, name: level }, arena([...args, level], program)[0]);
  }
});

test("ouro bot takes any position, and names what is wrong with a bad one", () => {
  assert.equal(answer({}).stdout, "down\n");
  const first = (snake) => ({ snakes: [snake, ...POSITION.snakes.slice(1)] });
  assertRefused(answer({ snakes: Array(9).fill([]) }), /"snakes" must be a list of up to 8/);
  assertRefused(answer({ you: 3 }), /"you"/);
  assertRefused(answer({ health: [90, 0] }), /"health"/);
  assertRefused(answer({ health: [0, 0, 50] }), /"health"/);
  assertRefused(answer(first(cells("1,1 1,2"))), /3 or more cells/);
  assertRefused(answer(first(cells("1,1 1,1 1,2"))), /two things lie on \[1,1\]/);
  assertRefused(answer(first(cells("5,5 5,6 5,7"))), /two things lie on \[5,5\]/);
  assertRefused(answer(first(cells("1,1 1,2 1,4"))), /breaks/);
});

test("the arena refuses what does not fit Melee", () => {
  const refused = (args, cause) => assertRefused(ouro(["arena", "--mode=melee", ...args]), cause);
  refused(Array(9).fill("easy"), /unexpected argument/);
  refused(["--snakes=2", "easy", "easy", "easy"], /3 bots are too many for --snakes 2/);
  refused(["--opening=4", "easy"], /--opening does not apply/);
});
