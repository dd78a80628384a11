// Signing up, in and out, and what protects an account.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { OURO_FAST } from "../support/ouro.js";
import { addTeacher } from "./school.js";
import {
  PASSWORD, Student, accepted, enrol, holds, playedGame, refused, request, serverFor, signedUp, until,
} from "./support.js";
import { memoryKiB } from "./usage.js";

test("a student signs up, out and in again", async (t) => {
  const ada = new Student(await serverFor(t), "Ada");
  const account = { name: "Ada", points: 0, reward_open: true };
  assert.equal(await ada.account(), null);
  assert.deepEqual(accepted(await ada.signUp()).account, account);
  assert.deepEqual(await ada.account(), account);

  const oldCookie = ada.cookie;
  assert.equal(accepted(await ada.post("signout")).account, null);
  refused(await ada.post("seeds", {}, { cookie: oldCookie }), 401, "signed_out");
  refused(await ada.signIn("wrong horse"), 401, "wrong_password");
  assert.deepEqual(accepted(await ada.signIn()).account, account);
});

test("names in any script come back as typed, and match however they are typed", async (t) => {
  const server = await serverFor(t);
  for (const name of ["ليلى", "李雷 🐍", "<img src=x>", "x'); DROP TABLE accounts;--"]) {
    assert.equal((await (await signedUp(server, name)).account()).name, name);
  }
  await signedUp(server, "Zoë Ёлкина");
  const retyped = new Student(server, "  zoe\u0308   ЁЛКИНА ");
  refused(await retyped.signUp(), 409, "name_taken");
  assert.equal(accepted(await retyped.signIn()).account.name, "Zoë Ёлкина");
});

test("a name matches from any keyboard, and older accounts that share one all sign in", async (t) => {
  const server = await serverFor(t);
  const signIn = async (name, password) => accepted(await new Student(server, name).signIn(password)).account.name;
  await signedUp(server, "Sam O'Dell");
  assert.equal(await signIn("Sam O’Dell"), "Sam O'Dell");
  refused(await new Student(server, "sam o’dell").signUp(), 409, "name_taken");

  // As the migration leaves them: with keys of their own, and one plain form.
  const addOlder = async (name, password) => {
    accepted(await new Student(server, "new").signUp({ password }));
    server.sql(`UPDATE accounts SET name = '${name}', name_key = lower('${name}'),
      name_plain = (SELECT name_plain FROM accounts WHERE id = 1) WHERE name = 'new'`);
  };
  await addOlder("Sam O’Dell", PASSWORD);
  await addOlder("Sam O‘Dell", "battery staple");
  assert.equal(await signIn("Sam O'Dell"), "Sam O'Dell");
  assert.equal(await signIn("Sam O’Dell"), "Sam O’Dell");
  assert.equal(await signIn("Sam O'Dell", "battery staple"), "Sam O‘Dell");
  assert.match(server.admin("reset-password", "Sam O`Dell").stderr, /could be Sam O'Dell or Sam O’Dell/);
  assert.match(server.admin("reset-password", "sam o’dell").stdout, /^New password for Sam O’Dell/);
});

test("bad names and passwords are refused by name", async (t) => {
  const ada = new Student(await serverFor(t), "Ada");
  refused(await ada.signUp({ name: " " }), 422, "bad_name");
  refused(await ada.signUp({ password: "пароль7" }), 422, "bad_password");
  refused(await ada.signUp({ password: "x".repeat(129) }), 422, "bad_password");
  refused(await ada.signUp({ password: 12345678 }), 400, "missing_field");
  accepted(await ada.signUp({ password: "caf\u00e9 noir" }));
  accepted(await ada.signIn("cafe\u0301 noir"));
});

test("a new password ends the other sessions", async (t) => {
  const server = await serverFor(t);
  const laptop = await signedUp(server, "Ada");
  const phone = new Student(server, "Ada");
  accepted(await phone.signIn());
  const change = { password: PASSWORD, new_password: "battery staple" };
  refused(await laptop.post("password", { ...change, password: "no" }), 401, "wrong_password");
  accepted(await laptop.post("password", change));

  assert.equal((await laptop.account()).name, "Ada");
  assert.equal(await phone.account(), null);
  refused(await phone.signIn(), 401, "wrong_password");
  accepted(await phone.signIn("battery staple"));
});

const age = (server, minutes) => server.sql(`UPDATE sessions SET expires_ms = expires_ms - ${minutes} * 60000`);

test("a session ends with the browser or the day, unless a student asks to stay for 30 days", async (t) => {
  const server = await serverFor(t);
  const shared = await signedUp(server, "Ada");
  const own = new Student(server, "Ada");
  const { headers } = await own.post("signin", { name: "Ada", password: PASSWORD, stay: "yes" });
  assert.match(headers["set-cookie"][0], /; Max-Age=2592000;/);
  age(server, 12 * 60 - 5);
  assert.equal((await shared.account()).name, "Ada");
  age(server, 5);
  assert.equal(await shared.account(), null);
  age(server, 29 * 24 * 60);
  assert.equal((await own.account()).name, "Ada");
  age(server, 12 * 60);
  assert.equal(await own.account(), null);
});

test("a teacher's session ends after an idle hour, however often the page asks for news", async (t) => {
  const server = await serverFor(t);
  const teacher = await addTeacher(server, "Host");
  age(server, 50);
  await teacher.do("home");
  age(server, 50);
  await teacher.do("home", { idle: "yes" });
  await teacher.account();
  accepted(await teacher.post("work"));
  age(server, 10);
  refused(await teacher.ask("home"), 401, "signed_out");
});

test("two servers on one host keep their cookies apart", async (t) => {
  const signUp = async () => {
    const ada = new Student(await serverFor(t), "Ada");
    return { ada, cookie: (await ada.signUp()).headers["set-cookie"][0].split(";")[0] };
  };
  const both = [await signUp(), await signUp()];
  const jar = new Map(both.map(({ cookie }) => cookie.split("=")));
  for (const { ada } of both) {
    accepted(await ada.post("seeds", {}, { cookie: [...jar].map((pair) => pair.join("=")).join("; ") }));
  }
});

test("deleting an account leaves nothing of it", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Lovelace");
  accepted(await ada.submit(await playedGame(server, ada)));
  refused(await ada.post("delete-account", { password: "no" }), 401, "wrong_password");
  assert.ok(holds(server, "Lovelace"));
  accepted(await ada.post("delete-account", { password: PASSWORD }));
  assert.ok(!holds(server, "ovelace"));

  refused(await ada.signIn(), 401, "wrong_password");
  for (const table of ["accounts", "sessions", "seeds", "awards"]) {
    assert.equal(server.sql(`SELECT count(*) FROM ${table}`), "0");
  }
  await server.stop();
  assert.deepEqual(readdirSync(server.data).filter((name) => name !== "backups"), ["course.db"]);
  assert.ok(!readFileSync(join(server.data, "course.db")).includes("Lovelace"));
});

test("a deleted name leaves the log once another program stops reading", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Lovelace");
  const reader = spawn("sqlite3", [join(server.data, "course.db")]);
  t.after(() => reader.kill());
  reader.stdin.write("BEGIN; SELECT count(*) FROM accounts;\n");
  await once(reader.stdout, "data");
  accepted(await ada.post("delete-account", { password: PASSWORD }));
  assert.ok(holds(server, "Lovelace"));
  reader.stdin.end();
  await until(() => !holds(server, "ovelace"));
});

test("a request that names its account is refused to any other", async (t) => {
  const server = await serverFor(t);
  const account = await (await signedUp(server, "Ada")).id();
  assert.match(account, /^[1-9]\d+$/);
  const bob = await signedUp(server, "Bob");
  const { replay } = await playedGame(server, bob);
  const fields = { account, replay, password: PASSWORD, new_password: "battery staple" };
  for (const route of ["seeds", "games", "password", "delete-account", "signout"]) {
    refused(await bob.post(route, fields), 409, "other_account");
  }
  assert.equal(accepted(await bob.post("games", { replay, account: await bob.id() })).awarded, 5);
  assert.notEqual(await (await signedUp(await serverFor(t), "Ada")).id(), account);
});

test("a lack of memory is no wrong password, and costs no try", async (t) => {
  const server = await serverFor(t, { program: OURO_FAST });
  const ada = await signedUp(server, "Ada");
  const limitData = (size) => execFileSync("prlimit", [`--pid=${server.pid}`, `--data=${size}:`]);
  // Room for a connection's thread, but not for a hash's 64 MiB.
  const usedKiB = memoryKiB(server.pid, "VmData");
  limitData((usedKiB + 32 * 1024) * 1024);
  for (const student of [...Array(6).fill(ada), new Student(server, "no one")]) {
    refused(await student.signIn(), 503, "busy");
  }
  refused(await ada.signUp({ name: "Bob" }), 503, "busy");
  limitData("unlimited");
  accepted(await ada.signIn());
});

test("a crowd is told when to try again, and a stop turns the queue away", async (t) => {
  const server = await serverFor(t, { program: OURO_FAST });
  const signUps = Array.from({ length: 400 }, (_, i) => new Student(server, `${i}`).signUp().catch(() => null));
  await until(() => server.log().includes("503 busy"));
  await server.stop();
  const replies = (await Promise.all(signUps)).filter(Boolean);
  const admitted = replies.filter(({ status }) => status === 200);
  for (const reply of replies.filter((each) => !admitted.includes(each))) {
    refused(reply, 503, "busy");
    assert.equal(reply.headers["retry-after"], "2");
  }
  assert.ok(admitted.length < 100, "the stop waited for the queue");
  assert.equal(server.sql("SELECT count(*) FROM accounts"), `${admitted.length}`);
});

test("no secret is stored or logged", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const token = ada.cookie.split("=")[1];
  await request(`${server.url}api/me?token=${token}`, { headers: { cookie: ada.cookie } });
  const dump = server.sql(".dump");
  await server.stop();

  assert.match(dump, /\$argon2id\$/);
  for (const secret of [token, PASSWORD]) {
    assert.ok(!dump.includes(secret) && !server.log().includes(secret));
  }
  assert.equal(statSync(join(server.data, "course.db")).mode & 0o777, 0o600);
});

test("the cookie is HttpOnly and SameSite, and Secure behind TLS", async (t) => {
  const ada = new Student(await serverFor(t), "Ada");
  assert.match(
    (await ada.signUp()).headers["set-cookie"][0],
    /^ouro_session_\d+=[0-9a-f]{64}; HttpOnly; SameSite=Strict$/,
  );
  const fields = { name: "Ada", password: PASSWORD };
  const proxied = await ada.post("signin", fields, { "x-forwarded-proto": "https" });
  assert.match(proxied.headers["set-cookie"][0], /; Secure$/);
  assert.equal(proxied.headers["cache-control"], "no-store");
});

test("requests from other sites are refused", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  for (const headers of [
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
    { origin: "http://other.example" },
    { origin: `http://127.0.0.1:${server.port + 1}` },
    { origin: "null" },
  ]) {
    refused(await ada.post("signout", {}, headers), 403, "cross_site");
  }
  for (const type of ["text/plain", "text/plain; application/json", "application/jsonp", ""]) {
    refused(await ada.post("signout", {}, { "content-type": type }), 415, "not_json");
  }
  const get = await request(`${server.url}api/signout`, { headers: { cookie: ada.cookie } });
  refused(get, 405, "wrong_method");
  const own = { origin: new URL(server.url).origin };
  accepted(await ada.post("seeds", {}, { ...own, "content-type": "Application/JSON; charset=x" }));
});

test("guessing is slowed, while forty classmates at the same address all sign in", async (t) => {
  const server = await serverFor(t, { program: OURO_FAST });
  const classmates = await enrol(server, 40);
  const victim = await signedUp(server, "Ada");

  for (const target of [victim, new Student(server, "no one")]) {
    const guesses = await Promise.all(Array.from({ length: 30 }, (_, i) => target.signIn(`${i}`)));
    assert.equal(guesses.filter(({ status }) => status === 401).length, 5);
    assert.equal(guesses.filter(({ status }) => status === 429).length, 25);
    const slowed = await target.signIn();
    refused(slowed, 429, "too_many_tries");
    assert.equal(slowed.headers["retry-after"], "30");
  }

  let signedIn = 0;
  const signIns = classmates.map(async (student) => {
    accepted(await student.signIn());
    signedIn += 1;
  });
  await Promise.race(signIns);
  await victim.seed();
  assert.ok(signedIn < 40, "a request waited behind the whole queue of hashes");
  await Promise.all(signIns);
  const peakKiB = memoryKiB(server.pid, "VmHWM");
  assert.ok(peakKiB < 3 * 64 * 1024, "more than two hashes ran at once");

  const password = server.admin("reset-password", "Ada").stdout.trim().split(" ").at(-1);
  accepted(await victim.signIn(password));
});

const from = (address) => ({ "x-forwarded-for": address });

test("a guesser keeps out neither another address, nor a browser or a session of the owner's", async (t) => {
  const server = await serverFor(t, { program: OURO_FAST });
  const ada = new Student(server, "Ada");
  const marksIn = ({ headers }) => headers["set-cookie"].at(-1).split(";")[0];
  const signIn = (password, headers) => new Student(server).post("signin", { name: "Ada", password }, headers);
  const adas = marksIn(await ada.signUp());
  const bobs = marksIn(await new Student(server, "Bob").signUp());
  const shared = marksIn(await new Student(server).post("signin", { name: "Bob", password: PASSWORD }, { cookie: adas }));
  const guess = (headers) => Promise.all(Array.from({ length: 5 }, () => signIn("guess", headers)));

  await guess(from("2001:db8::1"));
  refused(await signIn(PASSWORD, from("2001:db8::2")), 429, "too_many_tries");
  refused(await signIn(PASSWORD, { ...from("2001:db8::1"), cookie: bobs }), 429, "too_many_tries");
  accepted(await signIn(PASSWORD, from("192.0.2.9")));

  const crowd = await Promise.all(Array.from({ length: 14 }, (_, i) => guess(from(`198.51.100.${i}`))));
  assert.ok(crowd.flat().some(({ status }) => status === 429), "many addresses guess without limit");
  accepted(await signIn(PASSWORD, { ...from("2001:db8::1"), cookie: shared }));
  await guess({ cookie: adas });
  refused(await signIn(PASSWORD, { cookie: adas }), 429, "too_many_tries");
  accepted(await ada.post("password", { password: PASSWORD, new_password: "battery staple" }, from("2001:db8::1")));
});

test("wrong codes from the school's address are slowed, and classmates still get in", async (t) => {
  const server = await serverFor(t, { program: OURO_FAST });
  const form = await (await addTeacher(server, "Host")).addClass("7B");
  const { code } = (await form.do("class")).class;
  server.admin("signup", "code", "viper");
  const guess = () => new Student(server, "Pest").signUp({ code: "adder" });
  await Promise.all(Array.from({ length: 121 }, guess));
  accepted(await new Student(server, "Ada").signUp({ code: "viper" }));

  const flood = Array.from({ length: 40 }, guess);
  await until(() => server.log().includes("429 too_many_tries"));
  accepted(await new Student(server, "Bob").signUp({ code }));
  await server.stop();
  const answered = (await Promise.all(flood)).filter(({ status }) => status === 403);
  assert.ok(answered.length < 20, `${answered.length} guesses were answered`);
});

test("an address makes 300 accounts, and a class's code still admits", async (t) => {
  const server = await serverFor(t, { program: OURO_FAST });
  const { code } = (await (await (await addTeacher(server, "Host")).addClass("7B")).do("class")).class;
  let made = 0;
  let reply;
  while ((reply = await new Student(server, `pest ${made}`).signUp()).status === 200) {
    assert.ok((made += 1) < 330);
  }
  refused(reply, 429, "too_many_accounts");
  assert.ok(made >= 300);
  accepted(await new Student(server, "Ada").signUp({ code }));
  accepted(await new Student(server).post("signup", { name: "Bob", password: PASSWORD }, from("192.0.2.9")));
});
