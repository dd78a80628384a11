// Requests that are too large, malformed or slow get a refusal or a close, and harm no one else.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";

import { accepted, refused, request, serverFor, until } from "./support.js";

const JSON_TYPE = { "content-type": "application/json" };
const POST = "POST /api/signout HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n";

function post(server, body, headers) {
  const options = { method: "POST", headers: { ...JSON_TYPE, ...headers }, body };
  return request(`${server.url}api/signout`, options);
}

/** Sends `text`, then `drip` over and over; gives all that the server said once it has closed. */
async function talk(server, text, drip = "", everyMs = 1000) {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  let heard = "";
  socket.on("data", (piece) => (heard += piece)).write(text);
  const timer = setInterval(() => socket.write(drip), everyMs);
  await new Promise((resolve) => socket.on("close", resolve));
  clearInterval(timer);
  return heard;
}

test("a body may fill 16 KiB and no more, chunked or not", async (t) => {
  const server = await serverFor(t);
  for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
    accepted(await post(server, "{}".padEnd(16 * 1024), headers));
    refused(await post(server, "{}".padEnd(16 * 1024 + 1), headers), 413, "too_large");
  }
  assert.match(await talk(server, `${POST}Content-Length: 9000000000\r\n\r\n`), /^HTTP\/1.1 413/);
  const chunk = `10000\r\n${" ".repeat(0x10000)}\r\n`;
  assert.equal(await talk(server, `${POST}Transfer-Encoding: chunked\r\n\r\n`, chunk, 1), "");
});

test("malformed and deeply nested JSON is refused", async (t) => {
  const server = await serverFor(t);
  for (const body of [
    "{", "[]", "7", '{"a":1}x', '{"a":1,"a":2}', '{"a":"\\u0000"}', '{"a":"\\ud800"}',
    Buffer.from('{"a":"\xff"}', "latin1"),
    "[".repeat(16_000),
    `${'{"a":'.repeat(2500)}1${"}".repeat(2500)}`,
  ]) {
    refused(await post(server, body), 400, "bad_json");
  }
  accepted(await post(server, '\ufeff{\r\n  "unknown": 1\r\n}\r\n'));
});

test("oversized headers and broken HTTP are refused", async (t) => {
  const server = await serverFor(t);
  const filler = "x".repeat(40_000);
  for (const text of [
    `GET /${filler} HTTP/1.1\r\n\r\n`,
    `GET / HTTP/1.1\r\nHost: x\r\nX: ${filler}\r\n\r\n`,
    `${POST}Content-Length: many\r\n\r\n`,
    `${POST}Transfer-Encoding: chunked\r\n\r\nzz\r\n`,
    "hello\r\n\r\n",
  ]) {
    assert.match(await talk(server, text), /^(HTTP\/1.1 4|$)/);
  }
  accepted(await request(`${server.url}healthz`));
});

test("idle and dripping connections are closed, and others are served meanwhile", async (t) => {
  const server = await serverFor(t);
  const slow = [
    ...Array.from({ length: 200 }, () => talk(server, "")),
    talk(server, "GET / HTTP/1.1\r\nX: ", "x"),
    talk(server, `${POST}Content-Length: 9000\r\n\r\n`, " "),
  ];
  const health = request(`${server.url}healthz`);
  accepted(await Promise.race([health, ...slow]));
  assert.deepEqual(new Set(await Promise.all(slow)), new Set([""]));
});

test("an address that has its share of connections loses its oldest, and is still served", async (t) => {
  const server = await serverFor(t);
  const open = async (localAddress) => {
    const socket = connect({ port: server.port, host: "127.0.0.1", localAddress }).on("error", () => {});
    t.after(() => socket.destroy());
    await once(socket, "connect");
    return socket.resume();
  };
  const bystander = await open("127.0.0.2");
  const silent = [];
  while (silent.length < 2100) {
    silent.push(await open("127.0.0.3"));
  }
  await until(() => silent[99].closed);
  assert.deepEqual([silent[100].closed, bystander.closed], [false, false]);
  accepted(await request(`${server.url}healthz`, { localAddress: "127.0.0.3" }));
});

test("SIGTERM lets a request that is under way finish", async (t) => {
  const server = await serverFor(t);
  const socket = connect(server.port, "127.0.0.1").setEncoding("utf8");
  socket.write(`${POST}Expect: 100-continue\r\nContent-Length: 2\r\n\r\n`);
  await once(socket, "data");
  const stopped = server.stop();
  // Not a request, which the stop may catch between its connection and its first byte, and leave unanswered.
  await until(() => {
    const probe = connect(server.port, "127.0.0.1");
    return once(probe, "connect").then(() => void probe.destroy(), () => true);
  });
  socket.write("{}");
  assert.match((await once(socket, "data"))[0], /^HTTP\/1.1 200/);
  await stopped;
});
