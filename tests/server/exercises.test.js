// Exercises as assignments: handing in, confirming, sending back, model answers, plans and drafts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { unzipSync } from "fflate";

import { STEPS } from "../../web/lab/common/catalogue.js";
import { ROOT } from "../support/ouro.js";
import { addTeacher } from "./school.js";
import { Student, accepted, refused, request, serverFor } from "./support.js";

async function classFor(t) {
  const server = await serverFor(t);
  const teacher = await addTeacher(server, "Ms Reed");
  const group = await teacher.addClass("7B");
  const [ada, bo] = await group.enrol("Ada\nBo");
  return { server, teacher, group, ada, bo };
}

const assign = (group, exercise, more) => group.do("add-assignment", { title: exercise, points: 10, exercise, ...more });
const handIn = (student, { id }, score, source = `// ${score}`) =>
  student.post("exercise-attempts", { assignment: `${id}`, source, score: `${score}` });
const workOf = async (student) => accepted(await student.post("work")).assignments[0];

/** Points, state and verdict. */
async function cellOf(group, student, { id }) {
  const cell = (await group.do("grid")).marks.find(([row, column]) => row === student.row && column === id);
  return [cell[2], cell[6], cell[7]];
}

test("an exercise earns its share, is sent back, and keeps the teacher's texts", async (t) => {
  const { group, ada } = await classFor(t);
  const texts = { instructions: "Two lines,\n<b>é</b>", starter: "int main(void) {\n\t\n}\n" };
  const task = await assign(group, "walls", texts);
  await group.do("change-assignment", { assignment: task.id, title: "Walls", points: 8 });
  const { exercise, instructions, starter } = await workOf(ada);
  assert.deepEqual({ exercise, instructions, starter }, { exercise: "walls", ...texts });

  accepted(await handIn(ada, task, 75));
  accepted(await handIn(ada, task, 25));
  assert.deepEqual(await cellOf(group, ada, task), [6, "trying", "unconfirmed"]);
  assert.equal(accepted(await handIn(ada, task, 100)).awarded, 8);
  await group.do("override", { student: ada.row, assignment: task.id, note: "Name it better", send_back: "yes" });
  assert.equal(accepted(await handIn(ada, task, 100)).repeat, true);
  const { is_done, is_sent_back, note, mark } = await workOf(ada);
  assert.deepEqual([is_done, is_sent_back, note, mark], [false, true, "Name it better", 8]);
  accepted(await handIn(ada, task, 100, "// better"));
  assert.deepEqual(await cellOf(group, ada, task), [8, "done", "unconfirmed"]);

  refused(await handIn(ada, task, 101), 422, "bad_field");
  refused(await handIn(ada, await group.assign(), 100), 422, "changed_rules");
  refused(await ada.post("attempts", { assignment: `${task.id}`, replay: "" }), 422, "bad_replay");
  const add = (fields) => group.ask("add-assignment", { title: "New", points: 1, exercise: "eat", ...fields });
  assert.equal((await add({ exercise: "../eat" })).json.details.cause, "no_exercise");
  refused(await add({ starter: "/".repeat(32 * 1024 + 1) }), 422, "bad_field");
});

test("a false score is corrected, and the mark falls back on the best true one, after a move too", async (t) => {
  const { teacher, group, ada, bo } = await classFor(t);
  const task = await assign(group, "eat", { due_ms: 1000 });
  accepted(await handIn(ada, task, 66));
  accepted(await handIn(ada, task, 100, "// nothing"));
  accepted(await handIn(bo, task, 100));
  assert.equal((await group.grades())[1], '"Ada",,,10,10,0,"eat",,"eat"');

  const found = { "// nothing": 0, "// 66": 66, "// 100": 100 };
  const seen = [];
  for (let waiting; (waiting = (await group.do("unconfirmed")).hand_ins).length > 0; ) {
    for (const { student, assignment, number, source } of waiting) {
      seen.push(source);
      await group.do("confirm", { student, assignment, attempt: number, score: found[source] });
    }
  }
  assert.deepEqual(seen, ["// nothing", "// 100", "// 66"]);
  assert.deepEqual((await group.grades()).slice(1, 3), ['"Ada",,,6.6,6.6,0,"eat",,', '"Bo",,,10,10,0,"eat",,']);
  assert.equal(accepted(await handIn(ada, task, 100, "// nothing")).repeat, true);

  const other = await teacher.addClass("7C");
  await group.do("move-student", { student: ada.row, to: other.id });
  assert.equal((await other.do("class")).earlier_work[0].mark, 6.6);
  const twin = await assign(other, "eat", { title: "Eating" });
  assert.deepEqual(await cellOf(other, ada, twin), [6.6, "trying", "confirmed"]);
  const { attempts } = await other.do("attempts", { student: ada.row, assignment: twin.id });
  assert.deepEqual([attempts[0].verdict, attempts[0].claimed, attempts[0].score], ["corrected", 100, 0]);
});

test("a model is held back while it would give away a step that is still open", async (t) => {
  const { server, teacher, group, ada, bo } = await classFor(t);
  const guest = new Student(server);
  const modelsOf = async ({ cookie }) => Object.keys((await request(`${server.url}api/models`, { headers: { Cookie: cookie ?? "" } })).json.models);
  assert.equal((await modelsOf(guest)).length, STEPS.length);

  const draw = await assign(group, "draw");
  await assign(group, "loop");
  assert.deepEqual([await modelsOf(guest), await modelsOf(ada)], [[], ["hello"]]);
  accepted(await handIn(ada, draw, 100));
  assert.deepEqual([await modelsOf(ada), await modelsOf(bo)], [["hello", "draw", "variables"], ["hello"]]);
  await group.do("change-assignment", { assignment: draw.id, title: "draw", points: 10, due_ms: 1000 });
  assert.deepEqual(await modelsOf(bo), ["hello", "draw", "variables"]);
  assert.equal((await modelsOf(teacher)).length, STEPS.length);
});

test("six plans cover every step in each language, and the site carries no plan or answer", async (t) => {
  const { server, teacher } = await classFor(t);
  const { plans: { lessons, ...languages }, answers } = await teacher.do("plans");
  assert.deepEqual(lessons.flatMap(({ exercises }) => exercises), STEPS.map(({ exercise }) => exercise));
  assert.deepEqual(lessons.map(({ minutes }) => minutes.reduce((sum, each) => sum + each)), Array(6).fill(50));
  assert.deepEqual(Object.keys(languages), ["ar", "en", "es", "fr", "ru"]);
  const codeIn = (plan) => JSON.stringify(plan).match(/`.+?`/g).sort();
  for (const plans of Object.values(languages)) {
    assert.deepEqual(plans.map(({ parts }) => parts.length), lessons.map(({ minutes }) => minutes.length));
    assert.deepEqual(plans.map(codeIn), languages.en.map(codeIn));
  }
  assert.equal(answers.speed, readFileSync(join(ROOT, "teaching/answers/speed.c"), "utf8"));

  for (const path of ["teaching/plans/en.json", "source/project/teaching/answers/speed.c"]) {
    assert.equal((await request(server.url + path)).status, 404);
  }
  const files = Object.entries(unzipSync((await request(`${server.url}source/ouro.zip`)).bytes));
  const secrets = [languages.en[3].mistakes[2], answers.speed.match(/int ms = .*/)[0]];
  assert.ok(files.length > 500);
  assert.deepEqual(files.filter(([, bytes]) => secrets.some((secret) => Buffer.from(bytes).includes(secret))).map(([name]) => name), []);
});

test("drafts are their account's alone, two that differ are both kept, and they have a limit", async (t) => {
  const { server, teacher, group, ada, bo } = await classFor(t);
  const save = (browser, text, revision = 0, name = "bot") => ada.post("save-draft", { name, text, browser, revision: `${revision}` });
  const textsOf = async (student) => accepted(await student.post("drafts")).drafts.map(({ name, text }) => [name.replace(/~\d+/, "~"), text]).sort();

  accepted(await save("school", "its reply was lost"));
  const { revision } = accepted(await save("school", "one"));
  accepted(await save("home", "two", revision));
  assert.deepEqual(await textsOf(ada), [["bot", "two"]]);
  assert.equal(accepted(await save("school", "three", revision)).has_copy, true);
  assert.deepEqual([await textsOf(ada), await textsOf(bo)], [[["bot", "three"], ["bot~", "two"]], []]);
  refused(await bo.post("drafts", { account: await ada.id() }), 409, "other_account");

  const [task, other] = [await assign(group, "eat"), await teacher.addClass("7C")];
  const twin = await assign(other, "eat");
  accepted(await save("home", "moves along", 0, `assignment=${task.id}`));
  await group.do("move-student", { student: ada.row, to: other.id });
  assert.equal(Object.fromEntries(await textsOf(ada))[`assignment=${twin.id}`], "moves along");

  const large = "/".repeat(32 * 1024);
  refused(await save("home", `${large}/`), 422, "bad_field");
  const replies = await Promise.all(Array.from({ length: 64 }, (_, index) => save("home", large, 0, `file${index}`)));
  assert.deepEqual(replies.map(({ json }) => json.error).filter(Boolean), ["account_full"]);

  await teacher.do("erase", await other.remove("student", { student: ada.row }));
  assert.equal(server.sql("SELECT count(*) FROM drafts").trim(), "0");
});
