// A student in Chromium, against the real course server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import { assertAccessible, pageFor } from "../server/browser.js";
import {
  board, dealt, fillIn, newGame, playBoard, press, says, signIn, signOut,
} from "../server/course-page.js";
import { nginxFor } from "../server/nginx.js";
import { PASSWORD, playedGame, serverFor, signedUp, until } from "../server/support.js";
import { memoryKiB } from "../server/usage.js";
import { startHost } from "../support/browser/host.js";
import { sees } from "../support/browser/page.js";
import { OURO_FAST, freePort, temporaryFolder } from "../support/ouro.js";

async function openChallenge(t, url, options) {
  const page = await pageFor(t, options);
  await page.clock.install();
  await page.goto(`${url}?mode=challenge`);
  await says(page, /./);
  return page;
}

test("the account's button comes by itself, though any file fails to load", async (t) => {
  const server = await serverFor(t);
  const page = await pageFor(t, { serviceWorkers: "block" });
  const tries = new Map();
  // A browser asks just once for the page, and for the script that its head names.
  const inTheHead = /\/(js\/shared-\w+\.js)?$/;
  await page.route(({ pathname }) => !inTheHead.test(pathname), (route) => {
    const { pathname } = new URL(route.request().url());
    tries.set(pathname, (tries.get(pathname) ?? 0) + 1);
    return tries.get(pathname) <= (/later|course/.test(pathname) ? 2 : 1) ? route.abort() : route.continue();
  });
  await page.goto(server.url);
  await page.click("#account-button");
  await page.waitForSelector("#account-name");
  assert.equal(await page.textContent("#warnings"), "");
  assert.equal(tries.get("/course/course.css"), 3);
});

test("behind nginx under a sub-path: sign up, lose, win, then practise", async (t) => {
  const server = await serverFor(t);
  server.admin("signup", "code", "viper");
  const { url } = await nginxFor(t, server);
  const page = await openChallenge(t, url, { ignoreHTTPSErrors: true, serviceWorkers: "block" });
  await page.getByRole("button", { name: "This game earns no points. Sign in" }).click();
  await press(page, "Create an account");
  await fillIn(page, { name: "<b>Zoë</b> wasd", password: PASSWORD, code: "adder" });
  await sees(page, "#account .alert", "That is not the class code.");
  await fillIn(page, { code: "Viper" });
  await says(page, "You have 0 points. Win to earn 5 points.");
  const { path, secure, httpOnly, sameSite } = (await page.context().cookies()).find(({ name }) => name.includes("session"));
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

test("with the server down a student has several tries, a win outlives a reload, and no API reply is kept offline", async (t) => {
  const server = await serverFor(t, { port: await freePort() });
  await signedUp(server, "Ada");
  const page = await openChallenge(t, server.url);
  await signIn(page, "Ada");
  await dealt(page, server);
  const cached = () =>
    page.evaluate(async () => {
      const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return kept.flat().map(({ url }) => new URL(url).pathname);
    });
  await until(async () => (await cached()).includes("/course/course.css"));

  await server.stop();
  await page.reload();
  await says(page, /cannot be reached. You can still earn points, .Ada./);
  for (let tries = 0; tries < 2; tries += 1) {
    await playBoard(page, "lose");
    await newGame(page);
  }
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
  await playBoard(page, "win", { ends: /over|ready/ }); // the board is put away once Ada is known to be gone
  await says(page, /Sign in as .Ada. to save your win/);

  await signIn(page, "Bob");
  await says(page, "You have 0 points.");
  await signOut(page);
  await signIn(page, "Ada");
  await says(page, "You earned 5 points!");
  assert.equal(server.sql("SELECT name FROM accounts JOIN awards ON account_id = id"), "Ada");
});

test("a paused game for points is its owner's alone", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  await signedUp(server, "Bob");
  const page = await openChallenge(t, server.url, { serviceWorkers: "block" });
  await signIn(page, "Ada");
  await dealt(page, server);
  await playBoard(page, "win", { steps: 3 });
  const paused = await board(page);
  await signOut(page);
  await signIn(page, "Bob");
  await page.reload();
  await dealt(page, server);
  assert.equal((await board(page)).state, "ready");
  assert.equal(await page.getByRole("button", { name: "Continue" }).count(), 0);
  await signOut(page);
  await signIn(page, "Ada");
  assert.deepEqual(await board(page), paused);
});

test("a guest is promised nothing, and after a race a new game is for points", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  const page = await openChallenge(t, server.url, { serviceWorkers: "block" });
  await says(page, "This game earns no points.");
  await playBoard(page);
  await says(page, "This game earns no points.");
  await signIn(page, "Ada");
  await says(page, "Start a new game for points.");

  await page.clock.fastForward(2000);
  await page.getByRole("button", { name: /^Race/ }).click();
  await playBoard(page, "lose");
  await newGame(page);
  await page.getByRole("button", { name: "Start a new game for points" }).click();
  await dealt(page, server);
  await playBoard(page);
  await says(page, "You earned 5 points!");
});

test("news from the server does not swallow a click on the account button", async (t) => {
  const page = await openChallenge(t, (await serverFor(t)).url, { serviceWorkers: "block" });
  const pressed = await page.$("#account-button svg");
  await page.evaluate(() => dispatchEvent(new StorageEvent("storage")));
  assert.ok(await pressed.evaluate((element) => element.isConnected));
});

test("a win that an older page kept is still sent", async (t) => {
  const server = await serverFor(t);
  const { replay } = await playedGame(server, await signedUp(server, "Ada"));
  const page = await openChallenge(t, server.url, { serviceWorkers: "block" });
  const ticket = JSON.stringify({ seed: "7", name: "Ada", started: 1, replay });
  await page.evaluate((text) => localStorage.setItem("ouro.course.v1:/:7", text), ticket);
  await signIn(page, "Ada");
  await until(() => server.sql("SELECT points FROM awards") === "5");
});

test("the dialog follows the teacher, and waits by itself for a busy server", async (t) => {
  const server = await serverFor(t, { program: OURO_FAST });
  const page = await openChallenge(t, server.url, { serviceWorkers: "block" });
  await page.click("#account-button");
  server.admin("signup", "closed");
  await page.clock.fastForward(5000);
  await page.getByText("Sign-up is closed").waitFor();
  server.admin("signup", "open");
  await page.clock.fastForward(5000);
  await press(page, "Create an account");
  await page.fill("#account-name", "Ada");
  server.admin("signup", "code", "viper");
  await page.clock.fastForward(5000);
  await page.waitForSelector("#account-code");
  assert.equal(await page.inputValue("#account-name"), "Ada");

  const limitData = (size) => execFileSync("prlimit", [`--pid=${server.pid}`, `--data=${size}:`]);
  limitData((memoryKiB(server.pid, "VmData") + 32 * 1024) * 1024); // room for a connection's thread, but not for a hash
  await fillIn(page, { password: PASSWORD, code: "viper" });
  await sees(page, "#account .alert", "The server is busy. Trying again");
  limitData("unlimited");
  await page.clock.fastForward(4000);
  await says(page, "You have 0 points. Win");
});

test("in a frame, signing in works on the same site, and elsewhere says why not", async (t) => {
  const host = createServer((_, reply) => {
    reply.setHeader("Content-Type", "text/html");
    reply.end(`<iframe src="${server.url}?mode=challenge" width="800" height="600"></iframe>`);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());
  const pages = ["127.0.0.1", "localhost"].map((name) => `http://${name}:${host.address().port}`);
  const server = await serverFor(t, { args: ["--data", temporaryFolder(), "--frame-origin", pages.join()] });
  await signedUp(server, "Ada");
  for (const [origin, selector, outcome] of [
    [pages[0], "#points-line", "You have 0 points."],
    [pages[1], "#account .alert", "Open the game in a tab of its own"],
  ]) {
    const page = await pageFor(t, { serviceWorkers: "block" });
    await page.goto(origin);
    const frame = page.frameLocator("iframe");
    await frame.locator("#account-button").click();
    await frame.locator("#account-name").fill("Ada");
    await frame.locator("#account-password").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await sees(frame, selector, outcome);
  }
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
