// Keys steer the snake, whatever the keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { cellsOf, endsAt, headOf, recordsPath, Terminal, until } from "../support/terminal.js";

const SMALL = ["--ascii", "--seed", "1", "--size", "8x8"]; // the head starts at 4,4

async function start(t, args, options) {
  const terminal = new Terminal(t, args, options);
  await terminal.shows(headOf);
  return terminal;
}

describe("steering", { concurrency: 4 }, () => {
  // The first key moves the snake at once, so the other two fall inside its second step.
  const layouts = {
    arrows: ["Right", "Up", "Left"],
    "arrows with Shift": ["S-Right", "S-Up", "S-Left"],
    "arrows with Ctrl": ["C-Right", "C-Up", "C-Left"],
    WASD: [..."dwa"],
    hjkl: [..."lkh"],
    "Caps Lock": [..."DWA"],
    AZERTY: [..."dzq"],
    Russian: [..."вцф"],
    "Russian capitals": [..."ВЦФ"],
    Arabic: [..."يصش"],
  };
  for (const [name, keys] of Object.entries(layouts)) {
    test(`${name}: right, then up and left inside one step, is a U-turn`, async (t) => {
      const terminal = await start(t, SMALL);
      terminal.press(...keys);
      await endsAt(terminal, "0,3");
    });
  }

  test("of twenty keys inside one step, two turns follow", async (t) => {
    const terminal = await start(t, SMALL);
    terminal.press("Right", ...Array(5).fill(["Up", "Left", "Down", "Right"]).flat());
    await endsAt(terminal, "0,3");
  });

  test("the opposite key is ignored", async (t) => {
    const terminal = await start(t, SMALL);
    terminal.press("Up", "Down");
    await endsAt(terminal, "4,0");
  });

  test("a direction after dying leaves the result, and the first key after a restart counts", async (t) => {
    const terminal = await start(t, SMALL);
    terminal.press("Up");
    const result = await terminal.shows(/Hit the edge/);
    terminal.press("Left", "s", "l", "?");
    await terminal.shows(/The basics/);
    terminal.press("m");
    await terminal.shows((screen) => screen === result);
    terminal.press("r", "Down");
    await terminal.shows((screen) => `${cellsOf(screen, "XX")}` === "4,7");
  });

  test("the letters of a control sequence that nobody knows do not steer", async (t) => {
    const terminal = await start(t, SMALL);
    terminal.type("\x1b[9;9S\x1b[Aq");
    await terminal.shows(/exit=0/);
    const again = new Terminal(t, ["--ascii"], { home: terminal.home });
    await again.choose("Continue");
    assert.equal(headOf(await again.shows(/Paused/)), "4,3 up");
  });

  test("once Z has steered, Q steers too, also on the next visit; the menu still quits", async (t) => {
    const first = await start(t, SMALL);
    first.press("z");
    await until(() => /Hit the edge/.test(first.screen()) &&
      readFileSync(recordsPath(first.home), "utf8").includes("terminal.keyboard azerty"));
    const second = await start(t, SMALL, { home: first.home });
    second.press("s", "q");
    await endsAt(second, "0,5");
    second.press("m", "q");
    await second.shows(/exit=0/);
  });

  test("in France, Q in mid-game is a turn from the start", async (t) => {
    const terminal = await start(t, [...SMALL, "--lang", "en"], {
      env: { LANG: "fr_FR.UTF-8" },
    });
    terminal.press("s", "q");
    await endsAt(terminal, "0,5");
    terminal.press("q");
    await terminal.shows(/exit=0/);
  });

  test("two buttons turn the snake as seen from its head", async (t) => {
    const terminal = await start(t, [...SMALL, "--controls", "turns"]);
    terminal.press("Left", "Left");
    await endsAt(terminal, "0,3");
  });

  test("in a duel, WASD and the arrows steer a snake each", async (t) => {
    const terminal = await start(t, ["--ascii", "--mode", "blockade", "--rounds", "1"]);
    terminal.press("w", "Down");
    const screen = await terminal.shows(/wins the match|drawn round/);
    const rows = (glyph) => cellsOf(screen, glyph).map(([, y]) => y);
    assert.ok(Math.min(...rows("[]")) <= 1 && Math.max(...rows("%%")) >= 17, screen);
  });

  test("the apple moves one cell a tap", async (t) => {
    const terminal = new Terminal(t, ["--ascii", "--mode", "reverse", "--seed", "1"]);
    const [[x, y]] = cellsOf(await terminal.shows(/You are the apple/), "()");
    terminal.press("Left");
    const screen = await terminal.shows(/Time +[1-9]/);
    assert.deepEqual([...cellsOf(screen, "()"), ...cellsOf(screen, "XX")], [[x - 1, y]]);
  });

  test("a key can be rebound, which swaps it with its old owner's and is remembered", async (t) => {
    const first = new Terminal(t, []);
    await first.choose("Settings");
    await first.choose("Keys");
    await first.choose("Up");
    first.press("i");
    await first.shows(/Up +i\n[^]*See what happened +w\n/);
    const second = await start(t, SMALL, { home: first.home });
    second.press("I");
    await endsAt(second, "4,0");
  });
});
