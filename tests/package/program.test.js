// The game as `make install` delivers it, used outside the checkout.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";

import { BUILD, SITE, temporaryFolder } from "../support/ouro.js";
import { inTerminal as typeInto, make, shell } from "../support/packaging.js";

const COMPILER = join(BUILD, "share/ouro/compiler");
const stage = temporaryFolder();
const prefix = join(stage, "opt/games");
const home = temporaryFolder();
const env = {
  PATH: `${prefix}/bin:${process.env.PATH}`,
  SHARE: join(prefix, "share"),
  HOME: home,
  XDG_CONFIG_HOME: home,
  XDG_DATA_HOME: home,
  XDG_STATE_HOME: home,
};
const run = (command) => shell(command, { env });
const inTerminal = (program, ...exchanges) => typeInto(program, exchanges, env);

before(() => make(`install DESTDIR=${stage} PREFIX=/opt/games`));

test("it plays", () => {
  inTerminal(
    "env LANG=C sh",
    ["'ouro --size 8x8 --seed 1; echo exit=$?' Enter", "Score"],
    ["Up", "[Gg]ame over"],
    ["q", "exit=0"],
  );
});

test("it solves", () => {
  assert.equal(JSON.parse(run("ouro solve --size 6x6 --games 2 --json")).wins, 2);
});

test("it serves the site", async (t) => {
  const server = spawn("ouro", ["serve", "--port", "0"], { cwd: home, env });
  t.after(() => server.kill());
  const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
  assert.match(await (await fetch(url)).text(), /<canvas/);
  for (const path of ["sw.js", "ouro.wasm"]) {
    const served = Buffer.from(await (await fetch(url + path)).arrayBuffer());
    assert.ok(served.equals(readFileSync(join(SITE, path))), path);
  }
  for (const name of readdirSync(COMPILER)) {
    const served = Buffer.from(await (await fetch(`${url}lab/compiler/${name}`)).arrayBuffer());
    assert.ok(served.equals(readFileSync(join(COMPILER, name))), name);
  }
  assert.equal((await fetch(`${url}lab/compiler/..%2Fkit%2Fbot.h`)).status, 404);
});

test("the man page has every command and option, and formats without a warning", () => {
  const page = run(`man --warnings -l "$SHARE/man/man1/ouro.1" 2>warnings && test ! -s warnings`);
  for (const [, command] of run("ouro --help").matchAll(/^ {2}(\w+) /gm)) {
    const section = page.split(/^ {3}(?=ouro )/m).find((text) => text.startsWith(`ouro ${command} `));
    for (const [, option] of run(`ouro ${command} --help`).matchAll(/^ {2}(--(?!help)[\w-]+)/gm)) {
      assert.ok(section.includes(option), `${command} ${option}`);
    }
  }
});

for (const [name, start, load] of [
  ["bash", "bash --norc", "source $SHARE/bash-completion/completions/ouro"],
  ["zsh", "zsh -f", "fpath+=$SHARE/zsh/site-functions; autoload compinit; compinit -u"],
]) {
  test(`${name} completes commands, options and values`, () => {
    inTerminal(
      start,
      [`'${load}; echo loaded=$?' Enter`, "loaded=0"],
      ["'ouro are' Tab", "ouro arena"],
      ["-- --mod Tab", "arena --mode"],
      ["blo Tab", "--mode.blockade"],
      ["C-u 'ouro replay ver' Tab", "replay verify"],
      ["C-u 'ouro --wr' Tab", "ouro --wrap"],
    );
  });
}
