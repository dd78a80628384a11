// The server as another computer meets it: TLS, the addresses that it hands out, and a small disk.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { existsSync, readFileSync, readdirSync, rmSync, statSync, statfsSync, writeFileSync } from "node:fs";
import https from "node:https";
import { join } from "node:path";
import { test } from "node:test";

import { assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import { join as enter } from "./guest.js";
import { HERE, THERE, inNamespace } from "./namespace.js";
import { addTeacher } from "./school.js";
import { PASSWORD, Student, accepted, refused, request, serverFor, signedUp, until } from "./support.js";

const ADA = { name: "Ada", password: PASSWORD };

/** A server on every address. `tls` makes a request come from THERE, and trust its certificate alone. */
async function openServer(t, more = [], data = temporaryFolder()) {
  const server = await serverFor(t, { data, args: ["--data", data, "--host", "0.0.0.0", ...more] });
  const file = join(data, "certificate.pem");
  const tls = { client: https, localAddress: THERE, ca: existsSync(file) && readFileSync(file) };
  return { ...server, tls, plain: `http://${HERE}:${server.port}/`, secure: `https://${HERE}:${server.port}/` };
}

const get = (url, options) => request(url, { localAddress: THERE, ...options });
const post = (url, fields, { headers, ...options } = {}) =>
  get(url, { method: "POST", headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(fields), ...options });

function makeCertificate() {
  const folder = temporaryFolder();
  const words = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=x -addext subjectAltName=IP:${HERE}`;
  execFileSync("openssl", words.split(" "), { cwd: folder, stdio: "pipe" });
  return [join(folder, "cert.pem"), join(folder, "key.pem")];
}

inNamespace(import.meta.url, () => {
  test("another computer signs in over TLS alone, and plays as a guest without it", async (t) => {
    const server = await openServer(t);
    const { plain, secure, tls } = server;
    const { fingerprint256: fingerprint } = new X509Certificate(tls.ca);
    for (const said of [`reach it at ${plain}`, `encrypted, at ${secure}`, fingerprint]) {
      assert.ok(server.greeting.includes(said), said);
    }
    assert.equal(statSync(join(server.data, "certificate.pem")).mode & 0o777, 0o600);

    assert.equal((await get(plain)).status, 200);
    assert.deepEqual(accepted(await get(`${plain}api/me`)).secure, { address: secure, is_self_made: true });
    for (const route of ["signup", "signin", "first-teacher", "work", "teach/slips", "teach/export", "teach/backup"]) {
      refused(await post(`${plain}api/${route}`, ADA), 403, "needs_tls");
    }
    const [session] = (await post(`${secure}api/signup`, ADA, tls)).headers["set-cookie"];
    assert.match(session, /^__Secure-ouro_session_\d+=\w+; HttpOnly; SameSite=Strict; Secure$/);
    const cookie = session.split(";")[0];
    assert.equal(accepted(await get(`${secure}api/me`, { ...tls, headers: { cookie } })).account.name, "Ada");
    assert.equal(accepted(await get(`${plain}api/me`, { headers: { cookie: cookie.replace("__Secure-", "") } })).account, null);
    await assert.rejects(get(secure, { ...tls, minVersion: "TLSv1", maxVersion: "TLSv1.1", ciphers: "DEFAULT@SECLEVEL=0" }));
    accepted(await new Student(server, "Ada").signIn());

    for (const reply of [await request(`${server.url}api/address`), await get(`${secure}api/address`, tls)]) {
      assert.deepEqual(accepted(reply), { address: plain, sign_in: secure, fingerprint, rooms: true });
    }
    await get(`${plain}healthz`, { headers: { "x-forwarded-for": "198.51.100.9" } });
    await server.stop();
    assert.match(server.log(), new RegExp(`Z ${THERE} GET /healthz`));
    assert.ok((await openServer(t, [], server.data)).greeting.includes(fingerprint), "the certificate is kept");
  });

  test("a room joins players with and without TLS, and lets go of those who leave", async (t) => {
    const server = await openServer(t);
    const openFiles = () => readdirSync(`/proc/${server.pid}/fd`).length;
    const guest = await enter(server.plain, "ROOM");
    const before = openFiles();
    const leaver = await enter(server.secure, "ROOM", server.tls);
    leaver.socket.destroy();
    await until(() => openFiles() <= before);
    const student = await enter(server.secure, "ROOM", server.tls);
    student.say("name Ada");
    await until(() => guest.lobby?.members.some(({ name }) => name === "Ada"));
    await server.stop();
    await until(() => student.closed);
    assert.equal(student.closed[1], "stopped");
  });

  test("with a certificate that browsers trust, every address is secure", async (t) => {
    const [cert, key] = makeCertificate();
    const { plain, secure, data } = await openServer(t, ["--cert", cert, "--key", key]);
    assert.deepEqual(accepted(await get(`${plain}api/address`)), { address: secure, sign_in: secure, rooms: true });
    accepted(await post(`${secure}api/signup`, ADA, { client: https, ca: readFileSync(cert) }));
    assert.ok(!existsSync(join(data, "certificate.pem")));

    const serve = (...more) => ouro(["serve", "--port", "0", "--no-accounts", ...more], { timeout: 60_000 });
    assertRefused(serve("--cert", cert), /go together/);
    assertRefused(serve("--cert", cert, "--key", `${key}x`), /cannot read .*No such file/);
    assertRefused(serve("--cert", cert, "--key", makeCertificate()[1]), /do not match/);
    assertRefused(serve("--cert", key, "--key", cert), /not a PEM certificate/);
  });

  test("--plain-http, a TLS proxy and a container's port sign in without our TLS", async (t) => {
    const open = await openServer(t, ["--plain-http"]);
    accepted(await post(`${open.plain}api/signup`, ADA));
    assert.deepEqual(accepted(await get(`${open.plain}api/address`)), { address: open.plain, sign_in: open.plain, rooms: true });
    assert.match(open.greeting, /can read passwords/);

    const { plain, url } = await openServer(t);
    accepted(await post(`${plain}api/signup`, ADA, { headers: { "x-forwarded-proto": "https" } }));
    accepted(await post(`${plain}api/signin`, ADA, { headers: { host: "localhost:8000" } }));
    refused(await post(`${plain}api/signin`, ADA, { headers: { host: "localhost.example" } }), 403, "needs_tls");
    const byPlainProxy = { localAddress: undefined, headers: { host: "school.example", "x-forwarded-proto": "http" } };
    refused(await post(`${url}api/signin`, ADA, byPlainProxy), 403, "needs_tls");
  });

  test("--public-url goes into the first teacher's link and every address", async (t) => {
    for (const [given, address, signIn] of [
      ["https://school.example/snake", "https://school.example/snake/", "https://school.example/snake/"],
      ["http://room7.example", "http://room7.example/", "https://room7.example:80/"],
      ["http://[2001:db8::1]:8000/", "http://[2001:db8::1]:8000/", "https://[2001:db8::1]:8000/"],
    ]) {
      const { greeting, url } = await openServer(t, ["--public-url", given]);
      assert.ok(greeting.includes(`  ${signIn}teach/#first=`) && greeting.includes(`reach it at ${address}`), greeting);
      const said = accepted(await request(`${url}api/address`, { headers: { "x-forwarded-for": THERE } }));
      assert.deepEqual([said.address, said.sign_in, !!said.fingerprint], [address, signIn, address !== signIn]);
    }
    for (const bad of ["", "school.example", "https://a.example/?x", "https://a.example/#x", "ftp://a.example"]) {
      assertRefused(ouro(["serve", "--no-accounts", "--public-url", bad], { timeout: 60_000 }), /--public-url takes/);
    }
  });

  test("on a nearly full disk the log stays small, healthz says so, and the teacher gets in", async (t) => {
    const data = temporaryFolder();
    execFileSync("mount", ["-t", "tmpfs", "-o", "size=6m", "tmpfs", data]);
    const server = await serverFor(t, { data });
    t.after(() => execFileSync("umount", [data]));
    const teacher = await addTeacher(server, "Host");
    const ada = await signedUp(server, "Ada");
    for (let i = 0; i < 1600; i += 1) {
      await ada.seed(); // each adds a page or more to the log
    }
    assert.ok(statSync(join(data, "course.db-wal")).size < 2 ** 20);
    accepted(await request(`${server.url}healthz`));

    const { bavail, bsize } = statfsSync(data);
    writeFileSync(join(data, "other"), Buffer.alloc(bavail * bsize - 2 ** 20));
    await until(async () => (await request(`${server.url}healthz`)).status === 507);
    refused(await ada.post("seeds"), 507, "disk_full");
    await teacher.addClass("7B");
    await addTeacher(server, "Host");
    rmSync(join(data, "other"));
    await until(async () => (await request(`${server.url}healthz`)).status === 200);
    await ada.seed();
  });
});
