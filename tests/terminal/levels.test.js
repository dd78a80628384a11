// Twists, speedruns, levels, puzzles and Melee, as a player uses them.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ouro, temporaryFolder } from "../support/ouro.js";
import { headOf, storedRuns, Terminal } from "../support/terminal.js";

const KEYS = { U: "Up", R: "Right", D: "Down", L: "Left" };
const solution = (id) => [...JSON.parse(ouro(["level", "solve", id, "--json"]).stdout).moves].map((move) => KEYS[move]);

function levelFile(text) {
  const path = join(temporaryFolder(), "level.txt");
  writeFileSync(path, text);
  return path;
}

describe("twists and levels", { concurrency: 4 }, () => {
  test("twists are mixed in the menu, explained, and keep a best of their own", async (t) => {
    const terminal = new Terminal(t, ["--ascii"]);
    await terminal.choose("Twists");
    await terminal.choose("[ ] Gaps");
    await terminal.choose("[ ] Dark");
    await terminal.choose("Play");
    await terminal.shows(/Your body has gaps[^]*You see only/);
    terminal.press("Up");
    await terminal.shows(/Hit the edge/);
    assert.deepEqual(storedRuns(terminal.home).map(({ key }) => key), ["mode=classic&twists=gaps,dark"]);
  });

  test("a puzzle is undone, solved for three stars, and followed by the next", async (t) => {
    const moves = solution("nook");
    const terminal = new Terminal(t, ["--ascii"]);
    await terminal.choose("Puzzles");
    await terminal.shows(/> Dead ends[^]*1 +Nook +\.\.\./);
    terminal.press("Enter", ...moves.slice(0, 2));
    await terminal.shows(/Moves +2/);
    terminal.press("u", "BSpace");
    await terminal.shows(/Moves +0/);
    terminal.press(...moves);
    await terminal.shows(/\*\*\*[^]*Enter +Next level/);
    terminal.press("Enter");
    await terminal.shows(/Window/);
    terminal.press("q");
    await terminal.shows(/exit=0/);

    const again = new Terminal(t, ["--ascii"], { home: terminal.home });
    await again.choose("Puzzles");
    await again.shows(/Nook +\*\*\*[^]*> +2 +Window[^]*Detours/);
  });

  test("a hint gives the next move and costs two stars", async (t) => {
    const moves = solution("nook");
    const terminal = new Terminal(t, ["--ascii", "--level", "nook"]);
    await terminal.shows(/c +Hint/);
    terminal.press("c");
    await terminal.shows(new RegExp(`Hint: ${moves[0]}`, "i"));
    terminal.press(...moves);
    await terminal.shows(/\*\.\.[^]*With a hint: one star/);
  });

  test("a journey level can be skipped", async (t) => {
    const terminal = new Terminal(t, ["--ascii", "--level", "meadow"]);
    await terminal.shows(/Meadow[^]*> +Skip this level/);
    terminal.type(">");
    await terminal.shows(/Orchard/);
  });

  test("a level file plays under its own name, and a bad one names its character", async (t) => {
    const good = levelFile("name: Two steps\nkind: puzzle\n........\n.>>@.*..\n........\n........\n........\n");
    const terminal = new Terminal(t, ["--ascii", "--level", good]);
    await terminal.shows(/Two steps/);
    terminal.press("Right", "Right");
    await terminal.shows(/2 moves/);
    terminal.press("m");
    await terminal.choose("My levels");
    await terminal.choose("Open a level file");
    terminal.type(`${levelFile("........\n.>>@..?.\n........\n........\n........\n")}\r`);
    await terminal.shows(/line 2, column 7[^]*found\s+“\?”/);
    assert.match(ouro(["--level", "nowhere"]).stderr, /no such file, nor the id of a level/);
    assert.match(ouro(["--level", "nook", "--wrap"]).stderr, /--wrap does not go with --level/);
  });

  test("a speedrun ends at its goal with a split, and the records can be filtered", async (t) => {
    const terminal = new Terminal(t, ["--ascii", "--goal", "3", "--size", "8x8", "--autopilot"]);
    await terminal.shows(/Autopilot/);
    terminal.type("+++++");
    await terminal.shows(/Goal reached[^]* 3 0:\d\d\.\d\d/);
    terminal.press("m");
    await terminal.choose("Records");
    await terminal.shows(/No game matches[^]*Bests/);
    terminal.press("Right", "Tab");
    await terminal.shows(/Goal 3[^]*Wins +Tab Newest/);
  });

  test("a Melee of eight fits the usual terminal, with every snake named", async (t) => {
    const terminal = new Terminal(t, ["--ascii", "--mode", "melee", "--snakes", "8"]);
    const screen = await terminal.shows(/Alive +8\/8[^]*\[\] You[^]*HH Slate/);
    assert.ok(headOf(screen));
  });
});
