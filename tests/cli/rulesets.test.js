// Battlesnake's rulesets and maps on the command line.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { OURO, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";
import { nextEvent } from "./events.js";

function mapFile(text = "@...@\n.2...\n.....\n....1\n") {
  const path = join(temporaryFolder(), "map.txt");
  writeFileSync(path, text);
  return path;
}

function arena(...args) {
  const { status, stdout, stderr } = ouro(["arena", "--json", "--timeout=20000", ...args]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

test("step plays each snake's moves on a map, and prints the hazards", () => {
  const args = ["step", "--map", mapFile(), "--minimum-food=0", "--food-chance=0"];
  assert.equal(
    ouro([...args, "RD", "DD"], { input: "@...&\n.....\n.....\n.....\n" }).stdout,
    ">v..v\n.@..v\n....&\n.....\nstatus=playing score=0 length=3,3 health=70,98 interval_ms=160\n.....\n.2...\n.....\n....1\n",
  );
  assertRefused(ouro([...args, "RD", "D"]), /as many moves/);
});

test("a bot's lines tell all that our own bot needs to play the same games", () => {
  const log = join(temporaryFolder(), "lines");
  for (const rules of [["--ruleset=constrictor"], ["--ruleset=solo", "--size=5"], ["--map", mapFile()], ["--ruleset=royale", "--wrap", "--shrink-every=3"]]) {
    const turns = (bot) => arena(...rules, "--games=2", bot).played.map((game) => game.turns);
    assert.deepEqual(turns(`tee '${log}' | '${OURO}' bot --level=medium`), turns("medium"), rules.join(" "));
  }
  const line = JSON.parse(readFileSync(log, "utf8").split("\n")[4]);
  assert.deepEqual([line.ruleset, line.hazard_damage, line.shrink_every, line.shrink_wait, line.hazards.length], ["royale", 14, 3, 2, 11]);
});

test("a server's requests have the ruleset, its settings and each layer of hazard", async (t) => {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request.method === "POST" && (await json(request)));
    response.end('{"apiversion":"1","move":"up"}');
  }).listen(0, "127.0.0.1");
  await nextEvent(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const rules = ["--ruleset=constrictor", "--wrap", "--map", mapFile(), "--hazard-damage", "-7", "--food-chance=40"];
  const child = spawn(OURO, ["arena", ...rules, "--games=1", "--timeout=20000", `http://127.0.0.1:${server.address().port}`], { stdio: "ignore" });
  await nextEvent(child, "close");
  const { game: { ruleset: { name, settings } }, board } = requests.find(Boolean);
  assert.deepEqual([name, settings.hazardDamagePerTurn, settings.foodSpawnChance], ["wrapped_constrictor", -7, 40]);
  assert.deepEqual(board.hazards, [{ x: 1, y: 2 }, { x: 1, y: 2 }, { x: 4, y: 0 }]);
});

test("solo scores each bot's turns, and a game among healing hazards still ends", () => {
  const solo = arena("--ruleset=solo", "--size=5", "--games=1", "easy", "medium", "easy");
  assert.equal(solo.ruleset, "solo");
  assert.deepEqual(solo.played.map(({ seats }) => seats[0].score + 1), solo.played.map(({ turns }) => turns));
  const pool = ["--map", mapFile("1111\n".repeat(4)), "--hazard-damage=-5", "--minimum-food=0", "--food-chance=0"];
  assert.equal(arena("--ruleset=solo", ...pool, "--games=1", "medium").played[0].cause, "step_limit");
});

test("a tournament resumes on the same map only", () => {
  const run = (map, output) => ouro(["tournament", "--map", map, "--games=2", "--output", output, "easy", "medium"]);
  const output = temporaryFolder();
  assert.equal(run(mapFile(), output).status, 0);
  assert.match(run(mapFile(), output).stdout, /Nothing was played/);
  assertRefused(run(mapFile("@...@\n.3...\n.....\n....1\n"), output), /differs in its rules/);
});

test("rules that do not go together are refused with the cause", () => {
  assertRefused(ouro(["arena", "--ruleset=solo", "--snakes=3", "easy"]), /solo is one snake/);
  assertRefused(ouro(["arena", "--ruleset=royale", "--hazard-damage=-101", "easy"]), /from -100 to 100/);
  assertRefused(ouro(["arena", "--mode=feast", "--map", mapFile(), "easy"]), /--map is not an option/);
  assertRefused(ouro(["arena", "--map", mapFile(), "easy", "easy", "easy"]), /fewer starts/);
  assertRefused(ouro(["arena", "--map", mapFile("....\n.#..\n"), "easy"]), /line 2, column 2.*1 to 9/);
});
