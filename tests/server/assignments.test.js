// Assignments: what can be set, how attempts become marks, and how marks leave as grades.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addTeacher, attempt, attempted, handIn } from "./school.js";
import { accepted, letTimePass, refused, serverFor, startServer, until } from "./support.js";

const OWN_PUZZLE = "name: <b>Bend</b>\nkind: puzzle\n.....\n>>@.*\n.....\n..*..\n";

async function classIn(server, roster = "Ada\nBo") {
  const teacher = await addTeacher(server, "Ms Reed");
  const group = await teacher.addClass("7B");
  return { server, teacher, group, students: await group.enrol(roster) };
}

const classFor = async (t, roster) => classIn(await serverFor(t), roster);
const play = async (server, student, assignment, style) =>
  accepted(await handIn(student, assignment, await attempted(server, student, assignment, style)));

test("every mode, a twist, a level and a puzzle can be set, failed and passed", async (t) => {
  const { server, teacher, group, students: [ada] } = await classFor(t);
  const { modes, levels } = await teacher.do("games");
  const wishes = [
    ...modes.split(" ").map((mode) => ({ game: `mode=${mode}` })),
    { game: "https://school.example/ouro/#mode=classic&twists=Portals&wrap=off" },
    ...["journey", "puzzle"].map((kind) => ({ game: `level=${levels.find((each) => each.kind === kind).id}` })),
    { game: "", level: OWN_PUZZLE },
  ];
  for (const [title, wish] of wishes.entries()) {
    const assignment = await group.assign({ title, ...wish });
    // In Reverse, the apple may reach the goal by luck before it is eaten.
    const { passed, score } = await play(server, ada, assignment, "lose");
    assert.equal(passed, assignment.game.startsWith("mode=reverse") && score >= assignment.goal, assignment.game);
    // A match can be lost by good play too.
    for (let tries = 0; !(await play(server, ada, assignment)).passed; tries++) {
      assert.ok(tries < 20, assignment.game);
    }
    assert.equal((await group.mark(ada, assignment)).points, 10);
  }
});

test("what cannot be assigned is refused with its cause", async (t) => {
  const { group } = await classFor(t);
  const details = async (fields) => (await group.ask("add-assignment", { title: "A", points: 1, ...fields })).json.details;
  for (const [fields, cause] of [
    [{ game: "mode=classic" }, "needs_goal"],
    [{ game: "mode=reverse" }, "needs_goal"],
    [{ game: "mode=melee&snakes=8&opponent=champion" }, "no_champion"],
    [{ game: "mode=feast&opponent=Champion" }, "no_champion"],
    [{ game: "hello" }, "bad_mode"],
    [{ game: "mode=classic&twists=wings" }, "bad_twists"],
    [{ game: "level=nowhere" }, "level_unknown"],
  ]) {
    assert.equal((await details(fields)).cause, cause);
  }
  assert.equal((await details({ level: OWN_PUZZLE.replace("..*..", "..*.?") })).line, 6);
  for (const [field, value] of [["points", -1], ["points", 1001], ["due_ms", "soon"], ["title", " "], ["goal", 1.5]]) {
    assert.deepEqual(await details({ game: "mode=challenge", [field]: value }), { field });
  }
  await group.assign();
  refused(await group.ask("add-assignment", { title: "EAT three", points: 1, game: "mode=challenge" }), 409, "name_taken");
});

test("only the assignment's own game counts, unaided and on the student's seed", async (t) => {
  const { server, group, students: [ada, bo] } = await classFor(t);
  const assignment = await group.assign();
  const easier = await group.assign({ title: "Easier", goal: 1 });
  const duel = await group.assign({ title: "Duel", game: "mode=blockade&opponent=medium&rounds=1" });
  refused(await handIn(ada, assignment, await attempted(server, ada, easier)), 422, "changed_rules");
  refused(await handIn(ada, assignment, await attempted(server, ada, assignment, "assisted")), 422, "assisted");
  refused(await handIn(ada, assignment, await attempted(server, bo, assignment)), 403, "unknown_seed");
  refused(await handIn(ada, duel, await attempted(server, ada, duel, "rigged")), 422, "changed_rules");
  const melee = await group.assign({ title: "Melee", game: "mode=melee&opponent=easy&snakes=2&rounds=1" });
  refused(await handIn(ada, melee, await attempted(server, ada, melee, "absent")), 422, "changed_rules");

  const seed = await ada.seed();
  const [lost, won] = attempt(["lose", "win"].map((style) => ({ link: assignment.link, seed, style })));
  server.sql("UPDATE seeds SET issued_ms = issued_ms + 60000");
  refused(await handIn(ada, assignment, won), 422, "too_soon");
  letTimePass(server, 3_600_000);
  accepted(await handIn(ada, assignment, lost));
  refused(await handIn(ada, assignment, won), 409, "seed_used");
  assert.deepEqual(await group.mark(ada, assignment), { points: 0, tries: 1, best: lost.score, state: "trying" });
});

test("a puzzle may be solved at once, and after a crash that was undone", async (t) => {
  const { group, students: [ada] } = await classFor(t);
  const puzzle = await group.assign({ game: "", level: OWN_PUZZLE });
  const seed = await ada.seed();
  const [crashed, solved] = attempt(["lose", "win"].map((style) => ({ link: puzzle.link, seed, style })));
  accepted(await handIn(ada, puzzle, crashed));
  assert.equal(accepted(await handIn(ada, puzzle, solved)).awarded, 10);
});

test("points are awarded once, through retries, races and kill -9", async (t) => {
  const first = await startServer();
  const { group, students: [ada] } = await classIn(first);
  const assignment = await group.assign();
  const seeds = await Promise.all(Array.from({ length: 12 }, () => ada.seed()));
  const games = attempt(seeds.map((seed) => ({ link: assignment.link, seed })));
  letTimePass(first);
  const sendAll = () => [...games, ...games].map((game) => handIn(ada, assignment, game));
  const underWay = sendAll();
  const settled = Promise.allSettled(underWay);
  await Promise.race(underWay);
  await first.kill();
  const answered = (await settled).flatMap(({ value }) => (value ? [accepted(value)] : []));

  const second = await serverFor(t, { data: first.data });
  ada.url = group.teacher.url = second.url;
  assert.equal((await group.mark(ada, assignment)).points, 10, "an answered attempt was lost");
  const replies = [...answered, ...(await Promise.all(sendAll())).map(accepted)];
  assert.ok(replies.filter(({ awarded }) => awarded).length <= 1);
  assert.deepEqual(await group.mark(ada, assignment), { points: 10, tries: 12, best: 3, state: "done" });
});

test("five starts are stuck; the newest 20 attempts are kept, with the first that passed", async (t) => {
  const { server, group, students: [ada] } = await classFor(t);
  const assignment = await group.assign();
  for (const state of ["trying", "trying", "trying", "trying", "stuck"]) {
    accepted(await ada.post("starts", { assignment: String(assignment.id) }));
    assert.equal((await group.mark(ada, assignment)).state, state);
  }
  const seeds = await Promise.all(Array.from({ length: 25 }, () => ada.seed()));
  const games = attempt(seeds.map((seed) => ({ link: assignment.link, seed })));
  letTimePass(server);
  for (const game of games) {
    accepted(await handIn(ada, assignment, game));
  }
  const { attempts } = await group.do("attempts", { student: ada.row, assignment: assignment.id });
  assert.deepEqual(attempts.map(({ number }) => number), [...Array.from({ length: 20 }, (_, i) => 25 - i), 1]);
  assert.equal(attempts.at(-1).replay, games[0].replay);
});

test("late work is flagged, an override stands, and the board waits for the teacher", async (t) => {
  const { server, group, students: [ada, bo] } = await classFor(t);
  const assignment = await group.assign({ due_ms: Date.now() - 1 });
  const work = async (student) => accepted(await student.post("work"));
  assert.equal((await play(server, ada, assignment)).late, true);
  assert.equal((await group.mark(ada, assignment)).state, "late");
  await group.do("change-assignment", { assignment: assignment.id, title: "Eat", points: 20, due_ms: Date.now() + 3_600_000 });
  assert.deepEqual(await group.mark(ada, assignment), { points: 20, tries: 1, best: 3, state: "done" });

  const key = { student: bo.row, assignment: assignment.id };
  await group.do("override", { ...key, points: 7, note: "Was ill" });
  assert.equal((await play(server, bo, assignment)).awarded, 0);
  const [{ mark, note, is_done }] = (await work(bo)).assignments;
  assert.deepEqual([mark, note, is_done], [7, "Was ill", true]);
  assert.equal((await work(ada)).assignments[0].note, "");
  await group.do("override", key);
  assert.equal((await group.mark(bo, assignment)).points, 20);

  assert.deepEqual((await work(bo)).classes, [{ id: group.id, name: "7B", has_board: false, room: null }]);
  await group.do("change-class", { board: "yes" });
  const { room } = await group.do("room");
  const [seen] = (await work(bo)).classes;
  assert.deepEqual([seen.room, seen.board], [room, [{ name: "Ada", points: 20 }, { name: "Bo", points: 20 }]]);
});

test("a class compares medals only while its teacher lets it, and does not keep them", async (t) => {
  const server = await startServer();
  t.after(() => server.kill());
  const { teacher, group, students: [ada, bo] } = await classIn(server);
  const date = Math.floor(Date.now() / 86_400_000);
  const send = (student, fields) => student.post("medals", { class: String(group.id), date: String(date), medals: "320", ...fields });
  const seen = async () => accepted(await bo.post("work")).classes[0].medals;
  const kept = () => server.sql("SELECT count(medals) FROM members");
  refused(await send(ada), 403, "not_yours");
  assert.equal(await seen(), undefined);

  await group.do("change-class", { medals: "yes" });
  refused(await send(teacher), 403, "not_yours");
  for (const fields of [{ medals: "420" }, { medals: "32" }, { date: String(date - 2) }, { date: String(date + 3) }]) {
    refused(await send(ada, fields), 422, "bad_field");
  }
  accepted(await send(ada));
  assert.deepEqual(await seen(), [{ name: "Ada", date, medals: "320", is_own: false }]);
  await group.do("change-class", { medals: "no" });
  assert.deepEqual([await seen(), kept()], [undefined, "0"]);

  await group.do("change-class", { medals: "yes" });
  accepted(await send(ada));
  const removal = await group.remove("student", { student: ada.row });
  assert.deepEqual(await seen(), []);
  await teacher.do("erase", removal);
  assert.equal(kept(), "0");

  accepted(await send(bo));
  await server.kill();
  server.sql("UPDATE members SET medals_date = medals_date - 2");
  assert.equal(kept(), "1");
  await serverFor(t, { data: server.data });
  await until(() => kept() === "0");
});

test("grades leave in each form, and names stay text", async (t) => {
  const roster = [
    "Student,ID,SIS User ID,SIS Login ID,Section,Old work (12)",
    "    Points Possible,,,,,5",
    '"King, Ada",501,007,ada@x.example,7B,4',
    '=1+1,502,42,"=bo",7B,',
    '"Student, Test",599,,0a1b,7B,',
  ].join("\n");
  const { server, group, students: [ada, bo] } = await classFor(t, roster);
  const late = await group.assign({ title: 'Say "go", twice', due_ms: 1 });
  const final = await group.assign({ title: "Final Score", points: 5 });
  await play(server, ada, late);
  await play(server, bo, late, "lose");
  await group.do("override", { student: bo.row, assignment: final.id, points: 2, note: "=A1" });
  assert.deepEqual(await group.grades("plain"), [
    '\ufeffname,student_id,email,"Say ""go"", twice","Final Score",total,challenge_points,late,notes,unconfirmed',
    `"'=1+1","42",,0,2,2,0,,"Final Score: =A1",`,
    `"Ada King","'007",,10,,10,0,"Say ""go"", twice",,`,
    "",
  ]);
  const blanks = { blanks: "yes" };
  assert.deepEqual(await group.grades("moodle-points", blanks), [
    '\ufeffFull name,ID number,Email address,Username,"Say ""go"", twice","Final Score"',
    `"'=1+1","42",-,"'=bo",0,2`,
    '"Ada King","007",-,"ada@x.example",10,-',
    "",
  ]);
  assert.deepEqual(await group.grades("moodle", blanks), [
    '\ufeffFull name,ID number,Email address,Username,"Say ""go"", twice (%)","Final Score (%)"',
    `"'=1+1","42",-,"'=bo",0,40`,
    '"Ada King","007",-,"ada@x.example",100,-',
    "",
  ]);
  assert.deepEqual(await group.grades("canvas", blanks), [
    '\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,"Say ""go"", twice","final score"',
    "Points Possible,,,,,10,5",
    `"'=1+1","502","42","'=bo","7B",0,2`,
    '"Ada King","501","007","ada@x.example","7B",10,',
    "",
  ]);
  for (const format of ["plain", "moodle", "canvas"]) {
    const { rows } = await group.do("import", { roster: (await group.grades(format, blanks)).join("\r\n") });
    assert.deepEqual(rows.map(({ fate, name }) => `${fate} ${name}`), ["known =1+1", "known Ada King"]);
  }
});

test("a file for Moodle or Canvas erases no mark unasked, and no title or name passes for something else", async (t) => {
  const { server, group, students: [ada, bo] } = await classFor(t, "Name,ID\nAda,0\nBo,2\nCy,3");
  const [quiz, bonus] = [await group.assign({ title: "Quiz (77)", points: 3 }), await group.assign({ title: "Bonus" })];
  const override = ({ row }, { id }, points) => group.do("override", { student: row, assignment: id, points, extra: "yes" });
  await override(ada, quiz, 1);
  await override(bo, quiz, 4);
  const quizAlone = ['\ufeffFull name,ID number,Email address,Username,"Quiz (77) (%)"', '"Ada",-,-,-,33.33', '"Bo","2",-,-,100', ""];
  assert.deepEqual(await group.grades("moodle"), quizAlone);
  await override(bo, bonus, 5);
  for (const format of ["moodle", "moodle-points", "canvas"]) {
    refused(await group.ask("export", { format }), 409, "missing_marks");
  }
  assert.deepEqual(await group.grades("moodle", { assignment: quiz.id }), quizAlone);
  const exported = (...words) => server.admin("export", "--class", "7B", "--format", "canvas", ...words);
  assert.match(exported().stderr, /erase marks .* --assignment .* --blanks/);

  await group.do("change-student", { student: ada.row, name: "Bo" });
  assert.deepEqual(exported("--assignment", "quiz (77)").stdout.split("\r\n"), [
    '\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,"Quiz [77]"', "Points Possible,,,,,3", `"Bo #${ada.row}",,,,,1`, '"Bo",,"2",,,4', "",
  ]);
});
