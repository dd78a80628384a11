// The exercises and the bots' kit, with the native compiler. tests/browser/lab.test.js has the browser's.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { EXERCISES } from "../../web/lab/common/catalogue.js";
import { BUILD, OURO_FAST, ROOT, ouro, temporaryFolder } from "../support/ouro.js";
import { answer, edited } from "./answers.js";

const folder = temporaryFolder();
const FLAGS = ["-O1", "-Wall", "-Werror", "-Wno-unused-variable", "-Iinclude", "-Isrc", "-Isrc/lab/kit"];
const LIBRARIES = ["program", "ouro", "level_files"].map((name) => join(BUILD, `lib${name}.a`));

const run = (program, ...words) =>
  execFileSync(program, words, { cwd: ROOT, encoding: "utf8" }).trim().split("\n");
const named = (name) => EXERCISES.find(({ exercise }) => exercise === name);
const startOf = ({ path }) => readFileSync(join(ROOT, path), "utf8");

const [judge, view, anyBot] = ["tests/lab/judge.c", "src/lab/kit/bot_view.c", "examples/lab/bot.c"].map(
  (source, index) => {
    run("cc", ...FLAGS, "-c", source, "-o", join(folder, `${index}.o`));
    return join(folder, `${index}.o`);
  },
);

/** The linker takes the student's file in place of the library's. */
function judged(text, more, ...words) {
  writeFileSync(join(folder, "own.c"), text);
  run(
    "cc",
    ...FLAGS,
    join(folder, "own.c"),
    judge,
    view,
    ...more,
    ...LIBRARIES,
    "-o",
    join(folder, "judge"),
  );
  return run(join(folder, "judge"), ...words);
}

const failureIn = (name, text) => judged(text, [anyBot], name).at(-1).split(" ")[0];
const passedIn = ({ exercise, checks }, text) => Number(judged(text, [anyBot], exercise).at(-1).split(" ")[1] ?? checks);
const averageOn = (board, text) =>
  judged(text, [], board, "b").reduce((sum, score) => sum + Number(score), 0) / 20;

for (const subject of EXERCISES.filter(({ goal, checks }) => goal || checks)) {
  const { exercise, goal, checks, board, from = 0 } = subject;
  test(`${exercise}: the starting file earns nothing, and the model full marks`, () => {
    const passed = (text) => (goal ? Math.min(Math.floor(averageOn(board, text)), goal) : passedIn(subject, text));
    assert.deepEqual([startOf(subject), answer(exercise)].map(passed), [from, goal ?? checks]);
  });
}

test("a near miss is told what is wrong with it", () => {
  for (const [name, piece, by, failure] of [
    ["pace", ".floor_ms = 70", ".floor_ms = 60", "pace"],
    ["challenge", "SECONDS = 60", "SECONDS = 59", "time"],
    ["challenge", "FRUITS = 10", "FRUITS = 9", "goal"],
    ["grow", "growing += 1", "growing += 2", "length"],
    ["bonus", "+= 2", "+= 3", "score"],
    ["own", "ouro_body_reverse(turn->game, 0)", "turn->game->status = OURO_DEAD", "unplayable"],
  ]) {
    assert.equal(failureIn(name, edited(answer(name), piece, by)), failure, by);
  }
});

test("a twist that first acts at the 25th food, or at the 500th step, passes", () => {
  for (const moment of ["turn->game->lists.meals == 25", "turn->game->steps == 500"]) {
    const twist = edited(startOf(named("own")), "// or here.", `if (${moment}) { turn->game->score += 5; }`);
    assert.equal(failureIn("own", twist), "pass", moment);
  }
});

test("one exercise's bot is not enough for the next", () => {
  for (const [earlier, { board, goal }] of [
    ["greedy", named("flood")],
    ["flood", named("search")],
  ]) {
    assert.ok(averageOn(board, answer(earlier)) < goal, board);
  }
});

test("the manual's command makes a bot that scores in the arena what it scores in the lab", () => {
  // It reads its heading, and prints, which must not reach the arena as a move. Its main() is not called.
  const text = answer("greedy")
    .replace("position->food[0]);", "position->food[0]) * 2 + (way != position->heading);")
    .replace("return best;", 'if (position->turn == 0) { printf("up\\n"); } return best;')
    .concat("int main(void) { return 3; }");
  const [command] = readFileSync(join(ROOT, "docs/teach/lab.md"), "utf8").match(/^cc .*(?= && ouro arena)/m);
  writeFileSync(join(folder, "bot.c"), text);
  execFileSync("sh", ["-c", command.replaceAll("src/", `${ROOT}/src/`)], { cwd: folder });

  const inArena = (...flags) =>
    JSON.parse(ouro(["arena", "--json", ...flags, join(folder, "bot")], { program: OURO_FAST }).stdout)
      .bots[0];
  const quiet = text.replace('printf("', '(void)("').replace("int main(", "int unused(");
  for (const [board, ...flags] of [
    ["size=8x8&wrap=on", "--size", "8x8", "--wrap"],
    ["size=8x8&twists=rubble", "--size", "8x8", "--twists", "rubble"],
  ]) {
    const { mean_score, forfeits } = inArena("--max-steps", "2000", ...flags);
    assert.deepEqual([mean_score, forfeits], [averageOn(board, quiet), 0], board);
  }
});

test("the manual's command builds a student's Snake, which plays in a terminal", async (t) => {
  const game = temporaryFolder();
  writeFileSync(join(game, "snake.c"), `${answer("speed")}int time; // a name that the C library has too\n`);
  run("cp", "src/lab/kit/snake.h", "src/lab/kit/watch.h", "src/lab/terminal/terminal.c", game);
  const [command] = readFileSync(join(ROOT, "docs/teach/lab.md"), "utf8").match(/cc \*\.c .*snake && \.\/snake/);
  // script(1) gives it a terminal. The game waits for nobody, so the keys are typed ahead: Right held down, and then Up.
  const terminal = spawn("script", ["-qec", command, "/dev/null"], { cwd: game, timeout: 60_000 });
  t.after(() => terminal.kill());
  let screen = "";
  terminal.stdout.on("data", (bytes) => (screen += bytes));
  terminal.stdin.write(`${"\x1b[C".repeat(20)}\x1b[A`);
  assert.deepEqual(await once(terminal, "close"), [0, null]);
  assert.match(screen, /Game over/);
  assert.match(screen.split("\x1b[H").at(-1).split("\n")[0], /@@/);
});
