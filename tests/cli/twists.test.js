// Twists and goals on the command line, in bot lines and in replays.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { OURO, assertRefused, ouro, temporaryFolder } from "../support/ouro.js";

const json = (...args) => JSON.parse(ouro([...args, "--json"]).stdout);

test("step plays a twist on a text board", () => {
  const input = ">>@k.b\n......\n......\n......\n";
  const { stdout } = ouro(["step", "--twists", "keys", "R"], { input });
  assert.match(stdout, /^\.>>@\.\*\n/);
  assertRefused(ouro(["step", "--twists", "flip", "R"], { input }), /line 1, column 4: .*twist/);
});

test("order, letter case and spaces make no difference, and a replay keeps the mix", () => {
  const games = ["flip,portals", "Portals, FLIP"].map((twists) => {
    const file = join(temporaryFolder(), "run.ouro");
    ouro(["solve", "--twists", twists, "--goal", "5", "--record", file]);
    return json("replay", "info", file);
  });
  assert.deepEqual(games[0], games[1]);
  assert.equal(games[0].options, "mode=classic&twists=portals,flip&goal=5");
  assert.deepEqual([games[0].status, games[0].ending, games[0].score], ["won", "goal", 5]);
});

test("an unknown twist is refused with the right names, and so is one for another mode", () => {
  for (const command of [["solve"], ["step", "R"], ["arena", "tail"], ["play"]]) {
    assertRefused(ouro([...command, "--twists", "flip,wings"]), /gaps portals flip .* peaceful/);
  }
  assertRefused(ouro(["arena", "--mode", "feast", "--twists", "flip", "easy"]), /not an option/);
});

test("a game in which nothing kills is stopped when it goes nowhere", () => {
  assert.equal(json("solve", "--twists", "peaceful,flip", "--size", "5x5").games, 1);
});

test("a bot line tells enough to play as well as the built-in pilot", () => {
  for (const twists of ["gaps,portals,flip,keys", "mirror,crates,poison", "flying,hunters,dark"]) {
    const game = ["--twists", twists, "--goal", "4", "--size", "12x12", "--games", "2"];
    const { bots } = json("arena", ...game, "--timeout", "20000", `'${OURO}' bot`, "lanes");
    assert.deepEqual(bots.map((bot) => [bot.wins, bot.forfeits]), [[2, 0], [2, 0]], twists);
  }
});
