// Input as people really give it: the numeric keypad, pastes, input methods and East Asian locales.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ouro, ROOT } from "../support/ouro.js";
import { endsAt, headOf, Terminal, until } from "../support/terminal.js";

const SMALL = ["--seed", "1", "--size", "8x8"]; // the head starts at 4,4

async function start(t, options) {
  const terminal = new Terminal(t, ["--ascii", ...SMALL], options);
  await terminal.shows(headOf);
  return terminal;
}

describe("input", { concurrency: 4 }, () => {
  // Each is right, up and left, which the first three keys of a game turn into a U-turn.
  for (const [name, keys, TERM = "tmux-256color"] of [
    ["the keypad", ["KP6", "KP8", "KP4"]],
    ["the keypad, where terminfo names it", ["KP6", "KP8", "KP4"], "xterm"],
    ["the keypad, which a VT100 takes for function keys", ["KP6", "KP8", "KP4"], "vt100"],
    ["the keypad with Num Lock", [..."684"]],
    ["arrows with Alt", ["M-Right", "M-Up", "M-Left"], "xterm"],
    ["rxvt's arrows with Ctrl", ["\x1bOc\x1bOa\x1bOd"]],
    ["full-width letters", [..."ｄｗａ"]],
  ]) {
    test(`steering by ${name}`, async (t) => {
      const terminal = await start(t, { env: { TERM } });
      terminal.press(...keys);
      await endsAt(terminal, "0,3");
    });
  }

  test("the keypad moves in a menu, chooses, and types in a prompt", async (t) => {
    const terminal = new Terminal(t, []);
    await terminal.choose("Replays", "KPEnter");
    await terminal.choose("Open a file", "KPEnter");
    terminal.press("KP1", "KP8", "KP.", "KP-", "KP+", "KP*", "KP/", "KP0");
    await terminal.shows(/> 18\.-\+\*\/0/);
  });

  test("a paste neither steers nor quits, and keys work after it", async (t) => {
    const terminal = await start(t);
    terminal.paste("a quick note\nwith\x1b[A more");
    assert.equal(headOf(await terminal.shows(/Pasted text/)), "4,4 right");
    terminal.press("Down");
    await endsAt(terminal, "4,7");
  });

  test("a paste whose end never comes gives the keyboard back", async (t) => {
    const terminal = await start(t);
    terminal.type("\x1b[200~quit");
    await terminal.shows(/Pasted text/);
    // A key that comes within a second of the last is more of the paste, so the tries are further apart.
    const hasQuit = () => /exit=0/.test(terminal.screen()) || terminal.press("q");
    await until(hasQuit, { everyMs: 1500 });
  });

  test("a paste fills a prompt, and its line end is not Enter", async (t) => {
    const link = ouro(["replay", "link", "--ghost", join(ROOT, "tests/corpus/classic-crash.ouro")]).stdout;
    const terminal = new Terminal(t, []);
    await terminal.choose("Replays");
    await terminal.choose("Open a file");
    terminal.paste("Zoë\nquits");
    await terminal.shows(/> Zoë quits/);
    terminal.press("C-u");
    terminal.paste(link);
    terminal.press("Enter");
    await terminal.shows(/Beat 55/);
  });

  test("the shell gets no paste marks afterwards", async (t) => {
    const terminal = await start(t);
    terminal.press("q");
    await terminal.shows(/exit=0/);
    terminal.paste("plain");
    assert.match(await terminal.shows(/plain/), /^plain$/m);
  });

  test("another input method gets a hint, in a game and in a menu, until a key works", async (t) => {
    const terminal = await start(t);
    terminal.type("ㅈ");
    await terminal.shows(/Another input method/);
    terminal.press("m");
    assert.doesNotMatch(await terminal.shows(/Statistics/), /input method/);
    terminal.type("我");
    await terminal.shows(/Another input method/);
  });

  for (const [LANG, isPlain] of [["ja_JP.UTF-8", true], ["zh_CN.UTF-8", true], ["en_US.UTF-8", false]]) {
    test(`in ${LANG} ${isPlain ? "nothing" : "the board"} has characters that may be double width`, async (t) => {
      const terminal = new Terminal(t, SMALL, { env: { LANG } });
      const game = await terminal.shows(/Quit/);
      terminal.press("m");
      assert.equal(/^[ -~\n]+$/.test(game + (await terminal.shows(/Statistics/))), isPlain);
    });
  }
});
