// Signing up, in and out, and what protects an account.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { OURO_FAST } from "../support/ouro.js";
import {
  PASSWORD, Student, accepted, enrol, playedGame, refused, request, serverFor, signedUp,
} from "./support.js";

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

test("a session expires", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  server.sql("UPDATE sessions SET expires_ms = expires_ms - 29 * 86400000");
  assert.equal((await ada.account()).name, "Ada");
  server.sql("UPDATE sessions SET expires_ms = expires_ms - 86400000");
  assert.equal(await ada.account(), null);
});

test("deleting an account leaves nothing of it", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Lovelace");
  accepted(await ada.submit(await playedGame(server, ada)));
  refused(await ada.post("delete-account", { password: "no" }), 401, "wrong_password");
  accepted(await ada.post("delete-account", { password: PASSWORD }));

  refused(await ada.signIn(), 401, "wrong_password");
  for (const table of ["accounts", "sessions", "seeds", "awards"]) {
    assert.equal(server.sql(`SELECT count(*) FROM ${table}`), "0");
  }
  await server.stop();
  assert.deepEqual(readdirSync(server.data), ["course.db"]);
  assert.ok(!readFileSync(join(server.data, "course.db")).includes("Lovelace"));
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
    /^ouro_session=[0-9a-f]{64}; Max-Age=2592000; HttpOnly; SameSite=Strict$/,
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
  const peakKiB = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
  assert.ok(peakKiB < 3 * 64 * 1024, "more than two hashes ran at once");

  const password = server.admin("reset-password", "Ada").stdout.trim().split(" ").at(-1);
  accepted(await victim.signIn(password));
});
