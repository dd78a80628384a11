// `ouro step`, and the flags that choose a game.
import assert from "node:assert/strict";
import { openSync } from "node:fs";
import { test } from "node:test";

import { assertRefused, ouro } from "../support/ouro.js";

const BOARD = ".....\n>>@..\n....*\n.....\n";

function step(args, input = BOARD) {
  const { status, stdout, stderr } = ouro(["step", ...args], { input });
  assert.equal(stderr, "");
  assert.equal(status, 0);
  return stdout;
}

test("prints the board and a status line", () => {
  assert.equal(
    step(["RD"]),
    ".....\n..>v.\n...@*\n.....\nstatus=playing score=0 length=3 interval_ms=170\n",
  );
});

test("stops at a crash or a win, and still exits 0", () => {
  assert.equal(
    step(["...UU"]),
    ".....\n..>>@\n....*\n.....\nstatus=dead score=0 length=3 interval_ms=170\n",
  );
  assert.match(
    step(["LL"], "v<<<\n>>v^\n*@<^\n>>>^\n"),
    /status=won score=13 length=16 interval_ms=150\n$/,
  );
});

test("--wrap joins the edges and --seed decides the next food", () => {
  assert.match(step(["--wrap", "..."]), /^.....\n@\.\.>>\n/);
  const eat = (seed) => step(["--seed", seed, "DR."]);
  assert.equal(eat("1"), eat("1"));
  assert.notEqual(eat("1"), eat("3"));
});

test("an untidy board and lower-case moves read like clean ones", () => {
  const untidy = `\uFEFF\r\n${BOARD.trim().replaceAll("\n", "  \r\n")}`;
  assert.equal(step(["rd"], untidy), step(["RD"]));
});

test("bad input gets one line with the cause", () => {
  const refused = (args, input, cause) => assertRefused(ouro(["step", ...args], { input }), cause);
  refused(["R"], BOARD.replace("*", "x"), /line 3, column 5: unknown character/);
  refused(["R"], "", /the board is empty/);
  refused(["RX"], BOARD, /move 2 /);
  refused([], BOARD, /MOVES/);
  refused(["--seed", "-3", "R"], BOARD, /--seed -3: .*whole number/);
});

test("endless input is refused", () => {
  assertRefused(ouro(["step", "R"], { stdio: [openSync("/dev/zero"), "pipe", "pipe"] }), /limit/);
});

test("flags that choose a game name what is wrong with them", () => {
  const refused = (args, cause) => assertRefused(ouro(["play", ...args]), cause);
  refused(["--mode", "chess"], /--mode chess: .*classic reverse/);
  refused(["--size", "3x3"], /--size 3x3: .*from 4 to 64/);
  refused(["--mode", "challenge", "--wrap"], /--wrap is not an option of the challenge mode/);
  refused(["--pace", "sprint", "--interval", "90"], /--interval goes with --pace steady/);
  refused(["--maze", "coil", "--size", "8x8"], /its own size/);
  refused(["--maze", "nowhere"], /no such file, nor one of the mazes .*pillars/);
});
