// Records and settings outlive the program, other terminals and damage.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ouro, ROOT, temporaryFolder } from "../support/ouro.js";
import { boardOf, headOf, recordsPath, storedRuns, Terminal, until, writeRecords } from "../support/terminal.js";

const SHORT = ["--seed", "1", "--size", "6x6"];

async function crash(terminal) {
  await terminal.shows(/Steer with/);
  terminal.press("Up");
  return terminal.shows(/Hit the edge[^]*Quit/);
}

describe("storage", { concurrency: 4 }, () => {
  test("records go under XDG_DATA_HOME, with no draft left behind", async (t) => {
    const data = temporaryFolder();
    const terminal = new Terminal(t, SHORT, { env: { XDG_DATA_HOME: data } });
    await crash(terminal);
    assert.deepEqual(readdirSync(join(data, "ouro")), ["lock", "records.txt"]);
    assert.match(readFileSync(join(data, "ouro/records.txt"), "utf8"), /size=6x6 \d+ \d+ dead edge own/);
    assert.deepEqual(readdirSync(terminal.home), []);
  });

  test("a full board is a win, and that best survives a second terminal's lower score", async (t) => {
    const home = temporaryFolder();
    const corridor = join(home, "corridor.txt"); // with wrap, going straight on fills it
    writeFileSync(corridor, "#####\n>>@..\n#####\n#####\n");
    const [high, low] = [0, 1].map(() => new Terminal(t, ["--maze", corridor, "--wrap"], { home }));
    await Promise.all([high.shows(/Best +0/), low.shows(/Best +0/)]);
    high.press("Right");
    await high.shows(/You win![^]*The board is full[^]*2 points/);
    low.press("Up");
    await low.shows(/Best +2[^]*Hit a wall/);
    assert.deepEqual(storedRuns(home).map(({ score, status }) => [score, status]), [[2, "won"], [0, "dead"]]);
  });

  test("with newer data the game plays, says so, and leaves the data alone", async (t) => {
    const [home, text] = [temporaryFolder(), "ouro-save 3\nsomething new\nend\n"];
    writeRecords(home, text);
    const terminal = new Terminal(t, SHORT, { home });
    assert.match(await crash(terminal), /Records are not being saved/);
    terminal.press("m");
    await terminal.shows(/newer\s+version/);
    terminal.press("q");
    await terminal.shows(/ouro: Records are not being saved[^]*exit=2/);
    assert.equal(readFileSync(recordsPath(home), "utf8"), text);
  });

  test("a file that is cut off loses its last line, and is kept beside the mended one", async (t) => {
    const home = temporaryFolder();
    const text = readFileSync(join(ROOT, "tests/saves/terminal-0.1.txt"), "utf8").slice(0, -20);
    writeRecords(home, text);
    const terminal = new Terminal(t, [], { home });
    await terminal.shows(/were damaged\. Lines left out: 1\./);
    terminal.press("q");
    const [, copy] = /ouro: Your records were damaged[^]*(records-damaged-\w+\.txt)/.exec((await terminal.shows(/exit=0/)).replaceAll("\n", ""));
    assert.equal(readFileSync(join(recordsPath(home), "..", copy), "utf8"), text);
    assert.equal(storedRuns(home).length, 4);
    assert.match(readFileSync(recordsPath(home), "utf8"), /^ouro-save 2\n[^]*\nend\n$/);
  });

  test("with nowhere to write, the game plays and says so", async (t) => {
    const terminal = new Terminal(t, SHORT, { env: { XDG_DATA_HOME: join(ROOT, "LICENSE") } });
    assert.match(await crash(terminal), /Records are not being saved/);
    terminal.press("q");
    await terminal.shows(/ouro: Records are not being saved[^]*exit=2/);
  });

  test("a game waits through another mode and a replay, and is finished only once", async (t) => {
    const first = new Terminal(t, ["--ascii", "--seed", "1", "--size", "6x6", "--wrap"]);
    await first.shows(/Steer with/);
    first.press("Up");
    await first.shows((screen) => headOf(screen)?.endsWith("up"));
    first.press("p");
    const board = boardOf(await first.shows(/Paused[^]*Quit/));
    first.press("m");
    await first.choose("Challenge");
    await first.shows(/Starting ends your[^]*e +Continue/);
    first.press("m");
    await first.choose("Replays");
    await first.choose("Classic");
    await first.shows(/x +Close the replay/);
    first.press("x", "e");
    await first.shows((screen) => /Paused/.test(screen) && `${boardOf(screen)}` === `${board}`);

    const path = recordsPath(first.home); // as if another terminal had played it to its end
    writeFileSync(path, readFileSync(path, "utf8").replace(/playing none own .*/, "dead self own"));
    first.press("Left");
    await first.shows(/finished in[^]*another window/);
    assert.deepEqual(storedRuns(first.home).map((run) => run.status), ["dead"]);
  });

  test("the unfinished game that the first release kept in a file of its own goes on", async (t) => {
    const home = temporaryFolder();
    const path = join(home, ".local/state/ouro/unfinished.txt");
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(path, "started=1798211373828&resume=T1VSTwElAAAAAAEUFAABAAB4AFwYh-AAAAAABAAAAAAA8haukw");
    const terminal = new Terminal(t, ["--ascii"], { home });
    await terminal.choose("Continue");
    await terminal.shows((screen) => /Paused/.test(screen) && headOf(screen) === "14,10 right");
    assert.ok(!existsSync(path));
  });

  test("options and settings from the menus are remembered; flags are not", async (t) => {
    const first = new Terminal(t, []);
    await first.choose("Options");
    await first.choose("Wrap", "Right");
    await first.shows(/Wrap at the edges +‹ On ›/);
    first.press("m");
    await first.choose("Settings");
    await first.choose("Characters");
    await first.shows(/< ASCII >/);

    const second = new Terminal(t, ["--no-wrap"], { home: first.home });
    await crash(second);
    const third = new Terminal(t, [], { home: first.home });
    await third.shows(/> Classic[^]*Classic . Wrap/);
  });

  test("a twist from the menu can be taken off again, and a mix has a name", async (t) => {
    const home = temporaryFolder();
    writeRecords(home, "ouro-save 1\nset classic.twists gaps,portals\nset classic.goal 25\nend\n");
    const terminal = new Terminal(t, [], { home });
    await terminal.shows(/Gaps \+ Portals[^]*Goal[^]*25/);
    await terminal.choose("Options");
    await terminal.choose("Twists", "Right");
    await terminal.choose("[x] Gaps");
    await terminal.choose("[x] Portals");
    terminal.press("Escape");
    await terminal.shows(/Twists +None/);
  });

  test("--record writes a replay that verifies, and can be watched from its link", async (t) => {
    const terminal = new Terminal(t, [...SHORT, "--record", "run.ouro"]);
    await crash(terminal);
    const file = join(terminal.home, "run.ouro");
    await until(() => /status=dead score=0 steps=4/.test(ouro(["replay", "verify", file]).stdout));
    const viewer = new Terminal(t, ["replay", "play", ouro(["replay", "link", file]).stdout.trim()]);
    await viewer.shows(/Replay[^]*Hit the edge/);
  });
});
