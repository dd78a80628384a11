// How teachers get in, and that no one reaches what is not theirs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BUILD, ROOT, assertRefused, temporaryFolder } from "../support/ouro.js";
import { Teacher, addTeacher, attempted, handIn } from "./school.js";
import { PASSWORD, Student, accepted, refused, request, serverFor, signedUp, startServer } from "./support.js";

const ROUTES = execFileSync(join(BUILD, "tests/server/route_list"), { encoding: "utf8" })
  .trim()
  .split("\n")
  .map((line) => line.split(" "))
  .map(([method, name, audience, ...fields]) => ({ method, name, audience, fields }));
const TEACHERS_ROUTES = ROUTES.filter(({ name }) => name.startsWith("teach/"));

const invitationOf = (server) => server.greeting.match(/teach\/#first=(\w+)/)?.[1];
const contents = (server) => server.sql(".dump");

test("the printed link makes the first teacher, once", async (t) => {
  const earlier = await startServer();
  await earlier.stop();
  const server = await serverFor(t, { data: earlier.data });
  await signedUp(server, "Ada");
  const teacher = new Teacher(server, "Ms Reed");
  const enter = (invitation, name) => teacher.post("first-teacher", { invitation, name, password: PASSWORD });
  for (const stale of ["", invitationOf(earlier)]) {
    refused(await enter(stale, "Ms Reed"), 403, "bad_link");
  }
  refused(await enter(invitationOf(server), "ada"), 409, "name_taken");
  const replies = await Promise.all(["Ms Reed", "Mr Kay"].map((name) => enter(invitationOf(server), name)));
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 403]);
  assert.equal((await teacher.account()).teacher, "host");
  assert.equal(invitationOf(await serverFor(t, { data: server.data })), undefined);
  assert.doesNotMatch(server.admin("export").stdout, /Reed|Kay/);
  refused(await teacher.post("delete-account", { password: PASSWORD }), 403, "in_class");
});

test("`ouro admin teacher` adds or recovers a teacher, and spoils the link", async (t) => {
  const server = await serverFor(t);
  const first = await addTeacher(server, "Ms Reed");
  await first.addClass("7B");
  const fields = { invitation: invitationOf(server), name: "Eve", password: PASSWORD };
  refused(await new Student(server).post("first-teacher", fields), 403, "bad_link");
  const again = await addTeacher(server, "ms reed");
  assert.equal(await first.account(), null);
  assert.deepEqual((await again.do("home")).classes.map(({ name }) => name), ["7B"]);
  await signedUp(server, "Ada");
  assertRefused(server.admin("teacher", "Ada"), /Ada is a student/);
});

test("the host adds colleagues, sets sign-up and takes a backup that can be served", async (t) => {
  const server = await serverFor(t);
  const host = await addTeacher(server, "Ms Reed");
  const [{ password }] = (await host.do("add-teacher", { name: "Mr Kay" })).slips;
  refused(await host.ask("add-teacher", { name: "mr kay" }), 409, "name_taken");
  assert.equal(accepted(await new Teacher(server, "Mr Kay").signIn(password)).account.teacher, "colleague");
  const [renewed] = (await host.do("add-teacher", { name: "Mr Kay", recover: "yes" })).slips;
  await host.do("signup", { signup: "code" });
  refused(await new Student(server, "Eve").signUp({ code: "" }), 403, "wrong_code");

  const data = temporaryFolder();
  writeFileSync(join(data, "course.db"), (await host.ask("backup")).bytes);
  accepted(await new Teacher(await serverFor(t, { data }), "Mr Kay").signIn(renewed.password));
});

test("every route is in the manual", () => {
  const manual = readFileSync(join(ROOT, "docs/reference/http-api.md"), "utf8");
  const missing = ROUTES.filter(({ method, name }) => !manual.includes(`\`${method} api/${name}\``));
  assert.deepEqual(missing, []);
});

test("every teacher's route refuses guests, students and the teachers of other classes", async (t) => {
  const server = await serverFor(t);
  const [host, colleague] = [await addTeacher(server, "Ms Reed"), await addTeacher(server, "Mr Kay")];
  const schools = [];
  for (const teacher of [host, colleague]) {
    const group = await teacher.addClass("7B");
    const [student] = await group.enrol("Ada");
    const assignment = await group.assign();
    accepted(await handIn(student, assignment, await attempted(server, student, assignment)));
    const ids = { class: group.id, to: group.id, student: student.row, unplaced: student.row, assignment: assignment.id };
    schools.push({ teacher, student, assignment, ids });
  }
  const filler = { name: "Eve", title: "New", points: 1, roster: "Eve", game: "mode=challenge", signup: "closed" };
  const before = contents(server);

  assert.ok(TEACHERS_ROUTES.length > 20);
  for (const { name, audience, fields } of TEACHERS_ROUTES) {
    await t.test(name, async () => {
      const call = (who, ids) => Teacher.prototype.ask.call(who, name.slice("teach/".length), { ...filler, ...ids });
      refused(await call(new Student(server), schools[0].ids), 401, "signed_out");
      refused(await request(`${server.url}api/${name}`), 401, "signed_out");
      refused(await call(schools[0].student, schools[0].ids), 403, "not_teacher");
      assert.equal(audience === "class", fields.includes("class"));
      if (audience === "host") {
        refused(await call(colleague, {}), 403, "not_host");
      }
      for (const [own, other] of audience === "class" ? [schools, [...schools].reverse()] : []) {
        refused(await call(own.teacher, other.ids), 403, "not_yours");
        for (const field of fields.filter((each) => each in own.ids)) {
          refused(await call(own.teacher, { ...own.ids, [field]: other.ids[field] }), 403, "not_yours");
        }
      }
    });
  }
  const foreign = { assignment: String(schools[1].assignment.id), replay: "" };
  refused(await schools[0].student.post("starts", foreign), 403, "not_yours");
  refused(await schools[0].student.post("attempts", foreign), 403, "not_yours");
  assert.equal(contents(server), before);
  assert.deepEqual((await colleague.do("home")).classes, [{ id: schools[1].ids.class, name: "7B", students: 1 }]);
});
