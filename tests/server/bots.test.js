// Bot assignments: the server checks the games and keeps the source, which it never runs.
import assert from "node:assert/strict";
import { test } from "node:test";

import { ouro } from "../support/ouro.js";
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

/** A game in each style, on the seeds that every bot plays. */
function games({ link }, styles, first = 1n) {
  const seeds = styles.map((_, index) => BigInt.asUintN(64, first + BigInt(index)));
  return attempt(styles.map((style, index) => ({ link, seed: seeds[index], style })));
}

const enter = (student, { id }, played, source = SOURCE) =>
  student.post("bot-attempts", { assignment: String(id), source, replays: played.map(({ replay }) => replay).join(" ") });

test("a bot's mark is the average of its games, and its source is kept as it came", async (t) => {
  const { teacher, group, students: [ada, bo], task } = await classFor(t);
  const mixed = games(task, ["assisted", "lose", "lose"]);
  const { passed, score } = accepted(await enter(ada, task, mixed));
  assert.deepEqual([passed, score], [false, Math.floor(mixed.reduce((sum, game) => sum + game.score, 0) / 3)]);

  const good = games(task, ["assisted", "win", "stopped"]);
  const long = SOURCE.padEnd(32_000, "/");
  assert.equal(accepted(await enter(ada, task, good, long)).awarded, 10);
  const again = accepted(await enter(ada, task, good, long));
  assert.deepEqual([again.repeat, again.awarded], [true, 0]);
  for (const [index, student] of [bo, ada, ada, ada, ada].entries()) {
    accepted(await enter(student, task, games(task, ["lose", "lose", "lose"]), SOURCE + "\n".repeat(index)));
  }

  const { attempts } = await group.do("attempts", { student: ada.row, assignment: task.id });
  assert.deepEqual(attempts.map(({ number }) => number), [6, 5, 4, 2]);
  const { seed, source, replay } = attempts.at(-1);
  assert.deepEqual([seed, source, replay.split(" ")], ["1", long, good.map((game) => game.replay)]);
  const entrants = async (of, { id }) => (await of.do("bots", { assignment: id })).bots.map((bot) => [bot.name, bot.source]);
  assert.deepEqual(await entrants(group, task), [["Ada", long], ["Bo", SOURCE]]);

  const other = await teacher.addClass("7C");
  const twin = await other.assign({ goal: 4, bot_games: 3 });
  await group.do("move-student", { student: ada.row, to: other.id });
  assert.deepEqual(await entrants(other, twin), [["Ada", long]]);
});

test("a game that brings its own start earns no mark", async (t) => {
  const { students: [ada], task } = await classFor(t);
  const played = games(task, ["stopped", "given", "stopped"]);
  assert.match(ouro(["replay", "verify", `replay=${played[1].replay}`]).stdout, /^ok .*score=4 /);
  refused(await enter(ada, task, played), 422, "bad_replay");
});

test("of two bots that tie, the newer enters the tournament", async (t) => {
  const { group, students: [ada], task } = await classFor(t);
  for (const source of ["// older", "// newer"]) {
    const toTheGoal = games(task, ["stopped", "stopped", "stopped"]);
    assert.equal(accepted(await enter(ada, task, toTheGoal, source)).score, 4);
  }
  const { bots } = await group.do("bots", { assignment: task.id });
  assert.deepEqual(bots.map(({ source }) => source), ["// newer"]);
});

test("a bot's games must be the assignment's, all of them, on the seeds that all play", async (t) => {
  const { server, group, students: [ada], task } = await classFor(t);
  const styles = ["win", "win", "win"];
  const [first, second, third] = games(task, styles);
  refused(await enter(ada, task, [first, second]), 422, "bad_replay");
  refused(await enter(ada, task, [first, second, third, third]), 422, "bad_replay");
  refused(await enter(ada, task, [first, first, first]), 403, "unknown_seed");
  refused(await enter(ada, task, games(task, styles, BigInt(await ada.seed()))), 403, "unknown_seed");
  for (const source of ["", "/".repeat(32 * 1024 + 1)]) {
    refused(await enter(ada, task, [first, second, third], source), 422, "bad_field");
  }
  const byHand = await group.assign({ title: "By hand", game: "mode=classic&foods=5", goal: 4 });
  refused(await enter(ada, task, games(byHand, styles)), 422, "changed_rules");
  refused(await enter(ada, byHand, games(byHand, ["win"])), 422, "changed_rules");
  refused(await handIn(ada, task, await attempted(server, ada, task)), 422, "changed_rules");

  accepted(await enter(ada, task, [first, second, third]));
  for (const game of ["mode=feast", "mode=reverse", "level=nook", "mode=classic&goal=25"]) {
    const reply = await group.ask("add-assignment", { title: "B", points: 1, goal: 4, bot_games: 3, game });
    assert.equal(reply.json.details.cause, "not_for_bots", game);
  }
});

test("the same games earn two students the same share, and a mark of schema 2 stays", async (t) => {
  const { server, group, students: [ada, bo], task } = await classFor(t);
  const harder = await group.assign({ title: "Harder", goal: 16, bot_games: 3 });
  const fourEach = games(task, ["stopped", "stopped", "stopped"]);
  for (const student of [ada, bo]) {
    accepted(await enter(student, harder, fourEach));
    assert.equal((await group.mark(student, harder)).points, 2.5);
  }

  accepted(await enter(ada, task, fourEach));
  server.sql("UPDATE bots SET claimed = NULL, seed = '77'");
  await group.do("confirm", { student: ada.row, assignment: task.id, attempt: 1, score: 0 });
  const { attempts } = await group.do("attempts", { student: ada.row, assignment: task.id });
  assert.deepEqual([attempts[0].verdict, (await group.mark(ada, task)).points], ["differs", 10]);
});

test("a tournament's result outlives the attempts that played it, but not a student's place in the class", async (t) => {
  const { server, teacher, group, students: [ada, bo], task } = await classFor(t);
  const lost = games(task, ["lose", "lose", "lose"]);
  accepted(await enter(ada, task, lost, "// Ada's first"));
  accepted(await enter(bo, task, lost, "// Bo's"));
  const keep = (standings) => group.ask("keep-tournament", { assignment: task.id, seed: 2n ** 64n - 1n, standings });
  accepted(await keep(JSON.stringify([[ada.row, 1, 2, 1400], [bo.row, 1, 1, 1600], [999, 1, 3, 0]])));
  refused(await keep("no list"), 422, "bad_field");
  for (const number of [2, 3, 4, 5]) {
    accepted(await enter(ada, task, lost, `// ${number}`));
  }
  const { tournament } = await group.do("bots", { assignment: task.id });
  assert.deepEqual(tournament.map(({ name, rank, rating, source }) => [name, rank, rating, source]), [["Bo", 1, 1600, "// Bo's"], ["Ada", 2, 1400, "// Ada's first"]]);
  assert.equal(tournament[0].seed, "18446744073709551615");
  assert.equal(accepted(await ada.post("work")).assignments[0].rank, 2);

  await group.do("move-student", { student: ada.row, to: (await teacher.addClass("7C")).id });
  await teacher.do("erase", await group.remove("student", { student: bo.row }));
  assert.doesNotMatch(server.sql(".dump"), /Ada''s first|Bo''s/);
});
