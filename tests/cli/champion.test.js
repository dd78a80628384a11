// The champion's limits of time and positions: in the arena, in tournaments, as a bot and as a server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { OURO, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import { nextEvent } from "./events.js";

const SHORT = ["--games=2", "--max-steps=25", "--timeout=20000"];

function arena(...args) {
  const { status, stdout, stderr } = ouro(["arena", "--json", ...args]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const replays = (...args) => {
  const cwd = temporaryFolder();
  const { status, stdout, stderr } = ouro(["tournament", "--json", ...SHORT, ...args], { cwd });
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout).played.map(({ replay }) => replay);
};

test("a count of positions gives the same games on any number of threads, and over a pipe", () => {
  const builtIn = (...args) => replays("--mode=melee", ...args, "champion", "easy");
  const games = builtIn("--positions=300", "--jobs=1");
  assert.deepEqual(builtIn("--positions=300", "--jobs=2"), games);
  assert.deepEqual(replays("--mode=melee", `Piped='${OURO}' bot --level champion --positions 300`, "easy"), games);
  assert.notDeepEqual(builtIn("--positions=1"), games);
});

test("--think is used, and the limits are for the champion alone", () => {
  const { played } = arena("--mode=melee", "--games=1", "--max-steps=2", "--think=150", "champion", "easy");
  assert.ok(played[0].seats[0].answer_ms.max >= 150);
  assertRefused(ouro(["arena", "--mode=melee", "--think=50", "hard"]), /--think goes with the built-in champion/);
  assertRefused(ouro(["bot", "--positions=50"]), /--positions goes with/);
  assertRefused(ouro(["bot", "--level=champion", "--think=0"]), /--think/);

  const cwd = temporaryFolder();
  const play = (...args) => ouro(["tournament", "--mode=feast", ...SHORT, ...args, "champion", "easy"], { cwd });
  assert.equal(play("--positions=50").status, 0);
  assertRefused(play(), /differs in its think or positions/);
});

/** Starts the champion as a server, and gives a function that asks it for a move. */
async function serve(t, ...options) {
  const server = spawn(OURO, ["bot", "--listen=0", "--level=champion", ...options]);
  t.after(() => server.kill("SIGKILL"));
  const [url] = `${await nextEvent(server.stdout, "data")}`.match(/http\S+/);
  return async (request) => (await (await fetch(`${url}move`, { method: "POST", body: JSON.stringify(request) })).json()).move;
}

test("as a server it thinks for a share of the timeout, and for more once it knows the lag", async (t) => {
  const ask = await serve(t);
  const snake = (id, x) => ({ id, health: 90, body: [5, 4, 3].map((y) => ({ x, y })) });
  const msToAnswer = async (turn, latency) => {
    // Their command line leaves the latency of "you" at 0.
    const board = { width: 11, height: 11, snakes: [{ ...snake("me", 2), latency }, snake("rival", 8)] };
    const began = performance.now();
    assert.match(await ask({ game: { id: "g", timeout: 600 }, turn, board, you: { id: "me", latency: "0" } }), /^(up|left|right)$/);
    return performance.now() - began;
  };
  assert.ok((await msToAnswer(0, "")) >= 200);
  assert.ok((await msToAnswer(1, "210")) >= 450);
});

test("on the snail's map it expects a trail behind each tail, and that old trails fade", async (t) => {
  const ask = await serve(t, "--positions=2000");
  const points = (list) => list.split(" ").map(([x, y]) => ({ x: Number(x), y: Number(y) }));
  const move = (map, health, body, food, hazards = []) => {
    const snakes = [{ id: "me", health, body: points(body) }, { id: "rival", health: 90, body: points("66 65 64") }];
    const board = { width: 7, height: 7, food: points(food), hazards, snakes };
    return ask({ game: { id: "g", map, timeout: 60_000 }, turn: 5, board, you: { id: "me" } });
  };
  // The only way out of the corner with the food is over cells that the tail has left.
  const coiled = "20 21 31 32 22 12 02 01 11";
  assert.deepEqual([await move("standard", 20, coiled, "00"), await move("snail_mode", 20, coiled, "00")], ["left", "right"]);
  // It is starving between two foods. A single layer will be gone when it gets there, but not three.
  assert.equal(await move("snail_mode", 3, "30 31 32", "00 60", points("10 50 50 50")), "left");
  assert.equal(await move("snail_mode", 3, "30 31 32", "00 60", points("10 10 10 50")), "right");
});
