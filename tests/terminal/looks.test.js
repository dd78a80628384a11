// What the game looks like on each kind of terminal, and in each language.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ROOT, temporaryFolder } from "../support/ouro.js";
import { boardOf, Terminal, writeRecords } from "../support/terminal.js";

const words = (language) => Object.assign({}, ...["game", "terminal", "levels"].map(
  (part) => JSON.parse(readFileSync(join(ROOT, "locales", language, `${part}.json`), "utf8"))));
const COLOUR = /\[([\d;]*;)?(3[0-8]|4[0-8]|90)[;m]/;

describe("looks", { concurrency: 4 }, () => {
  test("every mode's board fits 80x24, with cells two characters wide", async (t) => {
    const terminal = new Terminal(t, ["--ascii"]);
    for (const mode of ["Classic", "Reverse", "Challenge", "Blockade", "Feast", "Melee", "Daily game"]) {
      if (mode === "Daily game") {
        await terminal.choose("Today");
      }
      await terminal.choose(mode);
      const title = new RegExp(`- ${mode} -[^]*Quit|~ +${mode} [^]*Quit`);
      const isWhole = (rows) => rows.length >= 10 && rows.every((row) => row.length === rows[0].length);
      const board = boardOf(await terminal.shows((screen) => title.test(screen) && isWhole(boardOf(screen))));
      if (mode === "Classic") {
        assert.deepEqual([board.length, board[0].length], [20, 20]);
      }
      terminal.press("m");
    }
  });

  test("with NO_COLOR there is none, and the kinds of snake and the apple differ by glyph", async (t) => {
    const terminal = new Terminal(t, ["--theme", "dark"], { env: { NO_COLOR: "1" } });
    await terminal.shows(/Classic[^]*Quit/);
    terminal.press("Down");
    const screen = await terminal.shows(/You are the apple/);
    ["▪▪", "╱╱", "████", "◖◗"].forEach((glyph) => assert.ok(screen.includes(glyph), glyph));
    assert.doesNotMatch(terminal.screen({ colours: true }), COLOUR);
  });

  test("a theme paints the background; the automatic one keeps the terminal's", async (t) => {
    const terminal = new Terminal(t, []);
    await terminal.choose("Settings");
    await terminal.shows(/Theme/);
    assert.match(terminal.screen({ colours: true }), COLOUR);
    assert.doesNotMatch(terminal.screen({ colours: true }), /48;5;/);
    await terminal.choose("Theme");
    await terminal.shows(/‹ Light ›/);
    assert.match(terminal.screen({ colours: true }), /48;5;/);
  });

  for (const env of [{ LANG: "C" }, { TERM: "vt100", LANG: "es_ES" }]) {
    test(`with ${JSON.stringify(env)} everything is ASCII`, async (t) => {
      const terminal = new Terminal(t, ["--maze", "rooms"], { env });
      const screen = await terminal.shows(/Classic[^]*Quit|Clasico[^]*Salir/);
      assert.match(screen, /^[ -~\n]+$/);
      ["[]", "@>", "()", "##"].forEach((glyph) => assert.ok(screen.includes(glyph), glyph));
    });
  }

  const choices = [
    [{ LANG: "ru_RU.UTF-8" }, [], /Классика[^]*0:00,00/],
    [{ LANG: "en_US.UTF-8", LC_ALL: "fr_CA.utf8" }, [], /Classique/],
    [{ LANG: "de_DE.UTF-8", LANGUAGE: "de:es" }, [], /Clásico/],
    [{ LANG: "de_DE.UTF-8" }, [], /Classic[^]*0:00\.00/],
    [{ LANG: "ar_EG.UTF-8" }, [], /Classic[^]*garble Arabic/],
    [{ LANG: "ar_EG.UTF-8" }, ["--lang", "ar"], /الكلاسيكي/],
    [{ LANG: "C" }, ["--lang", "ru"], /Classic[^]*needs a UTF-8/],
  ];
  for (const [env, flags, shown] of choices) {
    test(`${JSON.stringify(env)} ${flags.join(" ")} shows ${shown}`, async (t) => {
      await new Terminal(t, ["--seed", "1", ...flags], { env }).shows(shown);
    });
  }

  for (const language of ["en", "ar", "es", "fr", "ru"]) {
    test(`no page in ${language} shows a key, or cuts a text short, at 80x24`, async (t) => {
      const text = words(language);
      const home = temporaryFolder();
      writeRecords(home, "ouro-save 1\nrun 1 mode=classic&size=10x10&wrap=on&foods=3 7 9000 dead self own\nend\n");
      const terminal = new Terminal(t, ["--lang", language, "--seed", "1", "--interval", "30"], { home });
      const check = async (key) => {
        const screen = await terminal.shows((shown) => shown.includes(text[key]));
        const rest = Object.values(text).filter((value) => value.endsWith?.("…"))
          .reduce((left, value) => left.replace(value, ""), screen);
        assert.doesNotMatch(rest, /…|\{|\b[a-z]+\.[a-z_]{2,}/, screen);
      };
      await check("stat.time");
      terminal.press("Up");
      await check("action.review");
      terminal.press("y");
      await check("terminal.share.file");
      terminal.press("m", "m", ...Array(6).fill("Down"));
      const pages = ["mode.daily_puzzle", "action.surprise", "level.meadow", "level.nook", "terminal.menu.open_level", "option.wrap",
        "terminal.hint.watch", "terminal.menu.open_replay", "ending.edge",
        "option.keyboard", "terminal.hint.next_page"];
      for (const key of pages) {
        terminal.press("Enter");
        await check(key);
        terminal.press("m", "Down");
      }
    });
  }
});
