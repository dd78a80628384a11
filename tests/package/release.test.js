// What `make package` writes, used away from the checkout.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";

import { BUILD, ROOT, SITE, freePort, temporaryFolder } from "../support/ouro.js";
import { inTerminal, make, shell } from "../support/packaging.js";

const COMPILER = join(BUILD, "share/ouro/compiler");
const cwd = temporaryFolder();
const run = (command) => shell(command, { cwd });
const packable = existsSync("/etc/debian_version") && existsSync(join(ROOT, ".git"));

// What a container's runtime does, less the network: its own files and processes, and another user.
const contained = (root) => ["--pid", "--kill-child=TERM", "--mount-proc", `--root=${root}`, "--setuid=65532", "--setgid=65532"];
const canContain = spawnSync("unshare", [...contained("/"), "true"]).status === 0;
const inContainer = { skip: !canContain && "only root can run a program in a file system of its own" };

describe("a release", { skip: !packable && "needs a git checkout on Debian or Ubuntu" }, () => {
  const root = join(cwd, "image/rootfs");

  before(() => {
    make(`package DIST=${cwd} SITE_URL=https://school.example/snake/ ROOMS_URL=https://rooms.example/`);
    run(`mkdir layout && tar xf ouro-*-image-*.tar -C layout
      umoci unpack ${canContain ? "" : "--rootless"} --image layout:ouro:latest image && mkdir image/rootfs/proc`);
  });

  test("has a checksum for each file", () => {
    const checked = run("sha256sum --check SHA256SUMS").match(/^\S+(?=: OK$)/gm);
    assert.deepEqual(checked.sort(), readdirSync(cwd).filter((name) => name.startsWith("ouro")).sort());
    assert.ok([".whl", ".deb", "-site.zip", ".html"].every((end) => checked.some((name) => name.endsWith(end))));
  });

  test("has the Debian packages and the source", () => {
    assert.match(run("dpkg-deb --field ouro_*.deb Depends"), /libsqlite3/);
    run(`dpkg-deb --extract ouro_*.deb deb
      test "$(deb/usr/bin/ouro --version)" = "$("${BUILD}/ouro" --version)"
      ls deb/usr/share/{man/man1/ouro.1*,zsh/vendor-completions/_ouro} deb/usr/include/ouro/ouro.h
      test ! -e deb/usr/share/ouro/compiler && test -e deb/usr/share/ouro/kit/bot.h
      dpkg-deb --extract ouro-compiler_*_all.deb deb && diff -r deb/usr/share/ouro/compiler "${COMPILER}"
      mkdir source && tar xf ouro-*[0-9].[0-9].tar.gz -C source && test -x source/*/tools/setup.sh`);
  });

  test("has the whole site, with its compiler and its two addresses", () => {
    run(`unzip -q ouro-*-site.zip -d site && diff -r site/lab/compiler "${COMPILER}"
      test -s site/api/models
      diff -r -x api -x compiler -x config.js -x ouro.html -x .nojekyll site "${SITE}"`);
    assert.match(run("cat site/config.js"), /rooms_url: "https:\/\/rooms.example\/"/);
    assert.ok(readFileSync(join(cwd, "ouro.html"), "utf8").includes('site_url: "https://school.example/snake/"'));
    assert.throws(() => make(`site DIST=${cwd} ROOMS_URL=rooms.example`), /written as in https:/);
  });

  test("has a download that plays wherever it is unpacked, beside nothing but the C library", inContainer, () => {
    const system = join(cwd, "system");
    run(`mkdir -p "system/my games" && cp -a image/rootfs/{lib*,proc,tmp} system
      tar xf ouro-*-linux-*.tar.gz -C "system/my games" --strip-components 1
      ls "system/my games"/share/doc/ouro/licences/{libgnutls*,scripts.txt,common-licenses/LGPL-3}`);
    assert.doesNotMatch(run("find system/lib* -type f"), /ncurses|sqlite/);
    const play = `unshare ${contained(system).join(" ")} "/my games/bin/ouro" --size 8x8 --seed 1`;
    inTerminal("env -i LANG=C HOME=/tmp TERM=xterm-256color PATH=/usr/bin sh", [
      [`'${play}; echo exit=$?' Enter`, "Score"],
      ["Up", "[Gg]ame over"],
      ["q", "exit=0"],
    ]);
  });

  test("has an image that serves the lab, keeps its course in its volume, and checks its health", inContainer, async (t) => {
    const [{ Config }] = JSON.parse(run("cat layout/manifest.json"));
    const { User, Env, Entrypoint, Volumes, Healthcheck } = JSON.parse(run(`cat layout/${Config}`)).config;
    assert.deepEqual([User, Object.keys(Volumes)], ["65532:65532", ["/data/ouro"]]);

    const env = Object.fromEntries(Env.map((line) => line.split("=")));
    const port = String(await freePort());
    const url = `http://127.0.0.1:${port}/`;
    const checkHealth = () => spawnSync("/usr/bin/unshare", [...contained(root), ...Healthcheck.Test.slice(1), url], { env }).status;
    assert.equal(checkHealth(), 1);
    const server = spawn("/usr/bin/unshare", [...contained(root), ...Entrypoint, "serve", "--port", port], { env, detached: true });
    t.after(() => process.kill(-server.pid, "SIGKILL"));
    assert.match(String(await Promise.race([once(server.stdout, "data"), once(server, "close")])), /#first=/);
    assert.equal(checkHealth(), 0);
    assert.ok(existsSync(join(root, "data/ouro/course.db")));
    assert.match(await (await fetch(`${url}lab/compiler/NOTICE.txt`)).text(), /clang/);
  });
});
