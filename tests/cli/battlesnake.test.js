// Battlesnake's API from both ends: servers as bots, and `ouro bot --listen`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { test } from "node:test";
import { OURO, ROOT, assertRefused, freePort, ouro, temporaryFolder, until } from "../support/ouro.js";
import { nextEvent } from "./events.js";

const LOOKS = { color: "#123456", head: "fang", tail: "bolt" };
const STEPS = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] };
const after = ({ x, y }, move) => ({ x: x + STEPS[move][0], y: y + STEPS[move][1] });

/** `answer` gives the reply to a move: an object, a text, a status, or a promise of one. */
async function snake(t, answer, greeting = { apiversion: "1", ...LOOKS }) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : null;
    calls.push({ line: `${request.method} ${request.url}`, type: request.headers["content-type"], body });
    const reply = !body ? greeting : request.url.includes("/move") ? await answer(body) : "ok";
    if (request.url.startsWith("/old")) {
      return response.writeHead(307, { location: request.url.replace("/old", "/new") }).end();
    }
    response.statusCode = typeof reply === "number" ? reply : 200;
    response.end(typeof reply === "string" || Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
  }).listen(await freePort(), "127.0.0.1");
  await nextEvent(server, "listening");
  const close = () => server.close().closeAllConnections();
  t.after(close);
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, calls, close, reopen: () => server.listen(port, "127.0.0.1") };
}

async function run(args, options, command = "arena") {
  const child = spawn(OURO, [command, "--mode=melee", "--games=1", "--timeout=20000", ...args], options);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), nextEvent(child, "exit")]);
  return { status, stdout, stderr };
}

async function arena(...args) {
  const { status, stdout, stderr } = await run(["--json", ...args]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

async function listening(t, command, args) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const [line] = await nextEvent(child.stdout, "data");
  return { child, url: `${line}`.match(/http:\/\/127\.0\.0\.1:\d+\//)[0] };
}

const circle = ({ turn }) => ({ move: Object.keys(STEPS)[turn % 4], shout: `turn ${turn} ü` });

test("a server gets the four requests, with every documented key", async (t) => {
  const { url, calls } = await snake(t, circle);
  await arena("--max-steps=2", `${url}/my/snake/?key=1`, "medium");
  assert.deepEqual(calls.map(({ line }) => line), [
    "GET /my/snake/?key=1", ...["start", "move", "move", "end"].map((path) => `POST /my/snake/${path}?key=1`),
  ]);
  assert.equal(calls[1].type, "application/json");
  const [start, first, second, end] = calls.slice(1).map(({ body }) => body);
  assert.deepEqual(first, start);
  assert.deepEqual(start.game, {
    id: end.game.id, map: "standard", timeout: 20000, source: "custom",
    ruleset: {
      name: "standard", version: end.game.ruleset.version,
      settings: {
        foodSpawnChance: 15, minimumFood: 1, hazardDamagePerTurn: 14, royale: { shrinkEveryNTurns: 0 },
        squad: { allowBodyCollisions: false, sharedElimination: false, sharedHealth: false, sharedLength: false },
      },
    },
  });
  const { head } = start.you;
  assert.deepEqual(start.you, {
    id: end.you.id, name: "Snake 1", health: 100, body: [head, head, head], latency: "0", head, length: 3,
    shout: "", squad: "", customizations: LOOKS,
  });
  const { snakes, food, ...board } = start.board;
  assert.deepEqual([board, snakes[0], food.length], [{ width: 11, height: 11, hazards: [] }, start.you, 3]);
  assert.deepEqual([second.you.head, second.you.shout, second.you.health], [after(head, "up"), "turn 0 ü", 99]);
  assert.deepEqual([start.turn, second.turn, end.turn], [0, 1, 2]);
});

test("each game has its own id, and a snake that is out still hears of the end", async (t) => {
  const { url, calls } = await snake(t, ({ turn }) => ({ move: turn ? "down" : "up" }));
  const { played } = await arena("--games=2", "--max-steps=4", "--wrap", url, "medium", "medium");
  assert.deepEqual([played[0].seats[0].cause, played[0].seats[0].turns], ["self", 2]);
  const ends = calls.filter(({ line }) => line === "POST /end").map(({ body }) => body);
  assert.notEqual(ends[0].game.id, ends[1].game.id);
  const [{ turn, you, board, game }] = ends;
  assert.deepEqual([turn, you.health, you.length, board.snakes.length, game.ruleset.name], [4, 0, 3, 2, "wrapped"]);
});

test("a bad answer is up on the first turn, and then the last move", async (t) => {
  const replies = [500, { move: "right" }, "\x1b[2J", { move: "UP" }, {}, "x".repeat(70000), [1]];
  const { url, calls } = await snake(t, ({ turn }) => replies[turn]);
  const { bots, played } = await arena("--size=25x25", "--wrap", "--max-steps=7", url, "medium");
  const heads = calls.slice(2).map(({ body }) => body.you.head);
  const steps = heads.slice(1).map(({ x, y }, turn) => [(x - heads[turn].x + 25) % 25, (y - heads[turn].y + 25) % 25]);
  assert.deepEqual(steps, [STEPS.up, ...Array(6).fill(STEPS.right)]);
  assert.deepEqual([bots[0].missed, bots[0].forfeits, played[0].seats[0].detail], [6, 0, "answered with HTTP status 500"]);
});

test("an answer has 500 ms, and one that never comes is missed", async (t) => {
  const { url, calls } = await snake(t, () => new Promise(() => {}));
  const child = spawn(OURO, ["arena", "--mode=melee", "--games=1", "--max-steps=1", url]);
  assert.match(await text(child.stdout), /A misses 1 move, first in game 1 \(seed 1\) on turn 0, timeout: .* 500 ms/);
  await until(() => calls.at(-1).line === "POST /end");
  assert.deepEqual([calls.at(-1).body.game.timeout, calls.at(-1).body.you.latency], [500, "500"]);
});

test("all are asked before any has answered", async (t) => {
  const waiting = [];
  const { url } = await snake(t, (request) => new Promise((resolve) => {
    if (waiting.push(() => resolve(circle(request))) === 4) {
      waiting.splice(0).forEach((release) => release());
    }
  }));
  const { played } = await arena("--max-steps=3", url, url, url, url);
  assert.deepEqual(played[0].seats.map(({ missed, answer_ms }) => [missed, answer_ms.count]), Array(4).fill([0, 3]));
});

test("whatever their engine accepts is accepted", async (t) => {
  const replies = [
    { Move: "up", Shout: "Hi" },
    '{"move":"down","MOVE":"right","nodes":123456789012345678901234567890,"note":"\\u0000"}',
    Buffer.from('{"move":"down","shout":"olé"}', "latin1"),
  ];
  for (const greeting of [{ apiVersion: "1", Color: "#123456" }, { color: "#123456" }]) {
    const { url, calls } = await snake(t, ({ turn }) => replies[turn], greeting);
    const { bots } = await arena("--max-steps=3", `Mine=${url}/old`, "medium");
    assert.deepEqual([bots[0].name, bots[0].missed, bots[0].forfeits], ["Mine", 0, 0]);
    const { you } = calls.find(({ line, body }) => line === "POST /new/move" && body.turn === 1).body;
    assert.deepEqual([you.shout, you.customizations.color], ["Hi", "#123456"]);
  }
});

/** It goes away at its third move, which is in its second game. */
async function leavingSnake(t) {
  let moves = 0;
  const server = await snake(t, (request) => (++moves === 3 ? server.close() : circle(request)));
  return server;
}

test("a server that stops for a moment is waited for, and that game is played again", async (t) => {
  const server = await leavingSnake(t);
  const child = spawn(OURO, ["arena", "--mode=melee", "--json", "--games=3", "--max-steps=2", "--timeout=20000", server.url]);
  const printed = text(child.stdout);
  assert.match(`${await nextEvent(child.stderr, "data")}`, /has stopped answering/);
  server.reopen();
  const { games, bots } = JSON.parse(await printed);
  assert.deepEqual([games, bots[0].missed, bots[0].forfeits], [3, 0, 0]);
});

test("a server that stays away ends the games, and a tournament plays them when it resumes", async (t) => {
  const options = ["--json", "--games=4", "--jobs=1", "--max-steps=2", "--timeout=2000", "--startup=0"];
  const stopped = await run([...options, (await leavingSnake(t)).url]);
  assert.deepEqual([stopped.status, JSON.parse(stopped.stdout).games], [2, 1]);

  const server = await leavingSnake(t);
  const cwd = temporaryFolder();
  const tournament = () => run([...options, `Ada=${server.url}`, "easy"], { cwd }, "tournament");
  assert.match((await tournament()).stderr, /ouro: Ada has not come back; .* the same command/);
  server.reopen();
  const resumed = JSON.parse((await tournament()).stdout);
  assert.deepEqual([resumed.earlier_games, resumed.bots[0].forfeits, resumed.bots[0].missed], [1, 0, 0]);

  // Release 0.2 logged such games as forfeits.
  const log = join(cwd, "tournament/games.jsonl");
  writeFileSync(log, readFileSync(log, "utf8").replace('"forfeit":false', '"forfeit":true'));
  const mended = JSON.parse((await tournament()).stdout);
  assert.deepEqual([mended.earlier_games, mended.bots[0].forfeits], [3, 0]);
});

test("a URL with no Battlesnake is one error, before any game", async (t) => {
  const good = await snake(t, circle);
  const cases = [[404, /status 404/], ["<html>", /"<html>", which is no JSON/]];
  for (const [greeting, cause] of cases) {
    assertRefused(await run([good.url, (await snake(t, circle, greeting)).url]), cause);
  }
  const dead = `http://127.0.0.1:${await freePort()}`;
  assertRefused(await run([good.url, dead]), /no Battlesnake at .*connect/);
  assertRefused(await run(["--respawn", good.url]), /only --mode melee, without --respawn/);
  assertRefused(ouro(["arena", good.url]), /only --mode melee/);
  assert.ok(good.calls.every(({ line }) => line === "GET /"));
  const proxied = await run(["--max-steps=1", good.url], { env: { ...process.env, http_proxy: dead, no_proxy: "" } });
  assert.equal(proxied.status, 0);
});

test("a tournament's page has no key, password or option of a bot that was given no name", async (t) => {
  const { url } = await snake(t, circle);
  const cwd = temporaryFolder();
  const host = new URL(url).host;
  const bots = [`${url}/a?key=HUSH1`, `${url}/a?key=HUSH2`, `http://me:HUSH3@${host}`, `Who? =${url}?key=HUSH4`, "env -u HUSH5 yes"];
  const { status, stderr } = await run(["--max-steps=2", ...bots], { cwd }, "tournament");
  assert.equal(status, 0, stderr);
  const page = readFileSync(join(cwd, "tournament/index.html"), "utf8");
  assert.ok(!page.includes("HUSH"));
  const names = JSON.parse(page.match(/id="results">(.*)/)[1]).bots.map(({ name }) => name);
  assert.deepEqual(names, [`${url}/a`, `${url}/a (2)`, host, "Who?", "env"]);
});

test("our server plays as the built-in bot does, and the example beats easy", async (t) => {
  const { url, child } = await listening(t, OURO, ["bot", "--listen=0", "--level=medium"]);
  for (const options of [[], ["--wrap", "--size=9x7"]]) {
    const [served, builtIn] = await Promise.all([url, "medium"].map((bot) => arena("--games=2", "--max-steps=60", ...options, bot, "medium")));
    assert.deepEqual({ ...served.bots[0], name: "medium" }, builtIn.bots[0]);
  }
  assertRefused(ouro(["bot", `--listen=${new URL(url).port}`]), /already in use\n/);
  child.kill("SIGINT");
  assert.deepEqual(await nextEvent(child, "exit"), [0, null]);

  const example = await listening(t, "python3", [join(ROOT, "examples/bots/battlesnake.py"), "0"]);
  const [bot] = (await arena("--games=2", example.url, "easy")).bots;
  assert.deepEqual([bot.wins, bot.missed], [2, 0]);
});

test("our server takes their other games, and says what is wrong with a request", async (t) => {
  const { url } = await listening(t, OURO, ["bot", "--listen=0"]);
  const post = async (body, path = "move") => {
    const response = await fetch(url + path, { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) });
    return `${response.status} ${Object.values(await response.json())}`;
  };
  const points = (list) => list.split(" ").map((pair) => ({ x: +pair[0], y: +pair[1] }));
  const alone = (body, health, board = {}) => ({
    game: { ruleset: { settings: { hazardDamagePerTurn: 100 } } }, turn: 5, you: { id: "me" },
    board: { width: 7, height: 7, snakes: [{ id: "me", health, body: points(body) }], ...board },
  });
  assert.equal(await post(alone("00 10 20", 50)), "200 up");
  assert.equal(await post(alone("33 23 13", 3, { food: points("31") })), "200 down");
  assert.equal(await post(alone("33 23 13", 50, { hazards: points("43 32 13") })), "200 up");
  assert.equal(await post(alone("00 10 20 20 20 20", 50)), "200 up");
  assert.match(await post(alone("33 33 33 33 33", 50)), /^200/);
  assert.equal(await post(alone("01 02 12 11 11 11 11", 50)), "200 down");
  assert.equal(await post("{"), "400 not JSON");
  assert.match(await post({}), /^400 "you"/);
  assert.match(await post(alone("00 10 30", 50)), /^400 a snake breaks between \[1,0\] and \[3,0\]/);
  assert.match(await post(alone("00 10 20", 50, { width: 99 })), /^400 "width"/);
  assert.match(await post(" ".repeat(2 ** 20 + 1)), /^413/);
  assert.match(await post({}, "nowhere"), /^404/);
  assertRefused(ouro(["bot", "--host=localhost"]), /--listen/);
  assertRefused(ouro(["bot", "--listen=70000"]), /--listen/);
});
