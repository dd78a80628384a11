// The autopilot, the coach, replays, ghosts, the daily game, mazes and sharing, as a player uses them.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ouro, OURO_FAST, ROOT } from "../support/ouro.js";
import { cellsOf, headOf, storedRuns, Terminal } from "../support/terminal.js";

const CRASH = join(ROOT, "tests/corpus/classic-crash.ouro"); // 55 points in 736 steps
const WALLED_DAY = "2025-01-01"; // its board has no wrap
const SHORT = ["--ascii", "--seed", "1", "--size", "6x6"];

describe("features", { concurrency: 4 }, () => {
  test("the autopilot shows its plan, fills the board, and sets no record", async (t) => {
    const terminal = new Terminal(t, [...SHORT, "--autopilot", "--strategy", "cycle"]);
    await terminal.shows((screen) => /Autopilot[^]*Score/.test(screen) && /\|.*\+ .*\|/.test(screen));
    terminal.type("+++++++");
    await terminal.shows(/Best +0[^]*The board is full/);
    assert.deepEqual(storedRuns(terminal.home).map(({ score, player }) => [score, player]), [[33, "assisted"]]);
  });

  test("one key hands control over and back", async (t) => {
    const terminal = new Terminal(t, SHORT);
    await terminal.shows(headOf);
    terminal.press("o");
    await terminal.shows(/Classic\n.*Autopilot[^]*r +Restart/);
    terminal.press("o");
    await terminal.shows(/Assisted[^]*(Hit the edge|Bit its own body)[^]*r +Play again/);
  });

  test("the coach points to a move, and marks the run", async (t) => {
    const terminal = new Terminal(t, [...SHORT, "--coach"]);
    const screen = await terminal.shows(/Coach[^]*Quit/);
    assert.equal(["^^", ">>", "vv"].flatMap((arrow) => cellsOf(screen, arrow)).length, 1);
    terminal.press("Up");
    await terminal.shows(/Hit the edge/);
    assert.equal(storedRuns(terminal.home)[0].player, "assisted");
  });

  test("the viewer seeks, steps, changes speed, finds the way out and plays on", async (t) => {
    const terminal = new Terminal(t, ["replay", "play", CRASH, "--ascii"]);
    await terminal.shows(/Replay/);
    terminal.press("End");
    await terminal.shows(/Score +55[^]*Bit its own body/);
    terminal.press("Home");
    await terminal.shows((screen) => headOf(screen) === "10,10 right");
    terminal.press("Right");
    await terminal.shows((screen) => ![undefined, "10,10 right"].includes(headOf(screen)));
    terminal.press("Left", "Up");
    await terminal.shows((screen) => headOf(screen) === "10,10 right" && /Replay . 2×/.test(screen));
    terminal.press("5");
    await terminal.shows(/Score +[23]\d/);
    terminal.press("u");
    await terminal.shows(/The last way out[^]*Score +5\d/);
    terminal.press("n");
    await terminal.shows(/Assisted[^]*Score +5\d[^]*Paused/);
  });

  test("after a game: see what happened, race it, and find it among the replays", async (t) => {
    const terminal = new Terminal(t, SHORT);
    await terminal.shows(headOf);
    terminal.press("Up");
    await terminal.shows(/See what happened/);
    terminal.press("i");
    await terminal.shows(/Replay . 0.25×/);
    terminal.press("g");
    await terminal.shows(/Ghost race/);
    terminal.press("m");
    await terminal.choose("Replays");
    await terminal.choose("Classic · 6×6");
    await terminal.shows(/Replay[^]*Hit the edge/);
  });

  test("--ghost races a replay on its own board", async (t) => {
    const terminal = new Terminal(t, ["--ascii", "--ghost", CRASH]);
    await terminal.shows(/Beat 55/);
    terminal.press("Down");
    await terminal.shows((screen) => cellsOf(screen, "::").length > 0);
  });

  test("a link to a seed opens that game with the score to beat", async (t) => {
    const links = new Terminal(t, ["play", "http://127.0.0.1:8000/#mode=classic&seed=7&beat=20", "--ascii"]);
    const flags = new Terminal(t, ["--seed", "7", "--ascii"]);
    const screens = await Promise.all([links.shows(/Beat 20[^]*Quit/), flags.shows(/Quit/)]);
    assert.equal(cellsOf(screens[0], "()").length, 1);
    assert.deepEqual(cellsOf(screens[0], "()"), cellsOf(screens[1], "()"));
  });

  test("the daily game is kept under its date, and names the next medal", async (t) => {
    const terminal = new Terminal(t, ["--daily"]);
    const [date] = /\d{4}-\d\d-\d\d/.exec(await terminal.shows(/same board[^]*Quit/));
    await terminal.shows(/Bronze at \d+/);
    terminal.press("Up", "r", "q");
    await terminal.shows(/exit=0/);
    assert.deepEqual(storedRuns(terminal.home).map(({ key }) => key), [`mode=classic&daily=${date}`]);
  });

  test("Today opens the puzzle, and its medal starts a streak and goes into a result", async (t) => {
    const terminal = new Terminal(t, []);
    await terminal.choose("Today");
    const [date] = /\d{4}-\d\d-\d\d/.exec(await terminal.shows(/Daily puzzle[^]*Daily game[^]*Daily mix/));
    terminal.press("Enter");
    const { moves } = JSON.parse(ouro(["level", "solve", `daily-${date}`, "--json"]).stdout);
    terminal.press(...[...moves].map((move) => ({ U: "Up", R: "Right", D: "Down", L: "Left" })[move]));
    await terminal.shows(/Gold[^]*1-day streak/);
    terminal.press("y");
    await terminal.choose("Copy a message");
    await terminal.shows(/Sent to the clipboard/);
    assert.match(terminal.tmux("show-buffer"), new RegExp(`^Ouro · ${date} · 1-day streak\n🥇 Daily puzzle · ${moves.length} moves\n.*\n.*\nhttp.*#level=daily-${date}`));
  });

  test("a daily game's result can be copied", async (t) => {
    const terminal = new Terminal(t, ["play", `daily=${WALLED_DAY}`]);
    await terminal.shows(/same board/);
    terminal.press("Up");
    await terminal.shows(/Share/);
    terminal.press("y");
    await terminal.choose("Copy a message");
    await terminal.shows(/Sent to the clipboard/);
    assert.match(terminal.tmux("show-buffer"), new RegExp(`^Ouro · Daily game · ${WALLED_DAY} — \\d+ points?.* http.*#daily=${WALLED_DAY}`));
  });

  test("a game is shared as a link and as a file, and no file is written over", async (t) => {
    const terminal = new Terminal(t, SHORT, { env: { OURO_SITE: "https://example.org/ouro/" } });
    await terminal.shows(headOf);
    terminal.press("Up");
    await terminal.shows(/Hit the edge/);
    terminal.press("y");
    await terminal.choose("Copy a link to watch");
    await terminal.shows(/Sent to the clipboard/);
    const link = terminal.tmux("show-buffer");
    assert.match(link, /^https:\/\/example\.org\/ouro\/#replay=/);

    writeFileSync(join(terminal.home, "taken"), "");
    await terminal.choose("Save it");
    terminal.press("C-u", ..."taken", "Enter");
    await terminal.shows(/taken: that name is taken/);
    terminal.press(..."2", "Enter");
    await terminal.shows(/Saved as taken2/);
    const verdicts = [link, join(terminal.home, "taken2")].map((source) => ouro(["replay", "verify", source]).stdout);
    assert.deepEqual(verdicts, Array(2).fill("ok mode=classic status=dead score=0 steps=4 assisted=no\n"));

    terminal.press("q");
    assert.ok((await terminal.shows(/exit=0/)).replaceAll("\n", "").includes(link));
  });

  test("a friend's link opens from the menu, and a cut one gets its cause", async (t) => {
    const link = ouro(["replay", "link", "--ghost", CRASH]).stdout.trim();
    const terminal = new Terminal(t, []);
    await terminal.choose("Replays");
    await terminal.choose("Open a file");
    terminal.type(`${link.slice(0, -8)}\n`);
    await terminal.shows(/the replay is cut short/);
    terminal.type(`${link.slice(-8)}\n`);
    await terminal.shows(/Beat 55/);
  });

  test("the player's own maze loads, and an unusable one names its line and cause", async (t) => {
    const terminal = new Terminal(t, ["--ascii"]);
    writeFileSync(join(terminal.home, "bad.txt"), ".....\n>>@..\n..#.\n.....\n");
    writeFileSync(join(terminal.home, "my maze.txt"), "\ufeff.....\r\n>>@..\r\n..#..\r\n.....\r\n");
    await terminal.choose("Options");
    await terminal.choose("Load a maze");
    terminal.type("bad.txt\n");
    await terminal.shows(/line 3, column 5: this row is not as long/);
    terminal.type("\x15'~/my maze.txt' \n");
    await terminal.shows(/Maze +Your own/);
    await terminal.choose("Play");
    assert.deepEqual(cellsOf(await terminal.shows(/Steer with/), "##"), [[2, 2]]);
  });

  test("the bell rings at a crash once it is switched on", async (t) => {
    const first = new Terminal(t, []);
    await first.choose("Settings");
    await first.choose("Bell");
    await first.shows(/‹ On ›/);
    for (const [home, rung] of [[undefined, "0"], [first.home, "1"]]) {
      const terminal = new Terminal(t, SHORT, { home });
      await terminal.shows(headOf);
      terminal.press("Up");
      await terminal.shows(/Hit the edge/);
      assert.equal(terminal.fact("window_bell_flag"), rung);
    }
  });

  for (const [type, cause] of [["dumb", /cannot move its cursor/], ["no-such", /unknown terminal type/]]) {
    test(`TERM=${type} gets one line and status 2`, async (t) => {
      // ncurses leaks when it cannot start, which the sanitizers would report.
      const screen = await new Terminal(t, [], { env: { TERM: type }, program: OURO_FAST }).shows(/exit=2/);
      assert.match(screen, cause);
    });
  }
});
