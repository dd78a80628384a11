// `ouro replay`, and what `ouro play` refuses before it takes the terminal.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertRefused, ouro, ROOT, temporaryFolder } from "../support/ouro.js";
import { environment } from "../support/terminal.js";

const corpus = (name) => join(ROOT, "tests/corpus", `${name}.ouro`);
const CRASH = corpus("classic-crash");
const VERDICT = "ok mode=classic status=dead score=55 steps=736 assisted=yes\n";
const home = temporaryFolder();
const run = (args, options) => ouro(args, { cwd: home, env: environment(home), ...options });

test("verify takes a file, standard input, a link, and a mailed link in a text file", () => {
  const link = run(["replay", "link", CRASH]).stdout;
  assert.match(link, /^http:\/\/127\.0\.0\.1:8000\/#replay=[\w-]+\n$/);
  writeFileSync(join(home, "mail.txt"), `\ufeff${link.replace(/.{60}/g, "$&  \r\n> ")}`);
  for (const source of [CRASH, "-", link, "mail.txt"]) {
    const { status, stdout } = run(["replay", "verify", source], { input: readFileSync(CRASH) });
    assert.deepEqual([status, stdout], [0, VERDICT]);
  }
});

test("a replay that is not sound gets its cause, and no GIF", () => {
  const bytes = readFileSync(CRASH);
  const changed = (at, value) => Buffer.from(bytes).fill(value, at, at + 1);
  const cases = [
    [bytes.subarray(0, -1), /cut short/],
    [changed(50, bytes[50] ^ 1), /damaged or was altered/],
    [changed(4, 99), /newer version/],
    [Buffer.concat([bytes, Buffer.alloc(300_000)]), /over the limit/],
    ["", /not an Ouro replay/],
  ];
  for (const [input, cause] of cases) {
    assertRefused(run(["replay", "verify", "-"], { input }), cause);
    assertRefused(run(["replay", "export", "-", "-o", "bad.gif"], { input }), cause);
  }
  assertRefused(run(["replay", "verify", "/dev/zero"]), /too large/);
  assertRefused(run(["replay", "info", "absent.ouro"]), /cannot read absent.ouro/);
  assert.ok(!existsSync(join(home, "bad.gif")));
});

test("info tells the same as text and as JSON", () => {
  const facts = JSON.parse(run(["replay", "info", "--json", CRASH]).stdout);
  assert.match(facts.seed, /^\d+$/);
  assert.deepEqual(facts, {
    mode: "classic", revision: 1, options: "mode=classic", width: 20, height: 20, wrap: false, seed: facts.seed,
    status: "dead", ending: "self", score: 55, length: 58, steps: 736, elapsed_ms: 86630, assisted: true,
    bytes: readFileSync(CRASH).length,
  });
  const lines = Object.entries(facts).map(([name, value]) => `${name.padEnd(11)}${value}\n`);
  assert.equal(run(["replay", "info", CRASH]).stdout, lines.join(""));
  assert.equal(JSON.parse(run(["replay", "info", "--json", corpus("blockade")]).stdout).wins[0], 2);
});

test("info gives the wins of every seat", () => {
  const winsOf = (name) => JSON.parse(run(["replay", "info", "--json", corpus(name)]).stdout).wins;
  assert.equal(winsOf("blockade").length, 2);
  assert.deepEqual(winsOf("melee-eight-two-rounds"), [2, 0, 0, 0, 0, 1, 0, 1]);
});

test("export writes a GIF of the size asked for, in every mode", () => {
  for (const name of ["classic-crash", "challenge-win", "reverse", "blockade", "feast-wrap"]) {
    const flags = ["--size", "120", "--speed", "50", "--fps", "5", "--theme", "pixel"];
    assert.equal(run(["replay", "export", corpus(name), "-o", "out.gif", ...flags]).status, 0);
    const gif = readFileSync(join(home, "out.gif"));
    assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
    assert.ok(gif.readUInt16LE(6) > 100 && gif.readUInt16LE(6) <= 120, name);
  }
});

const refusals = [
  [["replay"], /missing the action and the replay/],
  [["replay", "show", CRASH], /unknown action 'show'; choose from: play verify/],
  [["replay", "verify", CRASH, "--speed", "2"], /--speed does not go with 'verify'/],
  [["replay", "export", CRASH], /missing -o FILE/],
  [["replay", "export", CRASH, "-o", "x.gif", "--speed", "nan"], /--speed must be a number/],
  [["replay", "export", CRASH, "-o", "x.gif", "--from", "9", "--to", "8"], /--to must be .* from 9 to 736/],
  [["replay", "export", CRASH, "-o", "x.gif", "--theme", "pink"], /unknown --theme 'pink'/],
  [["replay", "export", CRASH, "-o", "absent/x.gif", "--to", "1"], /cannot write absent\/x.gif/],
  [["replay", "play", CRASH], /needs a terminal/],
  [[], /needs a terminal/],
  [["--lang", "de"], /unknown --lang 'de'/],
  [["--size", "3x3"], /--size 3x3/],
  [["--record", "absent/run.ouro"], /cannot write absent\/run.ouro/],
  [["--record", "."], /--record needs the name of a file/],
  [["--daily", "--wrap"], /--wrap does not go with --daily/],
  [["--daily", "--ghost", CRASH], /choose one of/],
  [["--ghost", corpus("blockade")], /a duel has no ghost/],
  [["play", "run.ouro"], /not a link to a game/],
  [["play", "#mode=tetris"], /the link's mode: there is no such mode/],
];
for (const [args, cause] of refusals) {
  test(`ouro ${args.join(" ").replaceAll(ROOT, "")} is refused`, () => assertRefused(run(args), cause));
}
