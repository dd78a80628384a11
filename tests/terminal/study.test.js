// A recorded game and its losing move, in a real terminal.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "../support/ouro.js";
import { CORNERED, recording } from "../support/recording.js";
import { Terminal } from "../support/terminal.js";

test("u goes to the move that lost a recorded game", async (t) => {
  const home = temporaryFolder();
  writeFileSync(join(home, "game.jsonl"), recording(CORNERED, { food: (turn) => (turn === 1 ? "03" : "") }));
  const term = new Terminal(t, ["replay", "play", "game.jsonl"], { home, columns: 100, rows: 30 });
  await term.shows(/Ada & co wins[^]*Losing move/);
  term.press("u");
  await term.shows(/Turn 1: Bo lost[^]*proved/);
  await term.shows(/▲▲[^]*!\s[^]* 1\/4 /); // the better move, on food, is above the losing one
});
