// Pauses, signals and resizes: the game waits, nothing is lost, and the terminal is given back.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { boardOf, headOf, storedRuns, Terminal, until } from "../support/terminal.js";

const ENDLESS = ["--ascii", "--seed", "1", "--wrap"];

async function startMoving(t, options) {
  const terminal = new Terminal(t, ENDLESS, options);
  await terminal.shows(headOf);
  terminal.press("Up");
  await terminal.shows((screen) => headOf(screen)?.endsWith("up"));
  return terminal;
}

const read = (terminal, name) => readFileSync(join(terminal.home, name), "utf8");
const modesOf = (terminal) =>
  ["cursor_flag", "alternate_on", "keypad_cursor_flag", "keypad_flag"].map((name) => terminal.fact(name));
const UNTOUCHED = ["1", "0", "0", "0"];
const hasEnded = (terminal) => "XZ".includes(terminal.state);

const rowOf = (screen) => Number(/,(\d+)/.exec(headOf(screen))?.[1]);

/** The snake was going up, so any step that it makes before the turn takes it to another row. */
async function assertWaitsForDirection(terminal) {
  const paused = await terminal.shows(/Paused[^]*Quit/);
  terminal.press("Left");
  const turned = await terminal.shows((screen) => headOf(screen)?.endsWith("left"));
  assert.equal(rowOf(turned), rowOf(paused));
}

describe("interruptions", { concurrency: 4 }, () => {
  const endings = {
    q: [(terminal) => terminal.press("q"), 0],
    "Ctrl-C": [(terminal) => terminal.press("C-c"), 130],
    SIGTERM: [(terminal) => process.kill(terminal.pid, "SIGTERM"), 143],
    SIGHUP: [(terminal) => process.kill(terminal.pid, "SIGHUP"), 129],
  };
  for (const [name, [end, status]] of Object.entries(endings)) {
    test(`${name} restores the terminal and keeps the run`, async (t) => {
      const script = (game) =>
        `stty erase ^H -ixon; stty -g >before; echo earlier; ${game}; echo "status=$?"; stty -g >after`;
      const terminal = await startMoving(t, { script });
      assert.notDeepEqual(modesOf(terminal), UNTOUCHED);
      end(terminal);
      const screen = await terminal.shows(/exit=0/);
      assert.match(screen, new RegExp(`^earlier\n(Terminated\n|Hangup\n)?status=${status}\nexit=0\n+$`));
      assert.equal(read(terminal, "after"), read(terminal, "before"));
      assert.deepEqual(modesOf(terminal), UNTOUCHED);
      assert.deepEqual(storedRuns(terminal.home).map((run) => run.status), ["playing"]);
    });
  }

  test("after the window is closed, the same position comes back paused, as one run", async (t) => {
    const first = await startMoving(t);
    first.press("p");
    const board = boardOf(await first.shows(/Paused[^]*Quit/));
    first.close();
    await until(() => storedRuns(first.home).length === 1 && hasEnded(first));

    const second = new Terminal(t, ["--ascii"], { home: first.home });
    await second.choose("Continue");
    assert.deepEqual(boardOf(await second.shows(/Paused[^]*Quit/)), board);
    await assertWaitsForDirection(second);
    second.press("r", "q");
    await second.shows(/exit=0/);
    assert.equal(storedRuns(first.home).length, 1);
    assert.ok(storedRuns(first.home)[0].fields.includes("state=given_up"));
  });

  const suspending = (then) => (game) =>
    `set -m; stty -g >before; echo earlier; ${game}; stty -g >after; echo waiting; read line; ${then}`;

  test("Ctrl-Z restores the terminal, and after fg the game waits for a direction", async (t) => {
    const terminal = await startMoving(t, { script: suspending("fg >/dev/null") });
    terminal.press("C-z");
    await terminal.shows(/^earlier\n[^]*waiting/);
    assert.equal(read(terminal, "after"), read(terminal, "before"));
    assert.deepEqual(modesOf(terminal), UNTOUCHED);
    terminal.resize(90, 30);
    terminal.press("Enter");
    await assertWaitsForDirection(terminal);
    assert.equal(boardOf(terminal.screen()).length, 20);
    terminal.press("q");
    await terminal.shows(/exit=0/);
    assert.deepEqual(modesOf(terminal), UNTOUCHED);
  });

  test("Ctrl-Z also restores the terminal under a parent that stops first, as make does", async (t) => {
    const script = (game) => suspending("fg >/dev/null")(`(${game}; exit)`);
    const terminal = await startMoving(t, { script });
    terminal.press("C-z");
    await until(() => terminal.state === "T");
    const modes = execFileSync("stty", ["-g", "-F", terminal.fact("pane_tty")], { encoding: "utf8" });
    assert.equal(modes, read(terminal, "before"));
    await until(() => `${modesOf(terminal)}` === `${UNTOUCHED}`);
    terminal.press("Enter");
    await assertWaitsForDirection(terminal);
  });

  test("a suspended game can be killed from the shell", async (t) => {
    const terminal = await startMoving(t, { script: suspending("kill %1; kill -CONT %1") });
    terminal.press("C-z");
    await terminal.shows(/waiting/);
    terminal.press("Enter");
    await until(() => hasEnded(terminal));
    assert.deepEqual(modesOf(terminal), UNTOUCHED);
    assert.equal(storedRuns(terminal.home).length, 1);
  });

  test("a game that was stopped and continued is paused, not fast-forwarded", async (t) => {
    const terminal = await startMoving(t);
    process.kill(terminal.pid, "SIGSTOP");
    await until(() => terminal.state === "T");
    process.kill(terminal.pid, "SIGCONT");
    await assertWaitsForDirection(terminal);
  });

  test("leaving the window pauses; the terminal is asked to report that only during the game", async (t) => {
    const terminal = await startMoving(t, { script: (game) => `tmux pipe-pane "cat >$PWD/log"; ${game}` });
    terminal.type("\x1b[O\x1b[I");
    await assertWaitsForDirection(terminal);
    terminal.press("q");
    await until(() => read(terminal, "log").includes("exit=0"));
    assert.deepEqual(read(terminal, "log").match(/\[\?1004[hl]/g), ["[?1004h", "[?1004l"]);
  });

  test("a resize keeps the board; a terminal too small pauses and says the size it needs", async (t) => {
    const terminal = await startMoving(t);
    terminal.resize(30, 12);
    await terminal.shows(/too small[^]*42.24[^]*30.12/);
    const { sleeps } = terminal;
    terminal.press("Right", "p");
    await until(() => terminal.sleeps > sleeps && terminal.state === "S"); // or the resize could overtake the keys
    terminal.resize(42, 24);
    const board = boardOf(await terminal.shows(/Paused[^]*Score/));
    assert.deepEqual([board.length, board[0].length], [20, 20]);
    terminal.resize(120, 40);
    assert.deepEqual(boardOf(await terminal.shows(/Paused[^]*Quit/)), board);
    await assertWaitsForDirection(terminal);
  });

  for (const [columns, rows, side] of [[80, 22, 20], [80, 24, 22], [100, 30, 24]]) {
    test(`Reverse takes ${side} cells at ${columns}x${rows}, and keeps them in a run`, async (t) => {
      const terminal = new Terminal(t, ["--ascii", "--mode", "reverse"], { columns, rows });
      await terminal.shows((screen) => boardOf(screen).length === side);
      terminal.press("Up", "p");
      await terminal.shows(/Paused/);
      terminal.resize(120, 40);
      await terminal.shows((screen) => /^\n{5}[^]*Quit/.test(screen) && boardOf(screen).length === side);
    });
  }

  test("paused or in a menu, the program never wakes", async (t) => {
    const terminal = await startMoving(t);
    const running = await startMoving(t); // shows how often a game would wake meanwhile
    for (const [key, shown] of [["Escape", /Paused[^]*Quit/], ["Escape", /Continue[^]*Quit/]]) {
      terminal.press(key);
      await terminal.shows(shown);
      await until(() => terminal.state === "S");
      const [before, others] = [terminal.sleeps, running.sleeps];
      await until(() => running.sleeps >= others + 5);
      assert.equal(terminal.sleeps, before);
    }
  });
});
