// The game as `make install` and `make package` deliver it, used outside the checkout.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";

import { BUILD, ROOT, SITE, temporaryFolder } from "../support/ouro.js";
import { shell } from "../support/packaging.js";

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

// -o keeps make from building while other tests use the build.
const make = (goal) => shell(`make -o all ${goal}`, { cwd: ROOT });

/** Types into a program in a real terminal, and waits for the screen to match each time. */
function inTerminal(program, ...exchanges) {
  const script = exchanges.map(
    ([keys, pattern]) => `t send-keys ${keys}
      until t capture-pane -p | grep -E -- '${pattern}' >/dev/null; do
        ((SECONDS < 30)) || { t capture-pane -p >&2; exit 1; }
        sleep 0.05
      done`,
  );
  run(`t() { tmux -S socket -f /dev/null "$@"; }
    trap 't kill-server' EXIT
    t new-session -d -x 100 -y 30 ${program}
    ${script.join("\n")}`);
}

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

const packable = existsSync("/etc/debian_version") && existsSync(join(ROOT, ".git"));

test("make package", { skip: !packable && "needs a git checkout on Debian or Ubuntu" }, () => {
  const cwd = temporaryFolder();
  make(`package DIST=${cwd}`);
  assert.match(shell("dpkg-deb --field ouro_*.deb Depends", { cwd }), /libsqlite3/);
  shell(
    `dpkg-deb --extract ouro_*.deb deb
    test "$(deb/usr/bin/ouro --version)" = "$("${BUILD}/ouro" --version)"
    ls deb/usr/share/{man/man1/ouro.1*,zsh/vendor-completions/_ouro} deb/usr/include/ouro/ouro.h
    unzip -q ouro-*-site.zip -d site && diff -r site "${SITE}"
    test ! -e deb/usr/share/ouro/compiler && test -e deb/usr/share/ouro/kit/bot.h
    dpkg-deb --extract ouro-compiler_*_all.deb deb && diff -r deb/usr/share/ouro/compiler "${COMPILER}"
    unzip -q ouro-*-compiler.zip -d site/lab && diff -r site/lab/compiler "${COMPILER}"
    tar xf ouro-*.tar.gz && test -x ouro-*/tools/setup.sh`,
    { cwd },
  );
});
