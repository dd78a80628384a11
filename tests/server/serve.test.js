// `ouro serve` as a program, and as a host for the static site.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";

import { ROOT, SITE, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import { dial } from "./guest.js";
import { nginxFor } from "./nginx.js";
import { PASSWORD, Student, accepted, refused, request, serverFor, startServer, until } from "./support.js";

const TYPES = {
  ".css": /^text\/css/,
  ".html": /^text\/html/,
  ".js": /^text\/javascript/,
  ".json": /^application\/json$/,
  ".png": /^image\/png$/,
  ".svg": /^image\/svg\+xml$/,
  ".wasm": /^application\/wasm$/,
  ".webmanifest": /^application\/manifest\+json$/,
  ".br": /^application\/octet-stream$/,
  ".zip": /^application\/zip$/,
};

test("every file of the site is served whole, compressed or not, with its type", async (t) => {
  const server = await serverFor(t, { args: ["--no-accounts"] });
  const paths = readdirSync(SITE, { recursive: true });
  assert.ok(paths.includes("index.html"));
  for (const path of paths.filter((each) => statSync(join(SITE, each)).isFile())) {
    const { headers, bytes } = await request(server.url + path, {
      headers: { "accept-encoding": "br, gzip" },
    });
    const content = { br: brotliDecompressSync, gzip: gunzipSync }[headers["content-encoding"]]?.(bytes) ?? bytes;
    assert.ok(content.equals(readFileSync(join(SITE, path))), path);
    assert.match(headers["content-type"], TYPES[extname(path)] ?? /^text\/plain/, path);
  }
  refused(await request(`${server.url}api/me`), 404, "not_found");
});

test("the page learns of the API from this server alone", async (t) => {
  const built = readFileSync(join(SITE, "index.html"), "utf8");
  const { bytes, headers } = await request((await serverFor(t)).url);
  assert.notEqual(String(bytes), built);
  assert.equal(String(bytes).replace('"ouro-course" content="api/"', '"ouro-course" content=""'), built);
  assert.equal(headers["content-type"], "text/html; charset=utf-8");
  assert.match(headers["content-security-policy"], /^default-src 'none'; script-src 'self' /);
  assert.doesNotMatch(headers["content-security-policy"], /'unsafe-|\*/);
});

test("the policy allows just the scripts and styles that are inside the game's page, and only there", async (t) => {
  const { url } = await serverFor(t, { args: ["--no-accounts"] });
  const allowed = ({ headers }, kind) =>
    headers["content-security-policy"].match(`${kind}-src [^;]*`)[0].match(/(?<='sha256-)[^']+/g);
  for (const path of ["", "index.html", "?seed=1"]) {
    const reply = await request(url + path);
    for (const kind of ["script", "style"]) {
      const inside = [...String(reply.bytes).matchAll(`<${kind}(?: type="module")?>([^]*?)</${kind}>`)];
      assert.deepEqual(allowed(reply, kind), inside.map(([, text]) => createHash("sha256").update(text).digest("base64")));
    }
  }
  const other = await request(`${url}teach/`);
  assert.deepEqual([allowed(other, "script"), allowed(other, "style")], [null, null]);
});

test("WebKit 15 alone is allowed eval, without which it runs no WebAssembly", async (t) => {
  const { url } = await serverFor(t);
  for (const [agent, allowed] of [
    ["(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/15.6 Safari/605.1.15", true],
    ["(iPad; CPU OS 15_8 like Mac OS X) AppleWebKit/605.1.15 CriOS/125.0 Safari/604.1", true],
    ["(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/16.0 Safari/605.1.15", false],
  ]) {
    const { headers } = await request(url, { headers: { "user-agent": `Mozilla/5.0 ${agent}` } });
    assert.equal(headers["content-security-policy"].includes("'unsafe-eval'"), allowed, agent);
  }
});

test("only the origins that are named may frame the game", async (t) => {
  const ancestors = async ({ url }) =>
    (await request(url)).headers["content-security-policy"].split("frame-ancestors ")[1];
  assert.equal(await ancestors(await serverFor(t)), "'none'");
  const origins = ["https://Moodle.example/course/view.php?id=7", "http://a.example:81, https://*.b.example"];
  const args = ["--data", temporaryFolder(), ...origins.flatMap((origin) => ["--frame-origin", origin])];
  const server = await serverFor(t, { args });
  assert.equal(await ancestors(server), "https://moodle.example http://a.example:81 https://*.b.example");

  const ada = new Student(server, "Ada");
  const { headers } = await ada.post("signup", { name: "Ada", password: PASSWORD }, { "x-forwarded-proto": "https" });
  assert.match(headers["set-cookie"][0], /; HttpOnly; SameSite=None; Partitioned; Secure$/);
  assert.equal((await ada.account()).name, "Ada");
  refused(await ada.post("signout", {}, { "sec-fetch-site": "cross-site" }), 403, "cross_site");

  const tooMany = "https://a.example,".repeat(60);
  for (const bad of ["", "*", "school.example", "https://a.example;script-src", "https://a\r\nX:1", tooMany]) {
    assertRefused(ouro(["serve", "--no-accounts", "--port", "0", "--frame-origin", bad], { timeout: 60_000 }), /--frame-origin takes/);
  }
});

test("browsers can compress, revalidate and ask for headers alone", async (t) => {
  const { url } = await serverFor(t);
  const encoding = async (offer, path = "") =>
    (await request(url + path, { headers: { "accept-encoding": offer } })).headers["content-encoding"];
  assert.equal(await encoding("gzip;q=0.5"), "gzip");
  assert.equal(await encoding("gzip;q=0, br"), undefined);
  assert.equal(await encoding("gzip, deflate, br, zstd", "ouro.wasm"), "br");
  assert.equal(await encoding("gzip, br;q=0", "ouro.wasm"), "gzip");

  const { headers, bytes } = await request(url, { method: "HEAD" });
  assert.deepEqual([headers["cache-control"], bytes.length], ["no-cache", 0]);
  const status = async (etag) => (await request(url, { headers: { "if-none-match": etag } })).status;
  assert.equal(await status(headers.etag), 304);
  assert.equal(await status('W/"0"'), 200);
});

test("other paths and methods are refused, and each request is one line of the log", async (t) => {
  const server = await serverFor(t);
  for (const path of ["/nothing", "/../course.db", "/api/", "/a%0Ab", `/${"x".repeat(2000)}`]) {
    refused(await request(server.url, { path }), 404, "not_found");
  }
  refused(await request(server.url, { method: "PUT" }), 405, "wrong_method");
  const headers = { "x-forwarded-for": "198.51.100.9, 192.0.2.7" };
  assert.deepEqual(accepted(await request(`${server.url}healthz`, { headers })), { status: "ok" });
  await server.stop();

  const lines = server.log().trimEnd().split("\n");
  assert.equal(lines.length, 7);
  assert.match(server.log(), /^[\d-]+T[\d:]+Z 127.0.0.1 GET \/nothing 404 not_found \d+ms$/m);
  assert.match(server.log(), /Z 192.0.2.7 GET \/healthz 200 ok /);
});

test("only the address that the proxy itself added is believed", async (t) => {
  const server = await serverFor(t, { args: ["--no-accounts"] });
  for (const [header, client] of [
    [["198.51.100.9", "192.0.2.1"], "192.0.2.1"],
    ["198.51.100.9, 192.0.2.2:4711", "192.0.2.2"],
    ["[2001:DB8::3]:4711", "2001:db8::3"],
    ["::ffff:192.0.2.4", "192.0.2.4"],
    ["192.0.2.5, unknown", "-"],
  ]) {
    await request(`${server.url}healthz`, { headers: { "x-forwarded-for": header } });
    await until(() => server.log().includes(`Z ${client} GET`));
  }
});

test("only the sites that are named may use the rooms, and none the accounts", async (t) => {
  const { url } = await serverFor(t, { args: ["--data", temporaryFolder(), "--room-origin", "https://ada.example/snake/, https://*.b.example"] });
  for (const [origin, isNamed] of [["https://ada.example", true], ["https://x.b.example", true], ["http://ada.example", false], ["https://ada.example.net", false]]) {
    const headers = { origin, "sec-fetch-site": "cross-site" };
    const guest = await dial(url, "A", { headers });
    guest.socket?.destroy();
    assert.equal(guest !== 403, isNamed, origin);
    const allowed = async (path) => (await request(`${url}api/${path}`, { headers })).headers["access-control-allow-origin"];
    for (const path of ["address", "rooms/A/replay"]) {
      assert.equal(await allowed(path), isNamed ? origin : undefined);
    }
    assert.equal(await allowed("me"), undefined);
    refused(await new Student({ url }).post("signout", {}, headers), 403, "cross_site");
  }
});

test("closing its terminal stops the server in good order", async () => {
  const server = await startServer();
  await server.stop("SIGHUP");
});

test("a taken port, a bad port and a bad folder are refused in one line", async (t) => {
  const { port, data } = await serverFor(t);
  const serve = (...args) => ouro(["serve", "--data", data, ...args], { timeout: 60_000 });
  assertRefused(serve("--port", String(port)), /port \d+ on 127.0.0.1 is already in use/);
  assertRefused(serve("--port", "65536"), /port/);
  assertRefused(serve("--port", "0", "--data", join(data, "course.db")), /Not a directory/);
});

test("data goes under XDG_DATA_HOME, and --open opens a browser only on a desktop", async (t) => {
  const home = temporaryFolder();
  const opened = join(home, "opened");
  writeFileSync(join(home, "xdg-open"), `#!/bin/sh\necho "$1" >> ${opened}\n`, { mode: 0o755 });
  const env = { XDG_DATA_HOME: join(home, "data"), PATH: home, DISPLAY: "", WAYLAND_DISPLAY: "" };

  await (await serverFor(t, { args: ["--open"], env })).stop();
  assert.ok(existsSync(join(home, "data/ouro/course.db")));
  const { url } = await serverFor(t, { args: ["--open"], env: { ...env, DISPLAY: "desktop" } });
  await until(() => existsSync(opened) && statSync(opened).size > 0);
  assert.equal(readFileSync(opened, "utf8"), `${url}\n`);
});

test("behind nginx, a folder's address stays under the sub-path", async (t) => {
  const { url, tls } = await nginxFor(t, await serverFor(t));
  const { status, headers } = await request(`${url}source`, tls);
  assert.deepEqual([status, new URL(headers.location, `${url}source`).href], [301, `${url}source/`]);
});

test("the API's documentation lists every error with its status", () => {
  const page = readFileSync(join(ROOT, "docs/reference/http-api.md"), "utf8");
  const source = readFileSync(join(ROOT, "src/server/common/problem.c"), "utf8");
  const errors = [...source.matchAll(/\{([45]\d\d), "(\w+)"/g)];
  assert.ok(errors.length > 20);
  // Only `ouro admin` says that a student does not exist.
  for (const [, status, code] of errors.filter(([, , each]) => each !== "no_student")) {
    assert.match(page, new RegExp(`^\\|[^|]*${status}[^|]*\\|.*\`${code}\``, "m"));
  }
});
