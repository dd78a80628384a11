// Bot assignments: the server checks the games and keeps the source, which it never runs.
import assert from "node:assert/strict";
import { test } from "node:test";

import { addTeacher, attempt, attempted, handIn } from "./school.js";
import { accepted, refused, serverFor } from "./support.js";

const SOURCE = '// <b>"é"</b>\r\nint steer(void) { return 0; }\n';

async function classFor(t) {
  const server = await serverFor(t);
  const teacher = await addTeacher(server, "Ms Reed");
  const group = await teacher.addClass("7B");
  const students = await group.enrol("Ada\nBo");
  return { server, teacher, group, students, task: await group.assign({ goal: 4, bot_games: 3 }) };
}

/** A game in each style, on a new seed and those after it. */
async function games(student, { link }, styles) {
  const first = BigInt(await student.seed());
  const seeds = styles.map((_, index) => BigInt.asUintN(64, first + BigInt(index)));
  const played = attempt(styles.map((style, index) => ({ link, seed: seeds[index], style })));
  return played.map((game, index) => ({ ...game, seed: String(seeds[index]) }));
}

const enter = (student, { id }, played, source = SOURCE) =>
  student.post("bot-attempts", { assignment: String(id), source, replays: played.map(({ replay }) => replay).join(" ") });

test("a bot's mark is the average of its games, and its source is kept as it came", async (t) => {
  const { teacher, group, students: [ada, bo], task } = await classFor(t);
  const mixed = await games(ada, task, ["assisted", "lose", "lose"]);
  const { passed, score } = accepted(await enter(ada, task, mixed));
  assert.deepEqual([passed, score], [false, Math.floor(mixed.reduce((sum, game) => sum + game.score, 0) / 3)]);

  const good = await games(ada, task, ["assisted", "win", "stopped"]);
  const long = SOURCE.padEnd(32_000, "/");
  assert.equal(accepted(await enter(ada, task, good, long)).awarded, 10);
  const again = accepted(await enter(ada, task, good, "another source"));
  assert.deepEqual([again.repeat, again.awarded], [true, 0]);
  for (const student of [ada, ada, ada, ada, bo]) {
    accepted(await enter(student, task, await games(student, task, ["lose", "lose", "lose"])));
  }

  const { attempts } = await group.do("attempts", { student: ada.row, assignment: task.id });
  assert.deepEqual(attempts.map(({ number }) => number), [6, 5, 4, 2]);
  const { seed, source, replay } = attempts.at(-1);
  assert.deepEqual([seed, source, replay.split(" ")], [good[0].seed, long, good.map((game) => game.replay)]);
  const entrants = async (of, { id }) => (await of.do("bots", { assignment: id })).bots.map((bot) => [bot.name, bot.source]);
  assert.deepEqual(await entrants(group, task), [["Ada", long], ["Bo", SOURCE]]);

  const other = await teacher.addClass("7C");
  const twin = await other.assign({ goal: 4, bot_games: 3 });
  await group.do("move-student", { student: ada.row, to: other.id });
  assert.deepEqual(await entrants(other, twin), [["Ada", long]]);
});

test("of two bots that tie, the newer enters the tournament", async (t) => {
  const { group, students: [ada], task } = await classFor(t);
  for (const source of ["// older", "// newer"]) {
    const toTheGoal = await games(ada, task, ["stopped", "stopped", "stopped"]);
    assert.equal(accepted(await enter(ada, task, toTheGoal, source)).score, 4);
  }
  const { bots } = await group.do("bots", { assignment: task.id });
  assert.deepEqual(bots.map(({ source }) => source), ["// newer"]);
});

test("a bot's games must be the assignment's, all of them, on the student's seeds", async (t) => {
  const { server, group, students: [ada, bo], task } = await classFor(t);
  const styles = ["win", "win", "win"];
  const [first, second, third] = await games(ada, task, styles);
  refused(await enter(ada, task, [first, second]), 422, "bad_replay");
  refused(await enter(ada, task, [first, second, third, third]), 422, "bad_replay");
  refused(await enter(ada, task, [first, first, first]), 403, "unknown_seed");
  refused(await enter(bo, task, [first, second, third]), 403, "unknown_seed");
  for (const source of ["", "/".repeat(32 * 1024 + 1)]) {
    refused(await enter(ada, task, [first, second, third], source), 422, "bad_field");
  }
  const byHand = await group.assign({ title: "By hand", game: "mode=classic&foods=5", goal: 4 });
  refused(await enter(ada, task, await games(ada, byHand, styles)), 422, "changed_rules");
  refused(await enter(ada, byHand, await games(ada, byHand, ["win"])), 422, "changed_rules");
  refused(await handIn(ada, task, await attempted(server, ada, task)), 422, "changed_rules");

  accepted(await enter(ada, task, [first, second, third]));
  const [worse] = attempt([{ link: task.link, seed: third.seed, style: "lose" }]);
  refused(await enter(ada, task, [first, second, worse]), 409, "seed_used");
  for (const game of ["mode=feast", "mode=reverse", "level=nook", "mode=classic&goal=25"]) {
    const reply = await group.ask("add-assignment", { title: "B", points: 1, goal: 4, bot_games: 3, game });
    assert.equal(reply.json.details.cause, "not_for_bots", game);
  }
});
