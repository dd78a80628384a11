// Classes and their students, through the API and through `ouro admin`.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import { Class, addTeacher, attempted, handIn } from "./school.js";
import { Student, accepted, holds, refused, serverFor, signedUp, sql } from "./support.js";

async function classFor(t) {
  const server = await serverFor(t);
  const teacher = await addTeacher(server, "Ms Reed");
  return { server, teacher, group: await teacher.addClass("7B") };
}

const fates = async (group, roster, preview = "no", rows = "") =>
  (await group.do("import", { roster, preview, rows })).rows.map(({ fate, sign_in }) => `${fate} ${sign_in}`);
const names = async (group) => (await group.do("class")).students.map(({ name }) => name);

function fileOf(text) {
  const path = join(temporaryFolder(), "roster.csv");
  writeFileSync(path, text);
  return path;
}

test("a preview changes nothing, namesakes stay two, and importing again adds nobody", async (t) => {
  const { server, group } = await classFor(t);
  const roster = "Sam Lee\nAda\nSam Lee";
  const before = server.sql(".dump");
  assert.deepEqual(await fates(group, roster, "yes"), ["new Sam Lee", "new Ada", "new Sam Lee 2"]);
  assert.equal(server.sql(".dump"), before);
  const [, ada] = await group.enrol(roster);
  await group.do("rename-student", { student: ada.row, name: "Ada King" });
  assert.deepEqual(await fates(group, "ADA\nsam lee\nSam Lee\nSam Lee", "no", "1=take"), [
    "known Ada King", "known Sam Lee", "known Sam Lee 2", "new Sam Lee 3",
  ]);
  assert.deepEqual(await names(group), ["Sam Lee", "Ada King", "Sam Lee", "Sam Lee"]);
  accepted(await new Student(server, "ada king").signIn(ada.password));
  refused(await new Student(server, "Sam Lee").signIn(ada.password), 401, "wrong_password");
});

test("IDs and addresses tell students apart, in any order and across one teacher's classes", async (t) => {
  const { server, teacher, group } = await classFor(t);
  await group.enrol("Name,ID,Email\nSam Lee,1,\nSam Lee,2,\nBo Ng,,bo@x.example");
  assert.deepEqual(await fates(group, "Name,ID,Email\nSam Lee,3,\nSamuel Lee,2,\nBo Wu,9,BO@x.example", "no", "4=same"), [
    "new Sam Lee 3", "known Sam Lee 2", "known Bo Ng",
  ]);
  assert.deepEqual(await names(group), ["Sam Lee", "Samuel Lee", "Bo Wu", "Sam Lee"]);
  assert.deepEqual(await fates(await teacher.addClass("Club"), "Name,ID\nSam Lee,3"), ["linked Sam Lee 3"]);
  const foreign = await (await addTeacher(server, "Mr Kay")).addClass("8A");
  assert.deepEqual(await fates(foreign, "Name,ID\nSam Lee,3"), ["new Sam Lee 4"]);
});

test("a name alone, or a family's address, gives nobody a place", async (t) => {
  const { server, teacher, group } = await classFor(t);
  const stranger = await signedUp(server, "Priya Shah");
  const roster = "Name,ID\nPriya Shah,71\nOmar Aziz,72";
  const [{ possible }] = (await group.do("import", { roster, preview: "yes" })).rows;
  assert.deepEqual(possible.map(({ sign_in }) => sign_in), ["Priya Shah"]);

  const early = await signedUp(server, "Omar Aziz");
  accepted(await early.post("join", { code: (await group.do("class")).class.code }));
  for (const asked of [roster, "Omar Aziz"]) {
    const { faults } = (await group.ask("import", { roster: asked })).json.details;
    assert.deepEqual(faults.map(({ cause, text }) => `${cause} ${text}`), ["same_name Omar Aziz"]);
  }
  assert.deepEqual(await fates(group, roster, "yes", `2=${possible[0].id},3=new`), ["linked Priya Shah", "new Omar Aziz 2"]);
  assert.deepEqual(await fates(group, roster, "no", "3=same"), ["new Priya Shah 2", "known Omar Aziz"]);
  assert.ok(!(await stranger.account()).is_in_class);

  await group.enrol("Name,Email\nTom Roy,roy@x.example");
  assert.deepEqual(await fates(group, "Name,Email\nAmy Roy,roy@x.example"), ["new Amy Roy"]);
  assert.equal((await group.ask("import", { roster: "Name,ID\nAmy Shah,71" })).json.details.faults[0].cause, "id_taken");
  const canvas = 'Student,ID,SIS Login ID,Section\n"King, Ada",501,ak,7B';
  assert.deepEqual(await fates(group, canvas), ["new Ada King"]);
  assert.deepEqual(await fates(await teacher.addClass("Club"), canvas), ["linked Ada King"]);

  const foreign = await (await addTeacher(server, "Mr Kay")).addClass("8A");
  const { id } = (await group.do("class")).students.find(({ name }) => name === "Ada King");
  assert.equal((await foreign.ask("import", { roster: canvas, rows: `2=${id}` })).json.details.faults[0].cause, "no_match");
});

test("bad rows are named, and nothing is imported", async (t) => {
  const { group } = await classFor(t);
  await group.enrol("Name,ID\nAda,1");
  const faults = async (roster) => (await group.ask("import", { roster })).json.details.faults;
  assert.deepEqual(await faults("Name,Email\nBo,bo@x.example\n,cy@x.example\nDi,di"), [
    { line: 3, cause: "no_name", text: "cy@x.example" },
    { line: 4, cause: "bad_email", text: "di" },
  ]);
  assert.deepEqual(await faults("Name,ID\nBo,2\nCy,1"), [{ line: 3, cause: "id_taken", text: "Ada" }]);
  const crowd = Array.from({ length: 2000 }, (_, i) => `Student number ${i}`).join("\n");
  refused(await group.ask("import", { roster: crowd }), 409, "class_full");
  assert.deepEqual(await names(group), ["Ada"]);
});

test("a class's code signs up and joins, until the teacher stops it", async (t) => {
  const { server, teacher, group } = await classFor(t);
  const { code } = (await group.do("class")).class;
  const [ada, bo, cy] = ["Ada", "Bo", "Cy"].map((name) => new Student(server, name));
  refused(await ada.signUp({ code: "mistyped" }), 403, "wrong_code");
  accepted(await bo.signUp());
  server.admin("signup", "code", "viper");
  assert.ok(accepted(await ada.signUp({ code: ` ${code.slice(0, 3)} ${code.slice(3)}`.toUpperCase() })).account.is_in_class);
  accepted(await bo.post("join", { code }));
  accepted(await bo.post("join", { code }));
  refused(await teacher.post("join", { code }), 403, "not_yours");
  assert.deepEqual(await names(group), ["Bo", "Ada"]);
  refused(await ada.post("delete-account", { password: "correct horse" }), 403, "in_class");

  await group.do("change-class", { joinable: "no" });
  refused(await cy.signUp({ code }), 403, "wrong_code");
  await group.do("change-class", { joinable: "yes", new_code: "yes" });
  refused(await cy.signUp({ code }), 403, "wrong_code");
  accepted(await cy.signUp({ code: (await group.do("class")).class.code }));
});

test("new slips go to those who have not signed in, or to one", async (t) => {
  const { server, group } = await classFor(t);
  const [ada] = await group.enrol("Ada");
  const [lost] = (await group.do("import", { roster: "Bo" })).rows;
  const { slips } = await group.do("slips");
  assert.deepEqual(slips.map(({ name }) => name), ["Bo"]);
  refused(await new Student(server, "Bo").signIn(lost.password), 401, "wrong_password");
  accepted(await new Student(server, "Bo").signIn(slips[0].password));
  assert.ok(await ada.account());
  const [{ password }] = (await group.do("reset-password", { student: ada.row })).slips;
  assert.equal(await ada.account(), null);
  accepted(await ada.signIn(password));
  assert.ok(!server.sql(".dump").includes(password));
});

test("marks follow a move where they can, and erasing leaves no trace", async (t) => {
  const { server, teacher, group } = await classFor(t);
  const other = await teacher.addClass("7C");
  const [ada, bo] = await group.enrol("Adalberta\nBo");
  await group.do("change-student", { student: ada.row, student_id: "s7" });
  await group.do("change-student", { student: ada.row, student_id: "S7" });
  const twice = await group.ask("change-student", { student: bo.row, student_id: "s7" });
  assert.deepEqual([twice.json.error, twice.json.details], ["bad_field", { field: "student_id", cause: "id_taken" }]);
  const [shared, own, twin] = [await group.assign(), await group.assign({ title: "Ours" }), await other.assign()];
  for (const assignment of [shared, own]) {
    accepted(await handIn(ada, assignment, await attempted(server, ada, assignment)));
  }
  await group.do("move-student", { student: ada.row, to: other.id });
  assert.equal((await other.mark(ada, twin)).points, 10);
  assert.equal((await other.do("attempts", { student: ada.row, assignment: twin.id })).attempts.length, 1);
  const underWay = await attempted(server, ada, shared);
  accepted(await handIn(ada, shared, underWay));
  assert.equal((await other.mark(ada, twin)).tries, 2);
  await other.do("move-student", { student: ada.row, to: group.id });
  assert.deepEqual([(await group.mark(ada, shared)).points, (await group.mark(ada, own)).points], [10, 10]);

  await teacher.do("erase", await group.remove("student", { student: ada.row }));
  assert.equal(await ada.account(), null);
  assert.equal(server.sql("SELECT count(*) FROM attempts"), "0");
  assert.ok(!holds(server, "Adalberta"));

  const [cy] = await group.enrol("Cy");
  accepted(await bo.post("join", { code: (await other.do("class")).class.code }));
  await group.remove("class");
  assert.deepEqual([await cy.account(), await names(other)], [null, ["Bo"]]);
});

test("a schema 1 course keeps its accounts and awards, ends its sessions, and its students join a class", async (t) => {
  const data = temporaryFolder();
  const hash = createHash("sha256").update("old").digest("hex");
  sql(join(data, "course.db"), `${readFileSync(join(ROOT, "tests/server/schema-1.sql"))}
    INSERT INTO sessions VALUES ('${hash}', 1, ${Date.now() + 3_600_000});
    INSERT INTO accounts SELECT 2, 'Sam O’Dell', 'sam o’dell', password_hash, created_ms FROM accounts;`);
  const server = await serverFor(t, { data });
  const zoe = Object.assign(new Student(server, "Zoë"), { cookie: "ouro_session=old" });
  assert.equal(await zoe.account(), null);
  accepted(await zoe.signIn());
  assert.deepEqual(await zoe.account(), { name: "Zoë", points: 5, reward_open: false });

  const teacher = await addTeacher(server, "Ms Reed");
  const group = await teacher.addClass("7B");
  assert.deepEqual((await teacher.do("home")).unplaced.map(({ name }) => name), ["Sam O’Dell", "Zoë"]);
  await group.do("place", { unplaced: 1 });
  assert.deepEqual(await fates(group, "Sam O'Dell", "no", "1=same"), ["linked Sam O’Dell"]);
  accepted(await new Student(server, "Sam O'Dell").signIn());
  assert.equal((await group.grades())[2], '"Zoë",,,0,5,,,');
});

test("the command line imports, renames and removes, with no teacher yet", async (t) => {
  const data = temporaryFolder();
  const admin = (...words) => ouro(["admin", "--data", data, ...words]);
  const complaint = (text, ...options) => {
    const { status, stdout, stderr } = admin("import", fileOf(text), "--class", "7B", ...options);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /nothing was imported\n$/);
    return stderr;
  };
  assert.match(complaint("Name,Email\nAda,ada"), /line 2: .* e-mail address: ada/);
  const odd = "Name,Ref\nAda King,K1\nBo Ng,K2\nRoom: 4";
  assert.match(complaint(odd), /column 2: cannot tell what this column holds: Ref\n.*--columns name,id\n/);
  assert.match(complaint(odd, "--columns", "name,id"), /line 4: this may not be a student: Room: 4\n.*--rows 4=skip/);
  assertRefused(admin("import", fileOf("Ada")), /--class/);
  assert.deepEqual(readdirSync(data), []);

  const roster = fileOf("Name,ID\nSam Lee,1\nSam Lee,2\nAda,3");
  const [, password] = admin("import", roster, "--class", "7B").stdout.match(/^(\S+) +3 +Ada$/m);
  assert.match(admin("import", roster, "--class", "7b").stdout, /Added 0 to 7b; 3 already there/);
  assert.match(admin("import", fileOf("Bo"), "--class", "8A", "--preview").stdout, /Would add 1/);
  assert.match(
    admin("import", fileOf(odd), "--class", "8A", "--preview", "--columns", "name,id", "--rows", "4=skip").stdout,
    /^Read the columns as name,id\nLeft out line 4: .*\n.*\n\(new\) +K1 +Ada King\n/,
  );
  assert.match(admin("classes").stdout, /^code.*\n\w{10} +3 {2}7B\n$/);
  assertRefused(admin("remove", "Sam Lee"), /could be Sam Lee or Sam Lee 2/);
  assert.equal(admin("rename", "2", "Sam Li").stdout, "Sam Lee 2 is now Sam Li, and signs in as Sam Li\n");
  assert.match(admin("remove", "sam lee", "--class", "7B").stdout, /^Removed Sam Lee\n/);
  assertRefused(admin("export", "--class", "7C"), /no class is called '7C'/);
  assertRefused(admin("export", "--format", "moodle"), /--class/);
  assertRefused(admin("list", "--class", "7B"), /--class has no use with list/);

  const server = await serverFor(t, { data });
  accepted(await new Student(server, "Ada").signIn(password));
  await signedUp(server, "Unplaced");
  const [host, colleague] = [await addTeacher(server, "Ms Reed"), await addTeacher(server, "Mr Kay")];
  assert.deepEqual((await colleague.do("home")).classes, []);
  const group = new Class(host, (await host.do("home")).classes[0].id);
  assert.deepEqual(await names(group), ["Sam Li", "Ada"]);
  for (const format of ["plain", "moodle", "canvas"]) {
    assert.deepEqual(admin("export", "--class", "7B", "--format", format).stdout.split("\r\n"), await group.grades(format));
  }
});
