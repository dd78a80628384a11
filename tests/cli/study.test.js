// Studying a loss: Battlesnake's recorded games, a replay's turns, the arena from one, and the analysis.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertRefused, ouro, ROOT, temporaryFolder } from "../support/ouro.js";
import { CORNERED, recording } from "../support/recording.js";

const home = temporaryFolder();
const run = (args, input) => ouro(args.split(" "), { cwd: home, input });

function printed(args, input) {
  const { status, stdout, stderr } = run(args, input);
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout;
}

const json = (args, input) => JSON.parse(printed(args, input));
const GAME = recording(CORNERED, { hazards: (turn) => `3${turn + 2} 3${turn + 2}`, food: (turn) => (turn > 0 ? "45" : "") });
const LINES = GAME.trim().split("\n");

test("a recorded game opens however it was saved, and is never an earned one", () => {
  const objects = LINES.map((line) => JSON.parse(line));
  const forms = [GAME, `\ufeff${LINES.join("\r\n\r\n")}`, JSON.stringify(objects, null, 2), LINES.slice(1, -1).join("\n")];
  assert.equal(new Set(forms.map((form) => printed("replay link -", form))).size, 1);
  const { names, guessed, steps, assisted, map, wins } = json("replay info - --json", GAME);
  assert.deepEqual([names, guessed, steps, assisted, map, wins], [["Ada & co", "Bo"], [1], 4, true, "sinkholes", [1, 0]]);
  assert.deepEqual(json("replay info - --json", recording(CORNERED, { you: 1 })).guessed, []);
  assert.equal(json("replay info - --json", LINES.slice(3).join("\n")).first_step, 2);
  printed("replay export - -o game.gif --size 64", LINES.slice(3).join("\n"));
  assert.equal(readFileSync(join(home, "game.gif"), "latin1").slice(0, 6), "GIF89a");
});

test("a recorded game that is not whole gets its line and the cause", () => {
  const crowd = Array.from({ length: 9 }, (_, x) => ({ name: "n", body: `${x}2 ${x}1 ${x}0`, moves: "u" }));
  const cases = [
    [[...LINES.slice(0, 2), ...LINES.slice(3)].join("\n"), /line 3: this turn does not follow/],
    [GAME.replaceAll('"health":88', '"health":80'), /line 4: this turn does not follow/],
    [GAME + GAME, /line 9: this turn does not follow/],
    [LINES.slice(0, 3).join("\n").slice(0, -9), /line 3: this is cut short/],
    [recording(crowd, { size: 11 }), /line 2: the number of snakes/],
    [recording(CORNERED, { size: 99 }), /line 2: each side/],
    [Buffer.from(`\ufeff${GAME}`, "utf16le"), /UTF-16/],
    ['{"a": 1}', /not an Ouro replay/],
  ];
  for (const [input, cause] of cases) {
    assertRefused(run("replay verify -", input), cause);
  }
});

test("a turn is printed as it was recorded, for any seat", () => {
  const { turn, board, you, game } = json("replay position - --turn 2 --seat bo --request", GAME);
  const recorded = JSON.parse(LINES[3]).board;
  const essentials = ({ food, hazards, snakes }) => [food, hazards, snakes.map(({ name, health, body }) => [name, health, body])];
  assert.deepEqual([turn, you.name, game.map, ...essentials(board)], [2, "Bo", "sinkholes", ...essentials(recorded)]);
  const line = json("replay position - --turn 2 --seat 1", GAME);
  assert.deepEqual([line.turn, line.you, line.snakes[1][0], line.health], [2, 1, [0, 5], [88, 88]]);

  assertRefused(run("replay position -", GAME), /missing --turn/);
  assertRefused(run("replay position - --turn 5", GAME), /--turn.* 0 to 4/);
  assertRefused(run("replay position - --turn 4 --seat Bo", GAME), /seat 1 is out on turn 4/);
  assertRefused(run("replay position - --turn 1 --seat Cy", GAME), /from 0 to 1, or a name/);
  const classic = readFileSync(join(ROOT, "tests/corpus/classic-crash.ouro"));
  assertRefused(run("replay position - --turn 1 --request", classic), /only a game of Melee/);
});

test('the arena starts from a request or a line, with its first bot as "you"', () => {
  for (const [form, flag] of [["request", " --request"], ["line", ""]]) {
    writeFileSync(join(home, form), printed(`replay position - --turn 2 --seat Bo${flag}`, GAME));
    const { bots, played } = json(`arena --position ${form} --games 2 --record from-${form} --json hard easy`);
    assert.deepEqual([bots[0].losses, bots[1].wins], [2, 2]);
    const line = json(`replay position ${played[1].file} --turn 2`);
    assert.deepEqual([line.you, line.snakes[0][0], line.food, line.hazards], [0, [0, 5], [[4, 1]], [[3, 2], [3, 2]]]);
  }
  assertRefused(run("arena --position line --size 9x9 hard"), /--size does not go with --position/);
  assertRefused(run("arena --position line hard hard hard"), /3 bots are too many/);
  assertRefused(run("arena --position - hard", GAME), /one request or one bot line, as 'ouro replay position' prints/);
  assertRefused(run("arena --position - hard", printed("replay position - --turn 4", GAME)), /the game is over/);
});

test("a bot gets the position's own line, in Classic too", () => {
  const line = printed(`replay position ${join(ROOT, "tests/corpus/classic-crash.ouro")} --turn 700`);
  writeFileSync(join(home, "classic"), line);
  const bot = 'while read -r line; do echo "$line" > seen; echo up; done';
  assert.equal(ouro(["arena", "--position=classic", "--games=1", "--max-steps=1", "--timeout=60000", bot], { cwd: home }).status, 0);
  assert.equal(readFileSync(join(home, "seen"), "utf8"), line);
});

test("the analysis names the move that lost, not the last one, and says that it is proved", () => {
  const game = recording(CORNERED);
  const [found, ...others] = json("replay analyse - --json --positions 2000", game);
  assert.deepEqual([found.name, found.verdict, found.turn, found.move, found.better, others], ["Bo", "proved", 1, "down", "up", []]);
  assert.match(printed("replay analyse - --positions 2000", game), /^Seat 1 \(Bo\): lost by going down on turn 1\.\n +Proved.*\n +Better was up/);
  assert.equal(printed("replay analyse - --seat 0", game), "That snake has not lost.\n");
});

test("it blames no move that was guessed, or that was made when all was lost already", () => {
  const careless = [{ ...CORNERED[0], moves: "d" }, { name: "Bo", body: "03 13 23 33", moves: "l", dies: true }];
  const verdict = (game) => json("replay analyse - --json --positions 2000", game).map(({ verdict, turn, move }) => [verdict, turn, move]);
  assert.deepEqual(verdict(recording(careless)), [["proved", 0, null]]);
  assert.deepEqual(verdict(recording(careless, { you: 1 })), [["proved", 0, "left"]]);
  assert.deepEqual(verdict(LINES.slice(3).join("\n")), [["gradual", 2, undefined]]);
  assert.equal(json("replay analyse - --json", LINES.slice(3).join("\n"))[0].chance, 0);
  assert.match(printed("replay analyse -", LINES.slice(3).join("\n")), /no single move lost it\.\n.*proved lost already on turn 2/);
  const draw = [{ name: "Ada", body: "23 13 03", moves: "r", dies: true }, { name: "Bo", body: "43 53 63", moves: "l", dies: true }];
  assert.deepEqual(verdict(recording(draw)), []);
});

test("a needless crash is the losing move, even of a snake that is well behind", () => {
  const ahead = { name: "Ada", body: "44 45 46 56 55 54 53 52 51 50 60 61 62", moves: "ll" };
  const game = recording([ahead, { name: "Bo", body: "11 21 31", moves: "dd", dies: true }], { you: 1 });
  const [found] = json("replay analyse - --json --positions 2000", game);
  assert.deepEqual([found.verdict, found.turn, found.move], ["proved", 1, "down"]);
});
