// `ouro arena`: results, forfeits, step limits and cleaning up.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { OURO, OURO_FAST, ROOT, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import { until } from "../support/terminal.js";
import { nextEvent } from "./events.js";

const ARENA = ["arena", "--timeout=20000"]; // so that a busy machine forfeits no game
const PYTHON_BOT = `python3 '${join(ROOT, "examples/bots/greedy.py")}'`;
const CIRCLER = "while :; do for m in up left down right; do read l || exit; echo $m; done; done";
const QUITTER = "read l; echo up; read l; exit 3";
const always = (reply) => `while read -r line; do printf '${reply}'; done`;

function arena(args, program = OURO) {
  const { status, stdout, stderr } = ouro([...ARENA, "--json", ...args], { program });
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout).bots;
}

/** The lines that a bot which always answers `move` is sent in one game. */
function linesSent(move, ...options) {
  const log = join(temporaryFolder(), "lines");
  arena(["--games=1", ...options, `while read -r l; do echo "$l" >>'${log}'; echo ${move}; done`]);
  return readFileSync(log, "utf8").trimEnd().split("\n");
}

test("a classic line has exactly the documented keys", () => {
  const lines = linesSent("right");
  assert.equal(
    lines[0].replace(/"food":\[\[\d+,\d+\]\]/, '"food":[[3,7]]'),
    '{"turn":0,"width":20,"height":20,"wrap":false,"you":0,' +
      '"snakes":[[[10,10],[9,10],[8,10]]],"food":[[3,7]],"walls":[]}',
  );
  assert.deepEqual(lines.map((line) => JSON.parse(line).turn), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("the other modes add their keys", () => {
  const challenge = JSON.parse(linesSent("up", "--mode=challenge")[0]);
  assert.deepEqual([challenge.mode, challenge.goal, challenge.time_left_ms], ["challenge", 5, 45000]);

  const duel = JSON.parse(linesSent("up", "--mode=blockade", "--opening=5")[0]);
  assert.deepEqual([duel.turn, ...duel.snakes.map((snake) => snake.length)], [0, 8, 8]);

  const reverse = linesSent("stay", "--mode=reverse").map((line) => JSON.parse(line));
  assert.deepEqual(reverse.at(-1).snakes, [[[10, 10]]]);
  assert.equal(reverse[10].score, 5);
  const [{ kind, moves, wait, cells }] = reverse[1].hunters;
  assert.deepEqual([kind, moves, wait, cells.length], ["green", 0, 33, 5]);
});

test("the example bots play, and play alike", () => {
  const program = join(temporaryFolder(), "greedy");
  execFileSync("cc", [join(ROOT, "examples/bots/greedy.c"), "-ljansson", "-o", program]);
  for (const options of [[], ["--wrap"]]) {
    const [python, c] = arena(["--games=3", ...options, PYTHON_BOT, program]);
    assert.deepEqual({ ...python, name: program }, c);
    assert.equal(c.forfeits, 0);
    assert.ok(c.mean_score > 10);
  }
  for (const mode of ["--mode=blockade", "--mode=feast"]) {
    const [python, c] = arena(["--games=4", mode, PYTHON_BOT, program]);
    assert.deepEqual([python.wins, python.forfeits, c.forfeits], [c.wins, 0, 0]);
  }
});

for (const mode of ["blockade", "feast"]) {
  test(`in ${mode} each level wins four decided rounds in five against the one below`, () => {
    const rate = (games, ...bots) => arena([`--mode=${mode}`, `--games=${games}`, ...bots], OURO_FAST)[0].win_rate;
    assert.ok(rate(100, "medium", "easy") >= 0.8);
    assert.ok(rate(10, "hard", "medium") >= 0.8);
  });
}

const FORFEITS = [
  ["read l; echo up; sleep 600", "timeout", /no answer within 50 ms/, "--timeout=50"],
  [QUITTER, "crash", /status 3/],
  ["read l; echo up; read l; kill -SEGV $$", "crash", /Segmentation fault/],
  ["yes up", "flood", /more than one line/],
  ["cat /dev/zero", "flood", /more than 256 bytes/],
  ["yes ''", "flood", /more than 256 bytes/],
  [always("north\\n"), "nonsense", /"north"/],
  [always("stay\\n"), "nonsense", /"stay"/],
  [always("\\033[2J\\377\\n"), "nonsense", /"\?\[2J\?"/],
];
for (const [command, reason, detail, ...options] of FORFEITS) {
  test(`${command} forfeits: ${reason}`, () => {
    const [bot] = arena(["--games=1", "--seed=7", ...options, command]);
    assert.deepEqual([bot.forfeits, bot.losses, bot.wins], [1, 1, 0]);
    assert.match(bot.forfeited[0].detail, detail);
    assert.deepEqual({ ...bot.forfeited[0], detail }, { game: 1, seed: 7, turn: command.startsWith("read") ? 1 : 0, reason, detail });
  });
}

test("a bot that ends before its first answer is one error, after what it printed", () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "plain"), "");
  const cases = [
    ["./no-such-bot", /not found/, /status 127/],
    ["./plain", /denied/, /status 126/],
    ["DEPTH=0.5 cat -u typo.py", /typo.py: No such file/, /status 1 /],
    ["bot (", /yntax error/, /status 2/],
    ["echo Traceback >&2; read l; kill -SEGV $$", /^Traceback/, /Segmentation fault/],
  ];
  for (const [command, printed, cause] of cases) {
    const { status, stdout, stderr } = ouro([...ARENA, "--record=games", "tail", command], { cwd });
    const [own, ours] = stderr.split(/(?=ouro: )/);
    assert.match(own, printed);
    assertRefused({ status, stderr: ours }, cause);
    assert.deepEqual([stdout, existsSync(join(cwd, "games"))], ["", false]);
  }
});

test("a bot has a limit of its own for starting, and one that passes it is an error", () => {
  const [slow] = arena(["--games=1", "--timeout=1", "--max-steps=1", `sleep 2.2; ${always("up\\n")}`]);
  assert.equal(slow.forfeits, 0);
  assertRefused(ouro(["arena", "--timeout=10", "--startup=40", "sleep 600"]), /within 50 ms .*flush.*--startup/);
});

test("a bot can be named, and a command can still set a variable", () => {
  const nameOf = (operand) => {
    const [{ name, forfeits }] = arena(["--games=1", "--size=4x4", operand]);
    assert.equal(forfeits, 0, operand);
    return name;
  };
  assert.deepEqual(["mine=tail", "B=cycle", `Mine=${always("up\\n")}`].map(nameOf), ["mine", "B", "Mine"]);
  for (const command of ["WAY=up sh -c 'while read l; do echo $WAY; done'", "w=up; while read l; do x=1; echo $w; done"]) {
    assert.equal(nameOf(command), command);
  }
});

test("replays never replace those of an earlier run", () => {
  const cwd = temporaryFolder();
  const record = (bot) => ouro(["arena", "--games=1", "--size=4x4", "--record=games", bot], { cwd });
  record("cycle");
  const first = readFileSync(join(cwd, "games/game-001.ouro"));
  assert.match(record("tail").stdout, /replay play games\/run-2\/game-001.ouro/);
  assert.match(record("tail").stderr, /these go to games\/run-3/);
  assert.deepEqual(readFileSync(join(cwd, "games/game-001.ouro")), first);
  assert.deepEqual(readdirSync(join(cwd, "games")).sort(), ["game-001.ouro", "run-2", "run-3"]);
});

test("Ctrl-C gives the results so far, without the game that it cut short", async () => {
  const cwd = temporaryFolder();
  const stalls = `while read -r l; do case $l in *'"turn":0,'*) [ $((n += 1)) -lt 4 ] || { : >stalled; read l; }; esac; echo up; done`;
  const child = spawn(OURO, ["arena", "--json", "--timeout=600000", stalls], { cwd });
  const printed = text(child.stdout);
  await until(() => existsSync(join(cwd, "stalled")));
  child.kill("SIGINT");
  assert.deepEqual(await nextEvent(child, "exit"), [null, "SIGINT"]);
  const { games, bots, played } = JSON.parse(await printed);
  assert.deepEqual([games, played.length, bots[0].losses, bots[0].forfeits], [3, 3, 3, 0]);
});

/** Without the answers' times, which differ from run to run. */
const report = (...args) =>
  JSON.parse(ouro([...ARENA, "--json", ...args], { program: OURO_FAST }).stdout, (key, value) =>
    key === "answer_ms" ? undefined : value);

test("the results are the same with any number of jobs, and so is the game at which a test ends", () => {
  const args = ["--mode=melee", "--size=7x7", "--sprt", `'${OURO_FAST}' bot --level medium`, "easy"];
  const one = report(...args);
  assert.deepEqual(report("--jobs=4", ...args), one);
  assert.equal(one.sprt.verdict, "stronger");
  assert.ok(one.games % 2 === 0 && one.games < 200);
});

test("a test finds no gain in the same bot or a weaker one, alone too, and may run out of games", () => {
  const verdict = (...args) => report("--sprt", "--size=6x6", ...args).sprt.verdict;
  assert.equal(verdict("--mode=feast", "medium", "medium"), "not_stronger");
  assert.equal(verdict("--mode=melee", "--size=7x7", "easy", "medium", "easy"), "not_stronger");
  assert.deepEqual([verdict("lanes", "cycle"), verdict("cycle", "lanes")], ["stronger", "not_stronger"]);
  assert.equal(verdict("--games=4", "lanes", "cycle"), "undecided");
  assert.match(ouro([...ARENA, "--sprt", "--size=4x4", "cycle", always("up\\n")]).stdout, /\nA is stronger than B\./);
});

test("the two games of a seed count as one piece of evidence, and a terminal shows progress", () => {
  const command = `'${OURO}' arena --mode=feast --size=8x8 medium yes`;
  const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], { encoding: "utf8" });
  assert.match(stdout, /left, 1 of 20 games[^]*\r\W\[Kfeast 8x8/);
  assert.match(stdout, /\nA +100\.0 \(72\.2-100\.0\)/); // as for ten wins in ten
});

test("the JSON lists each game, and its replay ends as the game did", () => {
  const cwd = temporaryFolder();
  const cases = [
    [0, "--size=5x5", "cycle", always("up\\n")],
    [8, "--mode=feast", "--size=8x8", "medium", "easy"],
    [0, "--mode=melee", "--size=7x7", "easy", "medium", always("north\\n")],
  ];
  const [alone, duel, melee] = cases.map(([opening, ...args]) => {
    const { played } = JSON.parse(ouro([...ARENA, "--json", "--games=2", "--seed=5", "--record=a/b", ...args], { cwd }).stdout);
    for (const { file, seed, turns, seats } of played) {
      const replay = JSON.parse(ouro(["replay", "info", "--json", file], { cwd }).stdout);
      assert.deepEqual([replay.seed, replay.steps, replay.assisted], [`${seed}`, opening + turns, true]);
      assert.equal(replay.status === "won", seats[0].result === "win");
      assert.ok(seats[0].forfeit || replay.ending === (seats[0].cause ?? "none"));
    }
    return played;
  });
  assert.deepEqual(alone.map(({ file, seed, result, cause }) => `${file} ${seed} ${result} ${cause}`), [
    "a/b/game-001-A.ouro 5 win full_board", "a/b/game-001-B.ouro 5 loss edge",
    "a/b/game-002-A.ouro 6 win full_board", "a/b/game-002-B.ouro 6 loss edge",
  ]);
  assert.deepEqual(duel.map(({ seed, seats }) => [seed, ...seats.map(({ bot }) => bot)]), [[5, 0, 1], [5, 1, 0]]);
  const { answer_ms: times, turns } = duel[0].seats[0];
  assert.ok(times.count === turns && times.mean <= times.max);
  assert.deepEqual(melee[1].seats[1], {
    bot: 2, result: "loss", place: 3, cause: "nonsense", score: 0, turns: 0, forfeit: true, missed: 0,
    detail: 'answered "north", which is no move', answer_ms: null,
  });
  assert.equal(melee[1].winner, melee[1].seats.find(({ place }) => place === 1).bot);
});

test("after a duel's opening, food does not fall from the start of the seed's numbers again", () => {
  const log = join(temporaryFolder(), "lines");
  arena(["--mode=feast", "--games=1", "--max-steps=40", `tee '${log}' | '${OURO_FAST}' bot`], OURO_FAST);
  const foods = readFileSync(log, "utf8").trimEnd().split("\n").flatMap((line) => JSON.parse(line).food.map(String));
  assert.deepEqual([...new Set(foods)].slice(0, 3), ["10,8", "9,11", "0,15"]);
});

test("the table says which replays are of lost games", () => {
  const cwd = temporaryFolder();
  const { stdout } = ouro([...ARENA, "--games=2", "--record=games/", always("up\\n")], { cwd });
  assert.match(stdout, /\nA loses games 1, 2\nTo watch a game: ouro replay play games\/game-001.ouro\n$/);
  const duels = ouro([...ARENA, "--mode=melee", "--games=2", "--record=duels", always("up\\n"), "hard"], { cwd });
  assert.match(duels.stdout, /\nA loses games 1 \(seat 0\), 2 \(seat 1\)\n/);
  assertRefused(ouro(["arena", "--record=games/game-001.ouro", "tail"], { cwd }), /Not a directory/);
});

test("programs are asked at once", () => {
  const cwd = temporaryFolder();
  execFileSync("mkfifo", ["meeting"], { cwd });
  const second = (meet) => `read l; echo up; read l; ${meet}; echo up; read l`; // each waits for the other
  const args = [...ARENA, "--json", "--mode=blockade", "--opening=0", "--games=1", "--max-steps=2"];
  const { played } = JSON.parse(ouro([...args, second(": >meeting"), second(": <meeting")], { cwd }).stdout);
  assert.deepEqual([played[0].result, played[0].cause], ["unfinished", "step_limit"]);
});

test("a forfeit costs one game, which the rival wins", () => {
  const marker = join(temporaryFolder(), "ran");
  const flaky = `[ -e '${marker}' ] || { touch '${marker}'; ${QUITTER}; }; exec '${OURO}' bot --level medium`;
  const [bot, rival] = arena(["--mode=blockade", "--games=6", flaky, "easy"]);
  assert.deepEqual(bot.forfeited.map(({ game }) => game), [1]);
  assert.equal(rival.wins, bot.losses);
  assert.ok(bot.wins > 0 && rival.wins > 0);
});

test("an answer may have capitals, spaces, CRLF and blank lines", () => {
  const [untidy, tidy] = arena(["--games=2", always(" Up \\r\\n\\n"), always("up\\n")]);
  assert.deepEqual({ ...untidy, name: tidy.name }, tidy);
  assert.equal(tidy.forfeits, 0);
});

test("a game that goes nowhere ends at a step limit", () => {
  const [stalled] = arena(["--games=2", "--size=6x6", CIRCLER]);
  assert.deepEqual([stalled.unfinished, stalled.mean_steps], [2, 1800]);
  const [stopped] = arena(["--games=1", "--max-steps=25", "cycle"]);
  assert.deepEqual([stopped.unfinished, stopped.mean_steps, stopped.mean_steps_ci], [1, 25, null]);
});

test("the table shows intervals and the reasons for forfeits", () => {
  const { stdout } = ouro([...ARENA, "--size=6x6", "--games=10", "cycle", QUITTER]);
  assert.match(stdout, /\nA +100\.0 \(72\.2-100\.0\) +33\.0 \(33\.0-33\.0\) /);
  assert.match(stdout, /\nB forfeits game 1 \(seed 1\) on turn 1, crash: exited with status 3/);
  assert.match(stdout, /\nB forfeits 5 more/);
});

/** A bot that ignores signals and starts two children, one of them in a session of its own. */
function stubbornBot(then) {
  const file = join(temporaryFolder(), "pids");
  const start = `trap '' HUP INT TERM; sleep 600 & child=$!; setsid sleep 600 &`;
  return {
    command: `${start} echo $$ $child $! >'${file}.new'; mv '${file}.new' '${file}'; ${then}`,
    started: () => existsSync(file),
    survivors: () => readFileSync(file, "utf8").trim().split(" ").filter((pid) => existsSync(`/proc/${pid}`)),
  };
}

test("no process is left after the last game, or after a forfeit", () => {
  for (const then of [`${always("up\\n")}; wait`, "echo nonsense; wait"]) {
    const bot = stubbornBot(then);
    arena(["--games=1", bot.command]);
    assert.deepEqual(bot.survivors(), []);
  }
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"]) {
  test(`no process is left after ${signal}`, async () => {
    const bots = [stubbornBot(always("up\\n")), stubbornBot("wait")];
    const args = ["arena", "--mode=feast", "--timeout=60000", ...bots.map((bot) => bot.command)];
    const child = spawn(OURO, args, { stdio: "ignore" });
    await until(() => bots.every((bot) => bot.started()));
    child.kill(signal);
    assert.deepEqual(await nextEvent(child, "exit"), [null, signal]);
    const survivors = () => bots.flatMap((bot) => bot.survivors());
    if (signal === "SIGKILL") {
      await until(() => survivors().length === 0);
    }
    assert.deepEqual(survivors(), []);
  });
}

test("bad arguments are refused", () => {
  assertRefused(ouro(["arena"]), /missing a bot/);
  assertRefused(ouro(["arena", "a", "b", "c"]), /unexpected argument 'c'/);
  assertRefused(ouro(["arena", " "]), /empty/);
  assertRefused(ouro(["arena", "hard"]), /'hard' does not play classic/);
  assertRefused(ouro(["arena", "--mode=feast", "lanes"]), /'lanes' does not play feast/);
  assertRefused(ouro(["arena", "--mode=feast", "--rounds=2", "hard"]), /one round/);
  assertRefused(ouro(["arena", "human"]), /terminal/);
  assertRefused(ouro(["arena", "human", "human"]), /only one/);
  assertRefused(ouro(["arena", "--sprt", "tail"]), /compares two bots/);
  assertRefused(ouro(["arena", "--elo=5", "tail", "cycle"]), /--sprt only/);
  assertRefused(ouro(["arena", "--jobs=2", "human"]), /one game at a time/);
  assertRefused(ouro(["arena", "--watch", "lanes"]), /terminal/);
});
