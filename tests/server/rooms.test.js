// Rooms over real sockets: the routes, the limits, stopping, and two servers behind nginx.
import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join as joinPath } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { OURO_FAST, ouro, temporaryFolder } from "../support/ouro.js";
import { BINARY, PING, TEXT, dial, find, frame, join } from "./guest.js";
import { nginxFor } from "./nginx.js";
import { refused, request, serverFor, startServer, until } from "./support.js";

const BARE = { args: ["--no-accounts"] };
const QUICK_DUEL = "mode=blockade&rounds=1&interval=30";
const from = (address) => ({ headers: { "x-forwarded-for": address } });

/** Plays a duel that the second guest wins. */
async function duel(site, code, options) {
  const guests = [
    await join(site, code, { link: QUICK_DUEL, ...options }),
    await join(site, code, options),
  ];
  guests[1].say("ready on");
  await until(() => guests[0].lobby?.members.some(({ ready }) => ready));
  guests[0].say("ready on", "turn 1 up"); // together, so that the turn cannot be late
  await until(() => guests[1].lobby?.matches === 1);
  return guests;
}

describe("rooms", { concurrency: true, timeout: 120_000 }, () => {
  let server;
  before(async () => (server = await startServer(BARE)));
  after(() => server.stop());

  test("a match leaves a replay, and nothing tells the seed before that", async () => {
    const replay = `${server.url}api/rooms/Du-el/replay`;
    const watcher = await join(server.url, "DUEL", { link: QUICK_DUEL });
    const heard = [];
    watcher.on("message", (bytes) => heard.push(bytes)).say("watch on");
    await until(() => watcher.lobby?.members[0].watching);
    refused(await request(replay), 404, "no_replay");
    const [, winner] = await duel(server.url, "duel");
    await until(() => watcher.lobby.matches === 1);
    assert.deepEqual(winner.lobby.members.map(({ wins }) => wins), [0, 0, 1]);

    const file = joinPath(temporaryFolder(), "duel.ouro");
    const { bytes } = await request(replay);
    writeFileSync(file, bytes);
    const result = JSON.parse(ouro(["replay", "info", "--json", file]).stdout);
    assert.deepEqual([result.mode, result.status, result.steps], ["blockade", "dead", watcher.steps]);
    const seed = Buffer.alloc(8);
    seed.writeBigUInt64LE(BigInt(result.seed));
    assert.ok(!Buffer.concat(heard).includes(seed));

    watcher.say("watch off", "ready on", "remove 1");
    winner.say("ready on");
    await until(() => winner.lobby.playing);
    assert.deepEqual((await request(replay)).bytes, bytes);
    refused(await request(`${replay}/1`), 404, "no_replay");
  });

  test("a socket needs a handshake from this site", async () => {
    const origin = (origin) => dial(server.url, "ORIGIN", { headers: { origin } });
    for (const other of ["https://school.example", "null", "http://127.0.0.1:1"]) {
      assert.equal(await origin(other), 403);
    }
    (await origin(server.url.slice(0, -1))).socket.destroy();
    refused(await request(`${server.url}api/rooms/A/socket`), 426, "not_websocket");
    for (const code of ["%C3%A9", "-", "A".repeat(33)]) {
      assert.equal(await dial(server.url, code), 404);
    }
  });

  test("a bad message ends that connection alone, with its cause", async () => {
    const bystander = await join(server.url, "BAD");
    const cases = [
      [frame(TEXT, "dance"), 4000, "bad_message"],
      [frame(TEXT, `join ${"a".repeat(32)}`), 4000, "bad_message"],
      [frame(BINARY, "ready on"), 4000, "bad_message"],
      [frame(TEXT, `name ${"a".repeat(1020)}`), 1009, ""],
      [frame(TEXT, Buffer.from([255])), 1007, ""],
      [Buffer.concat(Array(300).fill(frame(PING, ""))), 4000, "too_fast"],
    ];
    for (const [bytes, ...closed] of cases) {
      const guest = await join(server.url, "BAD");
      guest.socket.write(bytes);
      assert.deepEqual(await until(() => guest.closed).then(() => guest.closed), closed);
    }
    assert.deepEqual((await join(server.url, "WORSE", { link: "size=2" })).closed, [4000, "bad_size"]);
    bystander.say("name \u202eevil", "name   <b>Zoë</b>  ");
    await until(() => bystander.lobby.members[0].name === "<b>Zoë</b>");
    assert.equal(bystander.closed, undefined);
  });

  test("a client that does not read is dropped, and the others miss nothing", async () => {
    const link = "mode=classic&twists=peaceful&size=64&pace=steady&interval=30";
    const [quick, slow] = [await join(server.url, "SLOW", { link }), await join(server.url, "SLOW")];
    const talkers = await Promise.all(Array.from({ length: 40 }, () => join(server.url, "SLOW")));
    talkers.forEach((talker) => talker.say("watch on", `name ${"😀".repeat(40)}`));
    [quick, slow].forEach((guest) => guest.say("ready on"));
    await until(() => slow.steps > 0);
    slow.socket.pause();
    while (!quick.lobby.members[1].away) {
      quick.say("watch off"); // any message has the lobby, which is now long, sent to all again
      slow.say("ping 1"); // so it is not silence that ends it
      await sleep(50);
    }
    const back = await join(server.url, "SLOW", { token: slow.token });
    await until(() => back.steps > 0);
    assert.deepEqual([back.you, back.boards[0].seat, quick.boards.length], [1, 0, 1]);
  });

  test("an address that guesses codes gets every answer late, but its pupils still get in", async (t) => {
    const { url } = await serverFor(t, BARE);
    const school = from("192.0.2.1");
    const [member] = await duel(url, "KNOWN", school);
    const guess = (code) => request(`${url}api/rooms/${code}/replay`, school);
    let misses = 0;
    while ((await guess(misses)).status === 404) {
      assert.ok(++misses < 800);
    }
    assert.ok(misses >= 599, `${misses}`);
    assert.equal((await guess(`KNOWN/replay?member=${member.lobby.members[0].key}&`)).status, 200);

    // A try comes back each second, and right codes get in at once until a wrong one spends it. So they take turns.
    const dialled = () => Promise.all(["WRONG", "KNOWN"].map((code) => dial(url, code, school)));
    const pairs = await Promise.all(Array.from({ length: 20 }, dialled));
    const timed = async (guest, message) => {
      const began = performance.now();
      guest.say(message);
      await until(() => guest.closed || guest.you !== undefined);
      return { answer: guest.closed?.[1], late: performance.now() - began >= 1990 };
    };
    const asked = pairs.map(([guesser, pupil], index) => [timed(guesser, "find"), timed(pupil, `join ${String(index).padStart(32, "0")} `)]);
    for (const [side, expected] of ["no_room", undefined].entries()) {
      const results = await Promise.all(asked.map((pair) => pair[side]));
      assert.ok(results.every(({ answer }) => answer === expected));
      assert.ok(results.filter(({ late }) => late).length >= 10);
    }
  });

  test("asking for a code opens no room", async () => {
    assert.deepEqual([await find(server.url, "TYPO"), await find(server.url, "TYPO")], ["no_room", "no_room"]);
    const host = await join(server.url, "TYPO", { link: "mode=feast" });
    host.say("leave");
    await until(() => host.closed);
    assert.equal(await find(server.url, "ty-po"), "found");
    const next = await join(server.url, "TYPO", { link: "mode=blockade" });
    await until(() => next.lobby);
    assert.equal(next.lobby.options[0].value, "blockade");
  });

  test("after a crash, a member's copy sets the room up as it was", async (t) => {
    const links = ["", "respawn=on&wrap=on&size=21x13", "mode=feast&rounds=5", "mode=classic&maze=rooms&goal=25",
      "mode=classic&twists=portals,dark&pace=steady&interval=70&foods=3"];
    const first = await startServer(BARE);
    const rooms = await Promise.all(links.map(async (link, code) => {
      const [host, friend] = [await join(first.url, code, { link }), await join(first.url, code)];
      host.say("add hard", 'name "Zoë"', "lock on");
      await until(() => friend.lobby?.locked && host.lobby?.locked);
      return { code, host, friend };
    }));
    await first.kill();
    const { url } = await serverFor(t, BARE);
    for (const { code, host, friend } of rooms) {
      const early = await join(url, code, { token: friend.token, lobby: { ...friend.lobby, options: [] } });
      assert.deepEqual((await join(url, code, { token: host.lobby.members[0].key })).closed, [4000, "locked"]);
      await join(url, code, { token: host.token, lobby: host.lobby });
      await until(() => early.lobby?.members.every(({ away }) => !away));
      assert.deepEqual(early.lobby, { ...host.lobby, restored: true });
    }
    const { lobby } = rooms[0].host;
    await join(url, 1, { token: rooms[1].friend.token, lobby: { ...lobby, locked: false } });
    assert.deepEqual((await join(url, 1)).closed, [4000, "locked"]);
    for (const spoilt of [{ members: [] }, { members: [{ ...lobby.members[0], id: 48 }] }, { options: [{ name: "size", value: "1" }] }]) {
      assert.deepEqual((await join(url, "SPOILT", { lobby: { ...lobby, ...spoilt } })).closed, [4000, "bad_message"]);
    }
  });

  test("one address may open half of the rooms, and its pupils join those freely", async (t) => {
    const { url } = await serverFor(t, { ...BARE, program: OURO_FAST });
    const school = from("192.0.2.1");
    const codes = [...Array(500).keys()];
    for (const member of [0, 1]) {
      const guests = await Promise.all(codes.map((code) => join(url, code, school)));
      assert.ok(guests.every(({ you }) => you === member));
    }
    assert.deepEqual((await join(url, "MORE", school)).closed, [4000, "busy"]);
    assert.equal((await join(url, "MORE", from("192.0.2.2"))).you, 0);

    // An empty room is kept, but not at the cost of a new one.
    const stranger = from("192.0.2.3");
    for (let code = 500; code < 1010; code++) {
      const guest = await join(url, code, stranger);
      assert.equal(guest.you, 0);
      guest.say("leave");
      await once(guest.socket, "close");
    }
  });

  test("a room holds 48, and its longest lobby can be handed back", async () => {
    const guests = await Promise.all(Array.from({ length: 49 }, () => join(server.url, "FULL")));
    assert.deepEqual(guests.map(({ closed }) => closed).filter(Boolean), [[4000, "full"]]);
    const members = guests.filter(({ closed }) => !closed);
    members.forEach((member) => member.say(`name ${"😀".repeat(40)}`, "choose mode=classic"));
    await until(() => members[0].lobby?.members.filter(({ name }) => name).length === 48);
    assert.equal((await join(server.url, "FULL2", { lobby: members[0].lobby })).closed[1], "full");
  });

  test("a QR code is made of a link, and of nothing else", async () => {
    const qr = (link) => request(`${server.url}api/qr?${new URLSearchParams({ link })}`);
    const { headers, bytes } = await qr("https://school.example/#room=1&mode=feast");
    assert.equal(headers["content-type"], "image/svg+xml");
    assert.match(String(bytes), /viewBox="0 0 37 37".*d="M4 4h1v1h-1z/);
    for (const link of ["", "javascript:1", `http://${"a".repeat(1000)}`]) {
      refused(await qr(link), 422, "bad_field");
    }
  });

  test("on a network, the address for others is printed with its QR code", async (t) => {
    const { greeting, port } = await serverFor(t, { args: ["--no-accounts", "--host", "0.0.0.0"] });
    const links = Object.values(networkInterfaces()).flat();
    const own = links.filter(({ family, internal }) => family === "IPv4" && !internal);
    const printed = greeting.match(/reach it at (\S+)\n.*\n.*\n.*█▀▀▀▀▀█/)?.[1];
    const expected = own.map(({ address }) => `http://${address}:${port}/`);
    assert.ok(own.length > 0 ? expected.includes(printed) : /by this one's name/.test(greeting), greeting);
    assert.match(server.greeting, /add --host 0.0.0.0/);
  });

  test("players are told when the server stops", async () => {
    const own = await startServer(BARE);
    const guest = await join(own.url, "A");
    guest.say("add hard", "ready on");
    await until(() => guest.steps > 0);
    await own.stop();
    assert.deepEqual(await until(() => guest.closed).then(() => guest.closed), [4000, "stopped"]);
  });

  test("--no-rooms turns them off", async (t) => {
    const { url } = await serverFor(t, { args: ["--no-accounts", "--no-rooms"] });
    assert.deepEqual((await request(`${url}api/address`)).json, { address: null, rooms: false });
    assert.equal(await dial(url, "A"), 404);
    refused(await request(`${url}api/rooms/A/replay`), 404, "rooms_off");
  });

  test("behind nginx, one server has the rooms too", async (t) => {
    const { url, tls } = await nginxFor(t, server);
    const guest = await join(url, "TLS", { ...tls, headers: { origin: new URL(url).origin } });
    assert.equal(guest.you, 0);
  });

  test("behind nginx, two servers share the rooms by their codes", async (t) => {
    const pool = await Promise.all([serverFor(t, BARE), serverFor(t, BARE)]);
    const { url, tls } = await nginxFor(t, server, pool);
    const codes = Array.from({ length: 24 }, (_, index) => `POOL${index}`);
    await Promise.all(codes.map((code) => duel(url, code, tls)));
    const homes = new Set();
    for (const code of codes) {
      assert.equal((await request(`${url}api/rooms/${code}/replay`, tls)).status, 200);
      const replies = await Promise.all(pool.map((each) => request(`${each.url}api/rooms/${code}/replay`)));
      homes.add(replies.map(({ status }) => status).join());
    }
    assert.deepEqual([...homes].sort(), ["200,404", "404,200"]);
  });
});
