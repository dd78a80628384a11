// What every subcommand has in common: help, and one line for a bad option.
import assert from "node:assert/strict";
import { openSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { test } from "node:test";

import { ROOT, assertRefused, ouro } from "../support/ouro.js";

const commands = readdirSync(join(ROOT, "src/cli/commands")).map((file) => parse(file).name);

test("--version names the release", () => {
  assert.match(ouro(["--version"]).stdout, /^ouro \d+\.\d+\.\d+\n$/);
});

test("every command is listed, has help, and refuses an unknown option", () => {
  const overview = ouro(["--help"]).stdout;
  for (const command of commands) {
    assert.match(overview, new RegExp(`^  ${command} +\\w`, "m"));
    const help = ouro([command, "--help"]);
    assert.equal(help.status, 0);
    assert.match(help.stdout, new RegExp(`^Usage: ouro ${command} `));
    assert.equal(ouro(["help", command]).stdout, help.stdout);
    assertRefused(ouro([command, "--nonsense"]), /unknown option '--nonsense'/);
  }
});

test("mistakes are named", () => {
  assertRefused(ouro(["dance"]), /unknown command 'dance'/);
  assertRefused(ouro(["two\nlines"]), /unknown command 'two\?lines'/);
  assertRefused(ouro(["bench", "-x"]), /unknown option '-x'/);
  assertRefused(ouro(["bench", "-o", "file"]), /unknown option '-o'/);
  assertRefused(ouro(["replay", "-o"]), /-o needs a value/);
  assertRefused(ouro(["bench", "extra"]), /unexpected argument 'extra'/);
  assertRefused(ouro(["bench", "--ms"]), /--ms needs a value/);
  assertRefused(ouro(["bench", "--json=yes"]), /--json takes no value/);
  assertRefused(ouro(["bench", "--help=me"]), /--help takes no value/);
  for (const number of ["", "0", "-1", "1.5", "1e3", " 1", "60001", "18446744073709551617"]) {
    assertRefused(ouro(["bench", "--ms", number]), /--ms must be a whole number from 1 to 60000/);
  }
});

test("output that cannot be written is an error", () => {
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  assertRefused(ouro(["--version"], { stdio }), /cannot write/);
  assertRefused(ouro(["bench", "--help"], { stdio }), /cannot write/);
});
