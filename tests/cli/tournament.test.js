// `ouro tournament`: its results, its names, and resuming.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OURO, ROOT, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import { until } from "../support/terminal.js";
import { nextEvent } from "./events.js";

const MELEE = ["tournament", "--mode=melee", "--size=7x7", "--timeout=60000"];
const UP = "while read -r l; do echo up; done";

/** Without the answers' times and the count of resumed games, which differ from run to run. */
function results(cwd, args) {
  const { status, stdout, stderr } = ouro([...args, "--json"], { cwd });
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout, (key, value) => (key.endsWith("_ms") || key === "earlier_games" ? undefined : value));
}

test("every two bots meet, and the better is rated higher", () => {
  const cwd = temporaryFolder();
  const bots = ["Easy E = easy", "medium", `up=${UP}`, "env --unset=X yes"];
  const { bots: rated, played } = results(cwd, [...MELEE, "--games=8", "--record=games", ...bots]);
  assert.deepEqual(rated.map(({ name, rank, forfeits }) => [name, rank, forfeits]), [
    ["Easy E", 2, 0], ["medium", 1, 0], ["up", 3, 0], ["env --unset=X yes", 4, 24],
  ]);
  assert.deepEqual(rated[1].against.slice(1), [[0, 0, 0], [8, 0, 0], [8, 0, 0]]);
  assert.ok(rated[1].rating_ci[0] > rated[3].rating_ci[1]);
  assert.deepEqual([played.length, readdirSync(join(cwd, "games")).length], [48, 48]);
  assert.equal(readFileSync(join(cwd, "games/game-001.ouro"), "base64url"), played[0].replay);

  const arena = results(cwd, ["arena", ...MELEE.slice(1), "--games=2", "easy", "medium"]);
  assert.deepEqual(played.slice(0, 2), arena.played.map((game, index) => ({ ...game, replay: played[index].replay })));
  assert.match(ouro([...MELEE, "--games=8", ...bots], { cwd }).stdout, /\n +1 +\d+ +\d+ to \d+ +24 .* medium\n[^]*tournament\/index.html\n$/);
});

test("alone, the higher score is ahead, and then the quicker win", () => {
  const { bots } = results(temporaryFolder(), ["tournament", "--size=6x6", "--games=3", "cycle", `up=${UP}`, "lanes"]);
  assert.deepEqual(bots[0].against, [[0, 0, 0], [3, 0, 0], [0, 0, 3]]);
});

test("a large field shares boards of four, with the same results on any number of threads", () => {
  const args = [...MELEE, "--snakes=4", "--games=1", `up=${UP}`, ...Array.from({ length: 9 }, (_, n) => `${n}=easy`)];
  const one = results(temporaryFolder(), [...args, "--jobs=1"]);
  assert.deepEqual(results(temporaryFolder(), [...args, "--jobs=5"]), one);
  assert.ok(one.bots[0].against.slice(1).every(([ahead, level, behind]) => ahead + level + behind >= 4));
});

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(`after ${signal} it resumes, and ends as if nothing had happened`, async () => {
    const cwd = temporaryFolder();
    const log = join(cwd, "tournament/games.jsonl");
    const stalls = "while read -r l; do [ -e go ] || [ $((n += 1)) -lt 20 ] || { : >stalled; read l; }; echo up; done";
    const args = [...MELEE, "--jobs=1", "easy", `stalls=${stalls}`];
    const child = spawn(OURO, args, { cwd, stdio: "ignore" });
    await until(() => existsSync(join(cwd, "stalled")));
    assertRefused(ouro(args, { cwd }), /still running/);
    child.kill(signal);
    assert.deepEqual(await nextEvent(child, "exit"), [null, signal]);

    const before = readFileSync(log, "utf8");
    assert.ok(before.includes('{"game":1,') && !before.includes('{"game":20,'));
    appendFileSync(log, '{"game":19,"se');
    writeFileSync(join(cwd, "go"), "");
    assert.deepEqual(results(cwd, args), results(cwd, [...args, "--output=whole"]));
    assert.ok(readFileSync(log, "utf8").startsWith(before));
    assert.equal(readFileSync(log, "utf8").trimEnd().split("\n").map((line) => JSON.parse(line)).length, 21);
  });
}

test("more games add to a tournament, a damaged one is played again, and another's are kept", () => {
  const cwd = temporaryFolder();
  const log = join(cwd, "tournament/games.jsonl");
  const play = (...args) => ouro([...MELEE, "--jobs=1", "easy", "medium", ...args], { cwd });
  const first = play("--games=2").stdout;
  assert.match(play("--games=4").stderr, /^2 of 4 games are in .*\n3 of 4 games\n4 of 4 games\n$/);
  writeFileSync(log, readFileSync(log, "utf8").replace('"bot":0', '"bot":7').replaceAll("\n", "\r\n"));
  const mended = play("--games=2");
  assert.match(mended.stderr, /Line 2 .* is damaged.*\n1 of 2 games are in/);
  const reminder = /\n(Of these games, an earlier run played 1|Nothing was played: .*)\.\nIf a bot has changed .*--fresh\.\n/;
  assert.match(mended.stdout, /an earlier run played 1\./);
  assert.equal(mended.stdout.replace(reminder, ""), first);
  assert.match(play("--games=2").stdout, /Nothing was played/);
  assert.equal(JSON.parse(play("--games=4", "--json").stdout).earlier_games, 4);

  const kept = readFileSync(log, "utf8");
  for (const [change, key] of [["hard", "bots"], ["--seed=2", "seed"], ["--wrap", "rules"], ["--max-steps=9", "max-steps"]]) {
    assertRefused(play(change), new RegExp(`differs in its ${key}; .*--fresh`));
  }
  assertRefused(play("--fresh", `no-such-bot 2>/dev/null`), /status 127/);
  assert.equal(readFileSync(log, "utf8"), kept);
  assert.match(play("--fresh", "--wrap", "--games=2").stderr, /^1 of 2 games\n/);
  writeFileSync(log, "my notes");
  assertRefused(play(), /does not start as a tournament's games do/);
});

test("a log that release 0.2 wrote opens with the same ratings, and can be added to", () => {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, "tournament"));
  copyFileSync(join(ROOT, "tests/cli/tournament-log-1.jsonl"), join(cwd, "tournament/games.jsonl"));
  const args = [...MELEE, "--snakes=3", "--max-steps=60", "easy", "medium", "Twin=easy", `up=${UP}`];
  const { earlier_games, games, bots } = JSON.parse(ouro([...args, "--games=3", "--json"], { cwd }).stdout);
  assert.equal(earlier_games, games);
  assert.deepEqual(bots.map(({ rating, rating_ci }) => [rating, ...rating_ci]), [[1449, 1301, 1597], [1699, 1484, 1914], [1414, 1231, 1596], [1438, 1258, 1619]]);
  assert.deepEqual(results(cwd, [...args, "--games=6"]), results(cwd, [...args, "--games=6", "--output=new"]));
});

test("bad arguments are refused, and leave nothing behind", () => {
  const cwd = temporaryFolder();
  const refused = (args, cause) => assertRefused(ouro([...MELEE, "easy", ...args], { cwd }), cause);
  refused([], /two or more/);
  refused(["easy"], /two bots are called 'easy'/);
  refused(["=easy"], /needs a name/);
  refused(["a\x1b[2J=easy"], /needs a name/);
  refused(["Ada="], /empty/);
  refused(["human"], /'ouro arena' only/);
  refused(["hard", "--snakes=3"], /2 bots are too few/);
  refused(["hard", "medium", "--games=1000000"], /more than 1000000 games/);
  refused(["hard", "--output="], /empty/);
  assert.deepEqual(readdirSync(cwd), []);
});
