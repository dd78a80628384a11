// `ouro bot`: the autopilot on bot lines.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OURO, OURO_FAST, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import { nextEvent } from "./events.js";

const START = {
  turn: 0, width: 20, height: 20, wrap: false, you: 0,
  snakes: [[[10, 10], [9, 10], [8, 10]]], food: [[3, 7]], walls: [],
};
const line = (changes) => `${JSON.stringify({ ...START, ...changes })}\n`;
const cells = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));
const answer = (input, ...options) => ouro(["bot", ...options], { input });

function report(...args) {
  const { status, stdout, stderr } = ouro([...args, "--json"], { program: OURO_FAST });
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

test("each answer is flushed while the input is still open", async () => {
  const bot = spawn(OURO, ["bot"]);
  for (let i = 0; i < 2; i++) {
    bot.stdin.write(line());
    const [reply] = await nextEvent(bot.stdout, "data");
    assert.match(`${reply}`, /^(up|right|down)\n$/);
  }
  bot.stdin.end();
  assert.deepEqual(await nextEvent(bot, "exit"), [0, null]);
});

for (const strategy of ["lanes", "cycle", "shortcut", "tail"]) {
  test(`${strategy} takes as many steps over the pipe as in ouro solve`, () => {
    for (const board of [["--size=8x6"], ["--size=6x6", "--wrap"], ["--size=5x7"]]) {
      const games = ["--games=4", "--seed=11", ...board];
      const solved = report("solve", "--strategy", strategy, ...games);
      const command = `'${OURO_FAST}' bot --strategy ${strategy}`;
      const [piped, builtIn] = report("arena", "--timeout=20000", ...games, command, strategy).bots;
      assert.deepEqual({ ...piped, name: strategy }, builtIn);
      assert.equal(piped.wins, solved.wins);
      if (solved.wins === 4) {
        assert.ok(Math.abs(piped.mean_steps - solved.mean_steps) < 0.1);
      }
    }
  });
}

test("it plays the other solo modes over the pipe as it does built in", () => {
  const maze = join(temporaryFolder(), "pocket.txt");
  writeFileSync(maze, ".#......\n##......\n........\n........\n.....#..\n........\n");
  const cases = [
    ["expert", "--mode=reverse", "--growing", "--erratic"],
    ["lanes", "--mode=challenge"],
    ["lanes", "--foods=3", "--size=8x8"],
    ["lanes", `--maze=${maze}`],
  ];
  for (const [name, ...options] of cases) {
    const args = ["arena", "--games=2", "--timeout=20000", ...options, `'${OURO}' bot`, name];
    const [piped, builtIn] = report(...args).bots;
    assert.deepEqual({ ...piped, name }, builtIn, options[0]);
  }
});

test("it plays duels from either side over the pipe as it does built in", () => {
  for (const mode of ["--mode=blockade", "--mode=feast"]) {
    const args = ["arena", mode, "--size=9x8", "--wrap", "--games=4", "--timeout=20000"];
    const [piped] = report(...args, `'${OURO}' bot --level easy`, "medium").bots;
    assert.deepEqual({ ...piped, name: "easy" }, report(...args, "easy", "medium").bots[0]);
  }
});

test("it takes over any position, with walls and with a rival", () => {
  const cornered = { turn: 77, snakes: [cells("19,0 18,0 17,0")] };
  assert.equal(answer(line(cornered)).stdout, "down\n");
  assert.equal(answer(line({ walls: cells("11,10 10,11") })).stdout, "up\n");
  assert.match(answer(line() + line(cornered)).stdout, /\ndown\n$/);
  const duel = { you: 1, snakes: [START.snakes[0], cells("0,19 1,19 2,19")], food: [] };
  assert.equal(answer(line(duel)).stdout, "up\n");
});

test("a byte-order mark, CRLF, blank lines, unknown keys, 20.0 and no last newline are fine", () => {
  const untidy = `\uFEFF${line({ extra: { 'a"}': [1e-30, -2.5, null, true, {}], width: 3 } })}\n \n${line()}`.replaceAll("\n", "\r\n");
  const { status, stdout } = answer(untidy.replace(":20,", " : 20.0 , ").trimEnd());
  assert.equal(stdout, answer(line()).stdout.repeat(2));
  assert.equal(status, 0);
});

test("a bad line is refused with its number and the cause", () => {
  const hunter = { kind: "red", moves: 1, wait: 1, cells: cells("0,3 -1,3") };
  const reverse = (...hunters) => line({ mode: "reverse", snakes: [cells("5,5")], food: [], hunters });
  const cases = [
    ["up\n", /not a JSON object/],
    ['{"turn":0,\n', /not JSON/],
    [`${line().trim()} {}`, /not JSON/],
    [`{"extra":${"[".repeat(100000)}`, /not JSON/],
    ["[]\n", /not a JSON object/],
    [line({ width: 65 }), /"width" must be a whole number from 4 to 64/],
    [line({ height: 20.5 }), /"height"/],
    [line({ turn: "0" }), /"turn"/],
    [line({ you: 1 }), /"you"/],
    [line({ wrap: 1 }), /"wrap"/],
    [line({ mode: "chess" }), /"mode"/],
    [line({ food: 3 }), /"food" must be a list/],
    [line({ snakes: [] }), /"snakes" must list 1/],
    [line({ snakes: [[]] }), /3 or more cells/],
    [line({ snakes: [[[1]]] }), /a cell must be/],
    [line({ food: [[0, 0]], walls: cells("0,1 1,0") }), /food is walled off/],
    [line({ snakes: [cells("1,1 2,1")] }), /snake/],
    [line({ snakes: [cells("1,1 2,1 4,1")] }), /breaks between \[2,1\] and \[4,1\]/],
    [line({ food: [[20, 0]] }), /on the board/],
    [line({ food: [[9, 10]] }), /two things lie on \[9,10\]/],
    [reverse({ ...hunter, kind: "blue" }), /"kind"/],
    [reverse({ ...hunter, cells: [] }), /"cells"/],
    [reverse(...Array(15).fill(hunter)), /"hunters" must be a list of up to 14/],
    ["x".repeat(2 ** 20 + 1), /longer than/],
  ];
  for (const [input, cause] of cases) {
    const result = answer(line() + input);
    assertRefused(result, cause);
    assert.match(result.stderr, /line 2: /);
  }
});
