// What earns the Challenge's points, and what does not.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  Student, accepted, letTimePass, play, playedGame, refused, serverFor, signedUp,
} from "./support.js";

const OPEN = { name: "Ada", points: 0, reward_open: true };
const EARNED = { name: "Ada", points: 5, reward_open: false };

test("a loss and a draw leave the reward open, a win takes it, later wins are practice", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  for (const [style, expected] of [
    ["lose", { result: "dead", awarded: 0, practice: false, account: OPEN }],
    ["draw", { result: "draw", awarded: 0, practice: false, account: OPEN }],
    ["win", { result: "won", awarded: 5, practice: false, account: EARNED }],
    ["win", { result: "won", awarded: 0, practice: true, account: EARNED }],
  ]) {
    const game = await playedGame(server, ada, style);
    assert.deepEqual(accepted(await ada.submit(game)), { ...expected, repeat: false });
    assert.deepEqual(accepted(await ada.submit(game)), { ...expected, repeat: true, awarded: 0 });
  }
  assert.deepEqual(await ada.account(), EARNED);
});

test("racing and repeated wins earn five points in all", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const games = play(await Promise.all(Array.from({ length: 10 }, () => ada.seed())));
  letTimePass(server);
  const replies = await Promise.all(
    Array.from({ length: 100 }, (_, i) => ada.submit(games[i % games.length])),
  );
  assert.deepEqual(replies.map((reply) => accepted(reply).awarded).filter(Boolean), [5]);
  assert.equal(server.sql("SELECT sum(points) FROM awards"), "5");
});

test("only an official, unassisted, finished game counts", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const seed = await ada.seed();
  letTimePass(server);
  for (const [style, error] of [
    ["slower", "changed_rules"],
    ["smaller", "changed_rules"],
    ["classic", "changed_rules"],
    ["assisted", "assisted"],
    ["unfinished", "unfinished"],
  ]) {
    refused(await ada.submit(play([seed], style)[0]), 422, error);
  }
  const [{ replay }] = play([seed]);
  const altered = replay.slice(0, 20) + (replay[20] === "A" ? "B" : "A") + replay.slice(21);
  for (const bad of ["", "not a replay!", replay.slice(0, -4), altered, "A".repeat(16_000)]) {
    refused(await ada.submit({ replay: bad }), 422, "bad_replay");
  }
  refused(await ada.post("games", { score: 5, result: "won" }), 400, "missing_field");
  assert.deepEqual(await ada.account(), OPEN);
  assert.equal(accepted(await ada.submit({ replay })).awarded, 5);
});

test("a win at revision 1 of the Challenge always counts", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  server.sql("INSERT INTO seeds (account_id, seed, issued_ms) SELECT id, 7, 0 FROM accounts");
  assert.equal(accepted(await ada.submit({ replay: "T1VSTwEsAAAAAgEUFAABBwAAAAcAAAAAAAAASQAANgAADNRooYQBFZj2FxE" })).awarded, 5);
});

test("a seed serves one account for one game", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const bob = await signedUp(server, "Bob");
  const seed = await ada.seed();
  const [win, invented] = play([seed, "1"]);
  letTimePass(server);

  refused(await bob.submit(win), 403, "unknown_seed");
  refused(await ada.submit(invented), 403, "unknown_seed");
  refused(await new Student(server, "").submit(win), 401, "signed_out");
  assert.equal(accepted(await ada.submit(play([seed], "lose")[0])).result, "dead");
  refused(await ada.submit(win), 409, "seed_used");
  assert.equal(server.sql("SELECT count(*) FROM awards"), "0");
});

test("a game cannot arrive sooner than it could have been played", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const [draw] = play([await ada.seed()], "draw");
  assert.equal(draw.elapsedMs, 45_000);
  server.sql(`UPDATE seeds SET issued_ms = ${Date.now() - 25_000}`);
  refused(await ada.submit(draw), 422, "too_soon");
  server.sql(`UPDATE seeds SET issued_ms = ${Date.now() - 45_000}`);
  accepted(await ada.submit(draw));
});

test("an account keeps its hundred newest seeds", async (t) => {
  const server = await serverFor(t);
  const ada = await signedUp(server, "Ada");
  const oldest = await playedGame(server, ada);
  const second = await playedGame(server, ada);
  await Promise.all(Array.from({ length: 99 }, () => ada.seed()));
  refused(await ada.submit(oldest), 403, "unknown_seed");
  assert.equal(accepted(await ada.submit(second)).awarded, 5);
});
