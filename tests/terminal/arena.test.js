// `ouro arena --watch` in a real terminal.
import { test } from "node:test";
import { Terminal } from "../support/terminal.js";

test("a watched game shows its bot and score, and then the table", async (t) => {
  const term = new Terminal(t, ["arena", "--watch", "--size=4x4", "cycle"]);
  await term.shows(/Score +\d[^]*cycle +\d/);
  term.press("+", "+", "+", "+");
  await term.shows(/1 game from seed 1[^]*A +100\.0 [^]*exit=0/);
});

test("quitting or Ctrl-C ends the watching", async (t) => {
  for (const [key, ending] of [["q", /0 games from seed 1[^]*exit=0/], ["C-c", /exit=130/]]) {
    const circler = "while :; do for m in up left down right; do read l || exit; echo $m; done; done";
    const term = new Terminal(t, ["arena", "--watch", "--timeout=20000", circler]);
    await term.shows(/while :; do/);
    term.press(key);
    await term.shows(ending);
  }
});

test("a human's game waits for a key, and the key steers the first snake", async (t) => {
  const term = new Terminal(t, ["arena", "--mode=blockade", "--size=12x12", "medium", "human"]);
  await term.shows(/human +0[^]*medium +0[^]*Steer with/);
  term.press("Up", "+", "+");
  await term.shows(/\nB +0 +1 +0 [^]*\nB +0\.0 \S+ +5\.0 +6\.0\s[^]*exit=0/); // five cells to the top edge
});

test("in Melee a human's snake is pointed out, and the game counts once it is out", async (t) => {
  const term = new Terminal(t, ["arena", "--mode=melee", "--size=19x19", "medium", "medium", "human"]);
  await term.shows(/(►►|>>)..(◄◄|<<)/);
  term.press("Up");
  await term.shows(/Out: place \d of 3/);
  term.press("q");
  await term.shows(/\nA +0 +0 +0 +1 [^]*\nC +0 +1 +0 +0 [^]*exit=0/);
});
