// Points outlive crashes and upgrades, and a failing database never passes for a working one.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { OURO_FAST, ROOT, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import {
  Student, accepted, enrol, letTimePass, play, playedGame, refused, serverFor, signedUp, sql,
  startServer,
} from "./support.js";

test("no acknowledged award is lost or doubled by 100 kills under load", async (t) => {
  const KILLS = 100;
  const GROUP = 8;
  let server = await startServer({ program: OURO_FAST });
  t.after(() => server.kill());
  const students = await enrol(server, KILLS * GROUP);
  const seeds = [];
  for (let i = 0; i < students.length; i += 100) {
    seeds.push(...(await Promise.all(students.slice(i, i + 100).map((each) => each.seed()))));
  }
  const wins = play(seeds).map((game, i) => ({ game, student: students[i], awarded: 0 }));
  letTimePass(server);

  let cutOff = 0;
  async function send(win) {
    win.student.url = server.url;
    const reply = await win.student.submit(win.game).catch(() => void (cutOff += 1));
    if (reply) {
      win.awarded += accepted(reply).awarded;
      win.acknowledged = true;
    }
  }

  for (let round = 0; round < KILLS; round += 1) {
    // New wins, each sent twice, race with the last round's, which may or may not have been saved.
    const fresh = wins.slice(round * GROUP, (round + 1) * GROUP);
    const retried = wins.slice(Math.max(round - 1, 0) * GROUP, round * GROUP);
    let repliesLeft = 1 + (round % GROUP);
    const victim = server;
    const killOnCue = () => (repliesLeft -= 1) === 0 && victim.kill();
    await Promise.all([...fresh, ...retried, ...fresh].map((win) => send(win).then(killOnCue)));

    server = await startServer({ program: OURO_FAST, data: server.data });
    const paid = server.sql("SELECT name FROM accounts JOIN awards ON account_id = id").split("\n");
    const lost = wins.filter((win) => win.acknowledged && !paid.includes(win.student.name));
    assert.deepEqual(lost, []);
  }
  assert.ok(cutOff >= KILLS, `the kills cut off only ${cutOff} requests`);

  for (let i = 0; i < wins.length; i += 100) {
    await Promise.all(wins.slice(i, i + 100).map(send));
  }
  assert.ok(wins.every((win) => win.acknowledged && win.awarded <= 5));
  const totals = server.sql("SELECT count(*), sum(points) FROM awards; PRAGMA integrity_check");
  assert.equal(totals, `${wins.length}|${5 * wins.length}\nok`);
  await server.stop();
});

test("a locked database gives 503, still answers reads, and saves once it is free", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const win = await playedGame(server, ada);
  const locker = spawn("sqlite3", [join(server.data, "course.db")]);
  t.after(() => locker.kill());
  locker.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(locker.stdout, "data");

  const attempts = Array.from({ length: 50 }, () => ada.submit(win));
  assert.equal((await ada.account()).points, 0);
  for (const reply of await Promise.all(attempts)) {
    refused(reply, 503, "database_locked");
  }
  locker.stdin.end();
  await once(locker, "close");
  assert.equal(accepted(await ada.submit(win)).awarded, 5);
});

test("a database that cannot grow says that the disk is full, and saves once there is room", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const win = await playedGame(server, ada);
  const limitFiles = (size) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${size}:`]);

  limitFiles(statSync(join(server.data, "course.db-wal")).size);
  for (const reply of await Promise.all(Array.from({ length: 20 }, () => ada.submit(win)))) {
    refused(reply, 507, "disk_full");
  }
  const signUp = await new Student(server, "Bob").signUp();
  refused(signUp, 507, "disk_full");
  assert.equal(signUp.headers["set-cookie"], undefined);
  assert.equal((await ada.account()).points, 0);

  limitFiles("unlimited");
  assert.equal(accepted(await ada.submit(win)).awarded, 5);
});

test("on a full disk, commands say so and leave no part of a backup", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  const cramped = (...words) => ouro(["--fsize=2000", OURO_FAST, ...words], { program: "prlimit", timeout: 60_000 });
  const folder = temporaryFolder();
  assertRefused(cramped("admin", "--data", server.data, "backup", join(folder, "copy.db")), /cannot write/);
  assert.deepEqual(readdirSync(folder), []);
  await server.stop();
  assertRefused(cramped("admin", "--data", server.data, "signup", "closed"), /disk is full/);
  assertRefused(cramped("serve", "--port", "0", "--data", folder), /disk is full/);
  assert.equal(server.admin("signup").stdout, "Sign-up is open\n");
});

test("a database of schema 1 keeps opening", async (t) => {
  const data = temporaryFolder();
  sql(join(data, "course.db"), readFileSync(join(ROOT, "tests/server/schema-1.sql")));
  const zoe = new Student(await serverFor(t, { data }), "ZOË");
  assert.deepEqual(accepted(await zoe.signIn()).account, {
    name: "Zoë",
    points: 5,
    reward_open: false,
  });
  refused(await zoe.signUp({ name: "Bob" }), 403, "wrong_code");
});

test("a newer, foreign or damaged database is refused untouched", async () => {
  const crashed = await startServer();
  await signedUp(crashed, "Ada");
  crashed.sql("PRAGMA user_version = 99");
  await crashed.kill();
  const foreign = temporaryFolder();
  sql(join(foreign, "course.db"), "CREATE TABLE recipes (name)");
  const damaged = temporaryFolder();
  writeFileSync(join(damaged, "course.db"), "This is a shopping list. ".repeat(100));

  for (const [data, cause, files] of [
    [crashed.data, /newer Ouro \(schema 99/, ["course.db", "course.db-wal"]],
    [foreign, /not an Ouro course database/, ["course.db"]],
    [damaged, /not a database/, ["course.db"]],
  ]) {
    const contents = () => files.map((file) => readFileSync(join(data, file)));
    const before = contents();
    assertRefused(ouro(["serve", "--port", "0", "--data", data], { timeout: 60_000 }), cause);
    assertRefused(ouro(["admin", "--data", data, "list"]), cause);
    assert.deepEqual(contents(), before);
  }
});
