// Two students share one browser with two tabs, and act at random. After every action, all that is
// shown or sent for an account must be that account's own. OURO_SEED and OURO_STEPS vary it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { pageFor } from "../server/browser.js";
import { board, newGame, ownerOf, playBoard, says, signIn, signOut } from "../server/course-page.js";
import { enrol, letTimePass, serverFor, until } from "../server/support.js";
import { OURO_FAST } from "../support/ouro.js";

const SEED = Number(process.env.OURO_SEED ?? 1);
const STEPS = Number(process.env.OURO_STEPS ?? 45);

/** What should be so, and the means to act. */
class Classroom {
  /** Who is at the computer, or null. */
  student = null;
  online = true;
  /** Those who have won a game for points, whether or not the server has heard. */
  winners = new Set();
  /** The seed of each win for points, with who played it. */
  finishers = new Map();
  /** The two who take turns. One who has been paid makes way for a classmate. */
  pair = ["student 0", "student 1"];
  enrolled = 2;
  #random = SEED;

  constructor(server, tabs) {
    this.server = server;
    this.tabs = tabs;
  }

  get page() {
    return this.tabs[0];
  }

  pick(list) {
    this.#random = (Math.imul(this.#random, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((this.#random / 2 ** 32) * list.length)];
  }

  paid() {
    return this.server.sql("SELECT name FROM accounts JOIN awards ON account_id = id").split("\n").filter(Boolean);
  }

  async play(style, steps) {
    if ((await board(this.page)).state !== "ready") {
      await newGame(this.page);
    }
    const owed = this.student && !this.winners.has(this.student);
    if (owed && this.online) {
      await until(async () => (await board(this.page)).forPoints);
    }
    letTimePass(this.server);
    const { seed, forPoints } = await board(this.page);
    await playBoard(this.page, style, { steps });
    if (forPoints && style === "win" && !steps) {
      this.winners.add(this.student);
      this.finishers.set(BigInt.asIntN(64, BigInt(seed)).toString(), this.student);
    }
  }

  async setOnline(online) {
    this.online = online;
    await this.page.evaluate(() => dispatchEvent(new Event("online")));
  }
}

const ACTIONS = {
  "sign in": {
    weight: 8,
    when: (room) => !room.student && room.online,
    async act(room) {
      const name = room.pick(room.pair);
      await signIn(room.page, name);
      room.student = name;
    },
  },
  "sign out": {
    weight: 3,
    when: (room) => room.student,
    async act(room) {
      await signOut(room.page);
      if (room.paid().includes(room.student)) {
        room.pair[room.pair.indexOf(room.student)] = `student ${room.enrolled++}`;
      }
      room.student = null;
    },
  },
  win: { weight: 2, act: (room) => room.play("win") },
  lose: { weight: 1, act: (room) => room.play("lose") },
  "pause a game": { weight: 2, act: (room) => room.play("win", 3) },
  "lose the server": { weight: 2, when: (room) => room.online, act: (room) => room.setOnline(false) },
  "find the server": { weight: 2, when: (room) => !room.online, act: (room) => room.setOnline(true) },
  reload: {
    weight: 2,
    async act({ page }) {
      await page.reload();
      await says(page, /./);
    },
  },
  "change tabs": { weight: 2, act: (room) => room.tabs.reverse()[0].bringToFront() },
};

async function checkTab(room, page, paid) {
  const { student } = room;
  const label = student ? `Account of \u2068${student}\u2069: ${paid.includes(student) ? 5 : 0} points` : "Sign in";
  await page.locator(`#account-button[aria-label="${label}"]`).waitFor();
  const { seed, state, forPoints, line } = await board(page);
  const owner = ownerOf(room.server, seed);
  if (forPoints || state !== "over") {
    assert.equal(owner, forPoints ? student : owner && student, "the board was dealt to another");
  }
  assert.deepEqual((line.match(/student \d+/g) ?? []).filter((name) => name !== student), [], line);
  if (/You earned|already have|reward is won/.test(line)) {
    assert.ok(paid.includes(student), line);
  }
  if (/Saving your win|Your win/.test(line)) {
    assert.ok(room.winners.has(student), line);
  }
  if (/Win to earn|can still earn/.test(line)) {
    assert.ok(forPoints, line);
  }
}

async function check(room) {
  if (room.online) {
    // Even one who signed out before their win could be sent is paid, and then has no session.
    await until(() => room.paid().length >= room.winners.size);
    const signedIn = () => room.server.sql("SELECT name FROM sessions JOIN accounts ON id = account_id");
    await until(() => signedIn() === (room.student ?? ""));
  }
  const awards = room.server.sql("SELECT seed, name FROM awards JOIN accounts ON id = account_id");
  for (const [seed, name] of awards.split("\n").filter(Boolean).map((row) => row.split("|"))) {
    assert.equal(room.finishers.get(seed), name, "points for another's game");
  }
  const paid = room.paid();
  for (const page of room.tabs) {
    await checkTab(room, page, paid);
  }
  assert.doesNotMatch(room.server.log(), /unknown_seed|seed_used/, "a game was sent for another");
}

test(`what is shown or sent for an account is its own (seed ${SEED})`, async (t) => {
  const server = await serverFor(t, { program: OURO_FAST });
  await enrol(server, STEPS);
  server.sql("DELETE FROM sessions");
  const first = await pageFor(t, { serviceWorkers: "block", viewport: { width: 480, height: 560 } });
  const context = first.context();
  await context.clock.install();
  const room = new Classroom(server, [first, await context.newPage()]);
  await context.route("**/api/*", (route) => (room.online ? route.continue() : route.abort()));
  for (const page of room.tabs) {
    await page.goto(`${server.url}?mode=challenge`);
    await says(page, "Sign in");
  }

  const done = [];
  for (let step = 0; step < STEPS; step += 1) {
    const possible = Object.entries(ACTIONS).filter(([, { when }]) => !when || when(room));
    const name = room.pick(possible.flatMap(([each, { weight }]) => Array(weight).fill(each)));
    done.push(name);
    await ACTIONS[name].act(room).then(() => check(room)).catch((cause) => {
      throw new Error(`after: ${done.join(", ")}`, { cause });
    });
  }
  await room.setOnline(true);
  await check(room);
  t.diagnostic(`${room.winners.size} winners in: ${done.join(", ")}`);
  assert.ok(room.winners.size > 0, "the sequence proves nothing");
});
