// Backups are kept, and restore: from the command line, from the teacher's page, and over a ruin.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, assertRefused, freePort, ouro, temporaryFolder } from "../support/ouro.js";
import { Class, addTeacher } from "./school.js";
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

/** Erases for good, and waits until that has reached the backups. */
async function erase(server, teacher, removal) {
  await teacher.do("erase", removal);
  await until(() => server.sql("SELECT count(*) FROM erasures WHERE is_new") === "0");
}

const marksIn = (file) =>
  sql(file, `SELECT members.name, title FROM marks JOIN assignments ON id = assignment_id
    LEFT JOIN members USING (class_id, account_id) ORDER BY 1, 2`).split("\n");

test("a backup from before a move keeps the moved work for just as long as the course does", async (t) => {
  const server = await serverFor(t);
  const host = await addTeacher(server, "Host");
  const [club, form] = [await host.addClass("Chessclub"), await host.addClass("7B")];
  const [ada, bo, cy] = await club.enrol("Ada\nBo\nCy");
  const [task, twin] = [await club.assign({ title: "Openings", instructions: "Castle early" }), await form.assign()];
  await club.assign({ title: "Endings", goal: 4 });
  for (const { row } of [ada, bo, cy]) {
    await club.do("override", { student: row, assignment: task.id, points: 7 });
  }
  server.sql("UPDATE accounts SET is_class_made = 0"); // so that no account goes with its class
  const file = join(server.data, "backups/daily-2001-01-01.db");
  mkdirSync(join(file, ".."), { recursive: true });
  copyFileSync(backUp(server), file);
  for (const { row } of [ada, bo]) {
    await club.do("move-student", { student: row, to: form.id });
  }

  await erase(server, host, await club.remove("class"));
  assert.deepEqual(marksIn(file), ["Ada|Openings", "Bo|Openings"]);
  const rest = "SELECT name FROM members; SELECT title, instructions FROM assignments WHERE title != 'Eat three'";
  assert.equal(sql(file, `PRAGMA foreign_key_check; ${rest}`), "Ada\nBo\nOpenings|");

  await erase(server, host, await form.remove("student", { student: ada.row }));
  assert.deepEqual(marksIn(file), ["Bo|Openings"]);
  await erase(server, host, await form.remove("assignment", { assignment: twin.id }));
  assert.doesNotMatch(readFileSync(file, "latin1"), /Openings|Chessclub/);
});

test("erasing reaches the backup from before an upgrade, and spares moved work there too", async (t) => {
  const data = temporaryFolder();
  sql(join(data, "course.db"), readFileSync(join(ROOT, "tests/server/schema-2.sql")));
  const server = await serverFor(t, { data });
  const host = await addTeacher(server, "Ms Reed");
  const [first] = (await host.do("home")).classes;
  const [file] = keptOf(server, "before-upgrade");
  const owners = `SELECT DISTINCT name FROM marks JOIN accounts ON accounts.id = account_id
    JOIN assignments ON assignments.id = assignment_id WHERE class_id = ${first.id} ORDER BY 1`;
  assert.equal(sql(file, owners), "Ada King\nBo Ng");
  await erase(server, host, await new Class(host, first.id).remove("class"));
  assert.equal(sql(file, `PRAGMA user_version; ${owners}`), "2\nBo Ng");
});

test("an erasure hits nobody who merely has the same id in a backup", async (t) => {
  const fill = async (server, name) => {
    const form = await (await addTeacher(server, "Host")).addClass("7B");
    const [{ row }] = await form.enrol(name);
    await form.do("override", { student: row, assignment: (await form.assign()).id, points: 7 });
    return { classId: form.id, row };
  };
  const [server, other] = [await serverFor(t), await serverFor(t)];
  const [ada, bo] = [await fill(server, "Ada"), await fill(other, "Bo")];
  assert.deepEqual(ada, bo);
  assert.equal(server.admin("restore", backUp(other)).status, 0);
  const [file] = keptOf(server, "before-restore");
  const before = sql(file, ".dump");

  const host = await addTeacher(server, "Host");
  const form = new Class(host, bo.classId);
  await erase(server, host, await form.remove("student", { student: bo.row }));
  await erase(server, host, await form.remove("class"));
  assert.deepEqual([marksIn(file), sql(file, ".dump")], [["Ada|Eat three"], before]);
});
