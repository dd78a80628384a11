// `ouro admin`, used beside a running server.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import {
  Student, accepted, playedGame, refused, request, serverFor, signedUp, until,
} from "./support.js";

const withoutTimes = (text) => text.replaceAll(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/g, "TIME");

test("list and export show points, and names stay text in a spreadsheet", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  accepted(await ada.submit(await playedGame(server, ada)));
  assert.equal(
    withoutTimes(server.admin("list").stdout),
    "points  signed up (UTC)      won (UTC)            name\n     5  TIME  TIME  Ada\n",
  );

  for (const name of ["=1+1", "@x", "007", 'Li, "Lee"', "True", "ليلى"]) {
    await signedUp(server, name);
  }
  assert.deepEqual(withoutTimes(server.admin("export").stdout).split("\r\n"), [
    "\ufeffname,points,signed_up_utc,won_utc",
    `"'007",0,TIME,`,
    `"'=1+1",0,TIME,`,
    `"'@x",0,TIME,`,
    '"Ada",5,TIME,TIME',
    '"Li, ""Lee""",0,TIME,',
    `"'True",0,TIME,`,
    '"ليلى",0,TIME,',
    "",
  ]);
});

test("reset-password prints a new one and signs the student out", async (t) => {
  const server = await serverFor(t);
  const zoe = await signedUp(server, "Zoë");
  const { stdout } = server.admin("reset-password", "ZOË");
  const [, password] = stdout.match(/^New password for Zoë: (\w{4}-\w{4}-\w{4})\n$/);
  assert.equal(await zoe.account(), null);
  refused(await zoe.signIn(), 401, "wrong_password");
  accepted(await zoe.signIn(password));
  assertRefused(server.admin("reset-password", "Bob"), /no student has that name/);
});

test("a backup of a busy server can be served, and overwrites nothing", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  accepted(await ada.submit(await playedGame(server, ada)));
  const data = temporaryFolder();
  const file = join(data, "course.db");
  const writes = Array.from({ length: 50 }, () => ada.seed());
  await Promise.race(writes);
  assert.equal(server.admin("backup", file).status, 0);
  await Promise.all(writes);

  const copy = readFileSync(file);
  assertRefused(server.admin("backup", file), /File exists/);
  assert.deepEqual(readFileSync(file), copy);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  const restored = new Student(await serverFor(t, { data }), "Ada");
  assert.equal(accepted(await restored.signIn()).account.points, 5);
});

test("sign-up can need a class code or be closed, at once", async (t) => {
  const server = await serverFor(t);
  const mode = async () => accepted(await request(`${server.url}api/me`)).signup;
  const ada = new Student(server, "Ada");
  assert.equal(await mode(), "open");

  server.admin("signup", "code", "Room 12");
  assert.equal(server.admin("signup").stdout, "Sign-up needs the class code Room 12\n");
  assert.equal(await mode(), "code");
  refused(await ada.signUp(), 403, "wrong_code");
  refused(await ada.signUp({ code: "Room 13" }), 403, "wrong_code");
  accepted(await ada.signUp({ code: " room 12" }));

  assert.equal(server.admin("signup", "closed").stdout, "Sign-up is closed\n");
  refused(await ada.signUp({ name: "Bob", code: "Room 12" }), 403, "signup_closed");
  accepted(await ada.signIn());
});

test("guessing the class code is slowed for that address alone", async (t) => {
  const data = temporaryFolder();
  assert.equal(ouro(["admin", "--data", data, "signup", "code", "viper"]).status, 0);
  const server = await serverFor(t, { data });
  const visitor = new Student(server, "");
  const signUp = (code, address) =>
    visitor.post("signup", { name: "Ada", password: "12345678", code }, { "x-forwarded-for": address });
  const statuses = [];
  const guesses = Array.from({ length: 150 }, async (_, i) => statuses.push((await signUp(`${i}`, "192.0.2.1")).status));
  // The 121st is answered in its turn. The others that queue would take 40 seconds, so the stop turns them away.
  await until(() => statuses.filter((status) => status === 403).length > 120 && statuses.includes(429));
  accepted(await signUp("viper", "192.0.2.2"));
  await server.stop();
  await Promise.all(guesses);
  assert.ok(statuses.includes(503), "none was still waiting");
});

test("whatever makes a new course says so, and where", async (t) => {
  const data = join(temporaryFolder(), "typo");
  const setCode = () => ouro(["admin", "signup", "code", "viper", "--data", data]).stdout;
  assert.ok(setCode().startsWith(`Made a new course at ${data}/course.db\n`));
  assert.equal(setCode(), "Sign-up needs the class code viper\n");
  assert.doesNotMatch((await serverFor(t, { data })).greeting, /new course/);
  assert.match((await serverFor(t)).greeting, /course\.db, a new course that anyone can join/);
});

test("a mistyped command is refused in one line and creates nothing", () => {
  const data = temporaryFolder();
  for (const [words, cause] of [
    [[], /missing an action/],
    [["lisst"], /unknown action 'lisst'/],
    [["list"], /no course at .*--data/],
    [["list", "all"], /unexpected argument 'all'/],
    [["reset-password"], /missing the student's name/],
    [["backup"], /missing the file/],
    [["signup", "ajar"], /open, closed or code/],
    [["signup", "code"], /give a class code/],
    [["signup", "open", "wide"], /unexpected 'wide'/],
  ]) {
    assertRefused(ouro(["admin", "--data", data, ...words]), cause);
  }
  assert.deepEqual(readdirSync(data), []);
});
