// Work belongs to the student: what moves, changes and removals do to it, and who has power over it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { openSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { OURO, ROOT, assertRefused, temporaryFolder } from "../support/ouro.js";
import { Class, addTeacher, attempt, attempted, handIn } from "./school.js";
import { PASSWORD, Student, accepted, refused, serverFor, signedUp, sql } from "./support.js";

const NOOK = { title: "Nook", game: "level=nook", goal: "" };

async function schoolFor(t) {
  const server = await serverFor(t);
  const teacher = await addTeacher(server, "Ms Reed");
  const [a, b] = [await teacher.addClass("7A"), await teacher.addClass("7B")];
  const [ada, bo] = await a.enrol("Name,ID\nAdalberta,1\nBo,2");
  const play = async (student, assignment, style) =>
    accepted(await handIn(student, assignment, await attempted(server, student, assignment, style)));
  const move = (student, from, to) => from.do("move-student", { student: student.row, to: to.id });
  return { server, teacher, a, b, ada, bo, play, move };
}

const joinClass = async (student, group) => accepted(await student.post("join", { code: (await group.do("class")).class.code }));
const names = async (group) => (await group.do("class")).students.map(({ name }) => name).sort();

test("a mark follows its game, whatever that is called and whenever it is set", async (t) => {
  const { a, b, ada, bo, play, move } = await schoolFor(t);
  const [nook, eat] = [await a.assign(NOOK), await a.assign()];
  const renamed = await b.assign({ ...NOOK, title: "Week 1", due_ms: 1 });
  await play(ada, nook);
  await play(ada, eat);
  await joinClass(ada, b);
  await play(ada, renamed, "lose");
  await move(ada, a, b);
  assert.equal((await b.grades())[1], '"Adalberta","1",,10,10,10,0,,,');
  const { points, tries, state } = await b.mark(ada, renamed);
  assert.deepEqual([points, tries, state], [10, 2, "done"]);
  const { attempts } = await b.do("attempts", { student: ada.row, assignment: renamed.id });
  assert.deepEqual(attempts.map(({ has_passed, is_late }) => [has_passed, is_late]), [[false, true], [true, false]]);

  const setLater = await b.assign({ title: "Three", points: 4 });
  assert.equal((await b.mark(ada, setLater)).points, 4);
  await move(ada, b, a);
  assert.deepEqual([(await a.mark(ada, nook)).tries, (await a.mark(ada, eat)).points], [2, 10]);

  await b.do("change-student", { student: (await b.enrol("Cy"))[0].row, student_id: "2" });
  assert.equal((await a.ask("move-student", { student: bo.row, to: b.id })).json.details.cause, "id_taken");
});

test("work that the new class is not set outlives the old class, and so does a game that was not yet sent", async (t) => {
  const { server, teacher, a, b, ada, bo, play, move } = await schoolFor(t);
  const [nook, eat] = [await a.assign(NOOK), await a.assign({ due_ms: Date.now() + 3_600_000 })];
  const twin = await b.assign({ due_ms: 1 });
  await play(ada, nook);
  const [unsent, unsentNook] = [await attempted(server, ada, eat), await attempted(server, bo, nook)];
  await move(ada, a, b);
  await move(bo, a, b);
  assert.equal(accepted(await handIn(ada, eat, unsent)).late, false);
  assert.equal((await b.mark(ada, twin)).state, "done");
  const setAfter = await a.assign({ title: "Later" });
  refused(await handIn(ada, setAfter, unsent), 403, "not_yours");

  await teacher.do("erase", await a.remove("class"));
  accepted(await handIn(bo, nook, unsentNook));
  assert.deepEqual((await b.grades()).slice(0, 3), [
    '\ufeffname,student_id,email,"Eat three","Nook (from 7A, out of 10)",total,challenge_points,late,notes,unconfirmed',
    '"Adalberta","1",,10,10,10,0,,,',
    '"Bo","2",,,10,0,0,,,',
  ]);
  const [{ id, title, origin_class, mark }] = accepted(await ada.post("work")).earlier_work;
  assert.deepEqual([title, origin_class, mark], ["Nook", "7A", 10]);
  assert.equal((await b.do("attempts", { student: ada.row, assignment: id })).attempts.length, 1);
});

test("an override keeps its share, and an earlier date makes nobody late", async (t) => {
  const { a, ada, bo, play } = await schoolFor(t);
  const eat = await a.assign();
  const override = (fields) => a.ask("override", { student: bo.row, assignment: eat.id, ...fields });
  const change = (points, due_ms = "") => a.do("change-assignment", { assignment: eat.id, title: "Eat", points, due_ms });
  accepted(await override({ points: 8 }));
  for (const [points, mark] of [[5, 4], [3, 2.4], [0, 0], [10, 8]]) {
    await change(points);
    assert.equal((await a.mark(bo, eat)).points, mark);
  }
  refused(await override({ points: 100 }), 422, "over_points");
  for (const points of ["7.125", "-1", "7,5", "1e1", ".", "7.x"]) {
    refused(await override({ points }), 422, "bad_field");
  }
  accepted(await override({ points: 12, extra: "yes" }));
  accepted(await override({ points: 7.5 }));
  await play(ada, eat);
  await change(10, 1);
  assert.deepEqual((await a.grades()).slice(1, 3), ['"Adalberta","1",,10,10,0,,,', '"Bo","2",,7.5,7.5,0,,,']);
});

test("a first win of the Challenge earns its reward as an assignment too, and the teacher sees it", async (t) => {
  const { a, ada, bo, play } = await schoolFor(t);
  const challenge = await a.assign({ title: "Challenge", game: "mode=challenge", goal: "" });
  const { awarded, account } = await play(ada, challenge);
  assert.deepEqual([awarded, account.points, account.reward_open], [10, 5, false]);
  await play(bo, challenge, "lose");
  await play(bo, await a.assign());
  assert.deepEqual((await a.do("class")).students.map(({ challenge_points }) => challenge_points), [5, 0]);
});

test("a removal can be undone, from the page or the command line, and erasing leaves no trace", async (t) => {
  const { server, teacher, a, ada, play } = await schoolFor(t);
  const eat = await a.assign({ title: "Elevenses" });
  await play(ada, eat);
  const before = await a.grades();
  const removals = { student: { student: ada.row }, assignment: { assignment: eat.id }, class: {} };
  for (const [kind, fields] of Object.entries(removals)) {
    for (const undo of [(removal) => teacher.do("undo", { removal }), (removal) => server.admin("undo", String(removal))]) {
      const { removal } = await a.remove(kind, fields);
      assert.notDeepEqual(await a.grades(), before);
      assert.deepEqual((await teacher.do("home")).removals.map((each) => [each.id, each.kind]), [[removal, kind]]);
      assert.match(String((await teacher.ask("export-removed", { removal })).bytes), /"Adalberta","1",,10,10/);
      assert.equal((await ada.account())?.name, kind === "assignment" ? ada.name : undefined);
      await undo(removal);
      accepted(await ada.signIn(ada.password));
      assert.deepEqual(await a.grades(), before);
    }
  }
  await a.remove("student", { student: ada.row });
  await a.do("import", { roster: "Name,ID\nAdalberta,1" });
  assert.deepEqual([await a.grades(), (await teacher.do("home")).removals], [before, []]);

  const gone = await a.remove("assignment", { assignment: eat.id });
  const namesake = await a.assign({ title: "elevenses" });
  refused(await teacher.ask("undo", gone), 409, "name_taken");
  await a.do("change-assignment", { assignment: namesake.id, title: "Other", points: 1 });
  const [, number] = server.admin("remove", "1").stdout.match(/undo (\d+)/);
  refused(await ada.signIn(ada.password), 401, "wrong_password");
  assert.match(server.admin("removed").stdout, /30 +the account Adalberta\n.*30 +\w{10} +the assignment Elevenses of 7A\n$/);
  assert.equal(server.admin("erase", number).stdout, "Erased the account Adalberta\n");
  assertRefused(server.admin("undo", number), /no removal has the number/);
  await teacher.do("erase", gone);
  assert.equal(server.sql("SELECT count(*) FROM attempts"), "0");
  for (const file of readdirSync(server.data).filter((name) => name.startsWith("course.db"))) {
    assert.doesNotMatch(readFileSync(join(server.data, file), "latin1"), /adalberta|elevenses/i, file);
  }
});

test("a teacher's power ends at their own classes", async (t) => {
  const { server, teacher, a, ada, bo } = await schoolFor(t);
  const colleague = await addTeacher(server, "Mr Kay");
  const club = await colleague.addClass("Club");
  await joinClass(ada, club);
  const zoe = await signedUp(server, "Zoë");
  zoe.row = (await colleague.do("home")).unplaced[0].id;
  await club.do("place", { unplaced: zoe.row });
  assert.deepEqual((await club.do("slips", { all: "yes" })).slips, []);
  for (const student of [ada, zoe]) {
    refused(await club.ask("reset-password", { student: student.row }), 403, "shared_account");
    assert.equal((await club.do("rename-student", { student: student.row, name: "Eve" })).sign_in, student.name);
  }
  assert.deepEqual([await names(club), await names(a)], [["Eve", "Eve"], ["Adalberta", "Bo"]]);

  const removal = await club.remove("class");
  for (const route of ["undo", "erase", "export-removed"]) {
    refused(await teacher.ask(route, removal), 403, "not_yours");
  }
  refused(await zoe.post("delete-account", { password: PASSWORD }), 403, "in_class");
  await colleague.do("erase", removal);
  accepted(await zoe.signIn());
  accepted(await ada.signIn(ada.password));
  const [{ password }] = (await teacher.do("reset-student", { name: "zoë" })).slips;
  accepted(await zoe.signIn(password));
  refused(await teacher.ask("reset-student", { name: "Mr Kay" }), 404, "no_student");

  const { json } = await a.ask("change-student", { student: bo.row, name: "Bob", student_id: "1" });
  assert.deepEqual([json.details, await names(a)], [{ field: "student_id", cause: "id_taken" }, ["Adalberta", "Bo"]]);
});

test("slips that nobody saw can be had again, until they are used", async (t) => {
  const { server, a } = await schoolFor(t);
  const words = ["admin", "--data", server.data, "import", "-", "--class", "7A"];
  const lost = spawnSync(OURO, words, { input: "Name,ID\nCy,3\nDi,4", stdio: ["pipe", openSync("/dev/full", "w"), "pipe"] });
  assert.match(String(lost.stderr), /ouro admin slips/);
  const again = async () => (await a.do("slips", { again: "yes" })).slips.map(({ name, password }) => [name, password]);
  const [cy, di] = await again();
  assert.match(server.admin("slips", "--class", "7A").stdout, new RegExp(`${cy[1]} +3 +Cy\\n${di[1]} +4 +Di\\n`));
  assert.ok(!server.sql(".dump").includes(cy[1]));
  accepted(await new Student(server, "Cy").signIn(cy[1]));
  assert.deepEqual([await again(), server.sql("SELECT count(slip) FROM accounts")], [[di], "1"]);

  rmSync(join(server.data, "course.db.slip-key"));
  const reset = server.admin("reset-password", "Cy").stdout.trim().split(" ").at(-1);
  assert.deepEqual([await again(), (await a.do("slips", { again: "yes" })).unshown], [[["Cy", reset]], 1]);
  assert.match(server.admin("slips", "--class", "7A").stderr, /1 of the slips .* cannot be shown/);
  accepted(await new Student(server, "Di").signIn(di[1]));
});

test("an account's storage and its share of the referee are bounded, and a seed is checked first", async (t) => {
  const { server, a, ada, bo } = await schoolFor(t);
  const task = await a.assign({ goal: 2, bot_games: 1 });
  let version = 0;
  const enter = async (student, padding = "") => {
    const [{ replay }] = attempt([{ link: task.link, seed: 1, style: "stopped" }]);
    return student.post("bot-attempts", { assignment: String(task.id), source: `${version++}`.padEnd(30_000, "/"), replays: replay + padding });
  };
  refused(await enter(ada, "=".repeat(400_000)), 422, "bad_replay");
  for (let i = 0; i < 3; i++) {
    accepted(await enter(ada));
  }
  const other = await a.assign({ title: "Other" });
  const fill = (bytes) => server.sql(`REPLACE INTO marks (account_id, assignment_id, kept_bytes) VALUES (${ada.row}, ${other.id}, ${8 * 2 ** 20 - bytes})`);
  fill(100_000);
  accepted(await enter(ada));
  const { attempts } = await a.do("attempts", { student: ada.row, assignment: task.id });
  assert.deepEqual(attempts.map(({ number }) => number), [4, 3, 1]);
  fill(70_000);
  refused(await enter(ada), 409, "account_full");

  const duel = await a.assign({ title: "Duel", game: "mode=feast&opponent=easy", goal: 0 });
  const game = await attempted(server, bo, duel, "lose");
  const flood = (student) => Promise.all(Array.from({ length: 60 }, () => handIn(student, duel, game)));
  assert.ok((await flood(ada)).every(({ json }) => json.error === "unknown_seed"));
  assert.deepEqual(new Set((await flood(bo)).map(({ status }) => status)), new Set([200, 503]));
});

test("a schema 2 course keeps every account, mark, attempt and source", async (t) => {
  const data = temporaryFolder();
  const file = join(data, "course.db");
  sql(file, readFileSync(join(ROOT, "tests/server/schema-2.sql"), "utf8"));
  const everything = `SELECT id, name, password_hash FROM accounts; SELECT * FROM awards;
    SELECT class_id, account_id, name, student_id, email FROM members;
    SELECT account_id, title, sum(starts), sum(tries), max(best), max(passed_ms), max(override), max(note)
      FROM marks JOIN assignments ON id = assignment_id GROUP BY 1, 2;
    SELECT account_id, title, number, received_ms, replay, source, replays FROM attempts
      JOIN assignments ON id = assignment_id LEFT JOIN bots USING (account_id, assignment_id, number) ORDER BY 4;`;
  const before = sql(file, everything);
  const server = await serverFor(t, { data });
  assert.equal(server.sql(everything), before);
  assert.equal(server.sql("PRAGMA foreign_key_check; SELECT count(*) FROM accounts WHERE is_class_made"), "4");
  accepted(await new Student(server, "Ada King").signIn("xx3c-knhw-dqag"));

  const teacher = await addTeacher(server, "Ms Reed");
  const [a, b] = (await teacher.do("home")).classes.map(({ id }) => new Class(teacher, id));
  assert.equal((await a.grades())[1], '"Ada King","1","ada@x.example",10,15,25,0,"Eat three","Bot: Was ill",');
  const [heading, bo, cy] = await b.grades();
  assert.match(heading, /"Eat three","Bot \(from 7A, out of 20\)",total/);
  assert.deepEqual([bo, cy], ['"Bo Ng","2",,10,20,10,0,,,"Bot (from 7A, out of 20)"', '"Cy Roy","3",,10,,10,0,,,']);
});
