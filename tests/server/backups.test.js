// Backups are kept, and restore: from the command line, from the teacher's page, and over a ruin.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, assertRefused, freePort, ouro, temporaryFolder } from "../support/ouro.js";
import { addTeacher } from "./school.js";
import { PASSWORD, accepted, holds, refused, serverFor, signedUp, sql, startServer, until } from "./support.js";

const kept = ({ data }) => (existsSync(join(data, "backups")) ? readdirSync(join(data, "backups")) : []);
const keptOf = (server, kind) => kept(server).filter((name) => name.startsWith(kind)).map((name) => join(server.data, "backups", name));
const namesIn = (file) => sql(file, "SELECT group_concat(name) FROM accounts WHERE NOT is_teacher");

function backUp(server) {
  const file = join(temporaryFolder(), "a ?copy#%41.db");
  assert.equal(server.admin("backup", file).status, 0);
  return file;
}

test("an upgrade and each day leave a backup, the oldest go, and an old one restores", async (t) => {
  const data = join(temporaryFolder(), "class [7*]");
  mkdirSync(join(data, "backups"), { recursive: true });
  sql(join(data, "course.db"), readFileSync(join(ROOT, "tests/server/schema-1.sql")));
  ["daily-2001-01-01.db", "daily-2001-01-02.db", ".ouro-draft-1-0"].forEach((name) => writeFileSync(join(data, "backups", name), ""));
  const server = await serverFor(t, { data, args: ["--data", data, "--daily-backups", "2"] });
  await until(() => !kept(server).includes("daily-2001-01-01.db"));
  assert.match(kept(server).join(), /^before-upgrade-[\d-]{17}\.db,daily-2001-01-02\.db,daily-2\d{3}-\d\d-\d\d\.db$/);
  const [old] = keptOf(server, "before-upgrade");
  assert.equal(sql(old, "PRAGMA user_version"), "1");
  assert.ok(server.admin("restore").stdout.includes(old));

  server.sql("DELETE FROM awards");
  assert.equal(server.admin("restore", old).status, 0);
  assert.match(server.admin("list").stdout, /Zoë/);
  assert.equal(server.sql("SELECT sum(points) FROM awards"), "5");
});

test("a restore beside a running server takes effect at once, and can itself be undone", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const file = backUp(server);
  const bob = await signedUp(server, "Bob");
  const bytes = readFileSync(file);
  assert.match(server.admin("restore", file).stdout, /^Restored /);
  assert.deepEqual([readFileSync(file), readdirSync(join(file, "..")).length], [bytes, 1]);
  assert.equal(await ada.account(), null);
  accepted(await ada.signIn());
  refused(await bob.signIn(), 401, "wrong_password");

  // Cy must not get Bob's id, or erasing Cy would erase Bob from the backup.
  accepted(await (await signedUp(server, "Cy")).post("delete-account", { password: PASSWORD }));
  assert.equal(server.admin("restore", keptOf(server, "before-restore")[0]).status, 0);
  accepted(await bob.signIn());
});

test("what an old backup holds as removed can be brought back for 30 days more", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  server.admin("remove", "Ada");
  const file = backUp(server);
  sql(file, `UPDATE removals SET removed_ms = removed_ms - ${90 * 86_400_000}`);
  assert.equal(server.admin("restore", file).status, 0);
  assert.match(server.admin("removed").stdout, / 30 +the account Ada\n/);
});

test("a file that is no whole backup is refused with the reason, and nothing changes", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const whole = readFileSync(backUp(server));
  const file = join(temporaryFolder(), "bad.db");
  assertRefused(server.admin("restore", file), /No such file/);
  for (const [bytes, statement, cause] of [
    ["", "", /it is empty/],
    ["A shopping list. ".repeat(99), "", /not a database/],
    [whole.subarray(0, whole.length - 5000), "", /malformed/],
    [Buffer.from(whole).fill(0, 4096, 8192), "", /malformed/],
    [whole, "PRAGMA user_version = 99", /newer Ouro/],
    ["", "CREATE TABLE recipes (name)", /not an Ouro course/],
  ]) {
    writeFileSync(file, bytes);
    sql(file, statement);
    assertRefused(server.admin("restore", file), cause);
  }
  assert.equal((await ada.account()).name, "Ada");
});

test("after a crash, a restore is not mixed with the old log, even if the course is damaged", async () => {
  let server = await startServer();
  await signedUp(server, "Ada");
  const file = backUp(server);
  const course = join(server.data, "course.db");
  await signedUp(server, "Bob");
  await server.kill();
  const copied = join(temporaryFolder(), "course.db");
  ["", "-wal"].forEach((ending) => copyFileSync(course + ending, copied + ending));
  assert.equal(server.admin("restore", file).status, 0);
  assert.equal(namesIn(course), "Ada");
  assert.equal(server.admin("restore", copied).status, 0);
  assert.equal(namesIn(course), "Ada,Bob");

  server = await startServer({ data: server.data });
  writeFileSync(course, Buffer.alloc(4096), { flag: "r+" });
  assertRefused(server.admin("restore", file), /damaged; stop the server/);
  await server.kill();
  assert.match(server.admin("restore", file).stdout, /set aside as .*damaged-\d+\.db\nRestored/);
  assert.equal(namesIn(course), "Ada");
  assert.equal(ouro(["admin", "--data", join(temporaryFolder(), "new"), "restore", file]).status, 0);
});

test("the host downloads, uploads and restores", async (t) => {
  const server = await serverFor(t);
  const password = server.admin("teacher", "Host").stdout.trim().split(" ").at(-1);
  const host = Object.assign(await addTeacher(server, "Colleague"), { name: "Host" });
  refused(await host.ask("restore", { name: "x" }), 403, "not_host");
  accepted(await host.signIn(password));
  await signedUp(server, "Ada");
  const { bytes } = await host.ask("backup");
  await signedUp(server, "Bob");
  assert.deepEqual(kept(server), []);

  const upload = (start, end) => host.ask("upload-backup", { offset: start, piece: bytes.subarray(start, end).toString("base64") });
  accepted(await upload(0, 5000));
  refused(await host.ask("restore", { name: "uploaded" }), 422, "bad_backup");
  refused(await upload(5000), 422, "bad_backup");
  for (const name of ["../course.db", "..", "none.db"]) {
    refused(await host.ask("restore", { name }), 404, "not_found");
    refused(await host.ask("backup", { name }), 404, "not_found");
  }
  accepted(await upload(0, 5000));
  accepted(await upload(5000));
  await host.do("restore", { name: "uploaded" });
  assert.equal(namesIn(join(server.data, "course.db")), "Ada");

  accepted(await host.signIn(password));
  const { backups } = await host.do("backups");
  assert.deepEqual(backups, kept(server));
  assert.deepEqual((await host.ask("backup", { name: backups[0] })).bytes, readFileSync(keptOf(server, "before")[0]));
  await host.do("restore", { name: backups[0] });
  assert.equal(namesIn(join(server.data, "course.db")), "Ada,Bob");
});

test("what is erased for good leaves the kept backups too, and nothing else does", async (t) => {
  const first = await startServer({ port: await freePort() });
  const host = await addTeacher(first, "Host");
  const [club, form] = [await host.addClass("Chessclub"), await host.addClass("7B")];
  const [lovelace] = await form.enrol("Ada Lovelace\nAlan Turing");
  await signedUp(first, "Hopper");
  await first.stop();
  const server = await serverFor(t, { data: first.data, port: first.port });
  await until(() => keptOf(server, "daily").length > 0);

  await host.do("erase", await form.remove("student", { student: lovelace.row }));
  await host.do("erase", await club.remove("class"));
  await until(() => !holds(server, "ovelace") && !holds(server, "Chessclub"));
  await server.stop();
  server.admin("remove", "Hopper");
  assert.equal(server.admin("erase", server.sql("SELECT id FROM removals")).status, 0);
  assert.ok(!holds(server, "opper"));
  assert.equal(namesIn(keptOf(server, "daily")[0]), "Alan Turing");
});
