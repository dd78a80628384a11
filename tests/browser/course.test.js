// A student in Chromium, against the real course server.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, pageFor } from "../server/browser.js";
import { nginxFor } from "../server/nginx.js";
import { PASSWORD, letTimePass, play, serverFor, signedUp, until } from "../server/support.js";
import { startHost } from "../support/browser/host.js";
import { sees } from "../support/browser/page.js";

const KEYS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };
const STEP_MS = 7000 / 60;
const LONGEST_FRAME_MS = 240; // the game makes up for a frame this late

const says = (page, text) => sees(page, "#points-line", text);
const press = (page, name) => page.locator("#account").getByRole("button", { name }).click();
const boardSeed = (page) => page.evaluate(async () => (await import("./js/game.js")).view.seed);

async function openChallenge(t, url, options) {
  const page = await pageFor(t, options);
  await page.clock.install();
  await page.goto(`${url}?mode=challenge`);
  await says(page, /./);
  return page;
}

async function fillIn(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    await page.fill(`#account-${name}`, value);
  }
  await page.keyboard.press("Enter");
}

async function signIn(page, name) {
  await page.click("#account-button");
  await fillIn(page, { name, password: PASSWORD });
  await page.waitForSelector("#account", { state: "hidden" });
}

async function dealt(page, server) {
  const isUnused = (seed) =>
    server.sql(`SELECT count(*) FROM seeds WHERE seed = ${BigInt.asIntN(64, BigInt(seed))} AND replay_hash IS NULL`);
  await until(async () => isUnused(await boardSeed(page)) === "1");
  letTimePass(server);
}

/** Plays the board by keyboard on a stopped clock, pressing each key halfway to its step. */
async function playBoard(page, style = "win") {
  const [{ moves }] = play([await boardSeed(page)], style);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  let now = 0;
  const runTo = async (step) => {
    const due = Math.round((step - 0.5) * STEP_MS);
    while (now < due) {
      const jump = Math.min(due - now, LONGEST_FRAME_MS);
      await page.clock.fastForward(jump);
      now += jump;
    }
  };
  await page.keyboard.press(KEYS[moves[0]]);
  for (let step = 1; step < moves.length; step += 1) {
    if (moves[step] !== moves[step - 1]) {
      await runTo(step);
      await page.keyboard.press(KEYS[moves[step]]);
    }
  }
  await runTo(moves.length);
  await page.clock.resume();
  assert.equal(await page.getAttribute("body", "data-state"), "over");
}

async function newGame(page) {
  await page.keyboard.press("r");
  await page.waitForSelector("body[data-state=ready]");
}

test("behind nginx under a sub-path: sign up, lose, win, then practise", async (t) => {
  const server = await serverFor(t);
  server.admin("signup", "code", "viper");
  const { url } = await nginxFor(t, server);
  const page = await openChallenge(t, url, { ignoreHTTPSErrors: true, serviceWorkers: "block" });
  await page.getByRole("button", { name: "Sign in to save points" }).click();
  await press(page, "Create an account");
  await fillIn(page, { name: "<b>Zoë</b> wasd", password: PASSWORD, code: "adder" });
  await sees(page, "#account .alert", "That is not the class code.");
  await fillIn(page, { code: "Viper" });
  await says(page, "You have 0 points. Win to earn 5 points.");
  const [{ path, secure, httpOnly, sameSite }] = await page.context().cookies();
  assert.deepEqual([path, secure, httpOnly, sameSite], ["/snake/api", true, true, "Strict"]);

  await dealt(page, server);
  await playBoard(page, "lose");
  await says(page, "still to be won");
  await newGame(page);
  await dealt(page, server);
  await playBoard(page);
  await says(page, "Win saved. You earned 5 points!");
  await newGame(page);
  await playBoard(page);
  await says(page, "A practice win.");

  assert.match(server.admin("list").stdout, /\n {5}5 .* <b>Zoë<\/b> wasd\n$/);
  await page.click("#account-button");
  assert.equal(await page.textContent("#account-title"), "<b>Zoë</b> wasd");
  await sees(page, "#account .balance", "5 points");
});

test("a win that cannot be sent outlives a reload, and no API reply is kept offline", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  const page = await openChallenge(t, server.url);
  await signIn(page, "Ada");
  await dealt(page, server);
  const cached = () =>
    page.evaluate(async () => {
      const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return kept.flat().map(({ url }) => new URL(url).pathname);
    });
  await until(async () => (await cached()).includes("/course/words.js"));

  await server.stop();
  await playBoard(page);
  await says(page, "The server cannot be reached. Your win is kept in this browser");
  await page.reload();
  await says(page, "Your win is kept in this browser");

  const restarted = await serverFor(t, { data: server.data, port: server.port });
  await page.clock.fastForward(30_000);
  await says(page, "You earned 5 points!");
  assert.equal(restarted.sql("SELECT points FROM awards"), "5");
  assert.deepEqual((await cached()).filter((path) => path.startsWith("/api/")), []);
});

test("on a shared computer a kept win waits for its own student", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  await signedUp(server, "Bob");
  const page = await openChallenge(t, server.url, { serviceWorkers: "block" });
  await signIn(page, "Ada");
  await dealt(page, server);
  server.sql("DELETE FROM sessions");
  await playBoard(page);
  await says(page, /Sign in as .Ada. to save your win/);

  await signIn(page, "Bob");
  await says(page, "You have 0 points.");
  await page.click("#account-button");
  await press(page, "Sign out");
  await signIn(page, "Ada");
  await says(page, "You earned 5 points!");
  assert.equal(server.sql("SELECT name FROM accounts JOIN awards ON account_id = id"), "Ada");
});

test("a game never waits for its seed, and says when it has none", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  const page = await openChallenge(t, server.url, { serviceWorkers: "block" });
  await page.route("**/api/seeds", () => {});
  await signIn(page, "Ada");
  await playBoard(page);
  await says(page, "the server did not deal this board");

  await page.unroute("**/api/seeds");
  await page.goto(`${server.url}?mode=challenge&seed=7`);
  await says(page, "the server did not deal this board");
});

test("a student changes the password and deletes the account, on accessible screens", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  const page = await openChallenge(t, server.url, { viewport: { width: 360, height: 640 } });
  await assertAccessible(page);
  await page.click("#account-button");
  await fillIn(page, { name: "Ada", password: "wrong" });
  await sees(page, "#account .alert", "The name or the password is wrong.");
  await assertAccessible(page, "#account");
  await fillIn(page, { password: PASSWORD });
  await says(page, "You have 0 points.");
  await assertAccessible(page);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.click("#account-button");
  await press(page, "Change password");
  await fillIn(page, { password: PASSWORD, new_password: "battery staple" });
  await sees(page, "#account .news", "Your password is changed");
  await assertAccessible(page, "#account");
  await press(page, "Delete my account");
  await assertAccessible(page, "#account");
  await fillIn(page, { password: "battery staple" });
  await sees(page, "#account .news", "Your account is deleted.");
  assert.equal(server.sql("SELECT count(*) FROM accounts"), "0");
});

test("a static host gets no request for the API, and shows no sign-in", async (t) => {
  const host = await startHost();
  t.after(host.close);
  const page = await pageFor(t, { serviceWorkers: "block" });
  await page.goto(`${host.url}?mode=challenge`, { waitUntil: "networkidle" });
  await page.waitForSelector("body[data-state=ready]");
  assert.deepEqual(host.requests.filter((path) => /api|course/.test(path)), []);
  assert.equal(await page.locator("#account-button").count(), 0);
});
