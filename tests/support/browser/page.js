// Opens the game in Chromium for a test, and reads it as a player would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";

import { launchLightChromium } from "../chromium.js";
import { SITE, until as eventually } from "../ouro.js";
import { FIX_DATE, FIX_SEED, installClock } from "./clock.js";
import { startHost } from "./host.js";

/** Asks again until a condition of the test's own holds, and fails after a minute. */
export { eventually };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** Steps of 100 ms from the middle of a 20×20 board, heading right. */
export const STEADY = "?seed=1&pace=steady&interval=100";
/** A straight run scores 2 here, in four steps. */
export const TWO_MEALS = "?size=8x4&foods=5&seed=8";

export const PATIENCE_MS = 60_000;

export let host;
let browser;
let faults = [];

/**
 * Call inside a describe(). Any error in a page's console, or request elsewhere, fails its test.
 */
export function useBrowser(options) {
  before(async () => {
    [host, browser] = await Promise.all([startHost(), launchLightChromium(options)]);
  });
  afterEach(async () => {
    const seen = faults;
    faults = [];
    await Promise.all(browser.contexts().map((context) => context.close()));
    Object.assign(host, { files: {}, headers: {}, requests: [], reachable: true });
    assert.deepEqual(seen, []);
  });
  after(async () => {
    await browser.close();
    host.close();
  });
}

/** Runs in the page. It is laid out, clicked and drawn on as ever, but no processor paints it. */
function leaveUnpainted() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}

/**
 * A browser with nothing stored. Takes Playwright's options, `init` to run in each page,
 * `tolerated` errors, and `painted`, which a screenshot or a check of contrast needs.
 */
export async function newVisitor({ init, tolerated, painted, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 800, height: 560 },
    serviceWorkers: "block",
    timezoneId: "UTC",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  for (const script of [FIX_DATE, FIX_SEED, installClock, painted ? [] : leaveUnpainted, init ?? []].flat()) {
    await context.addInitScript(script);
  }
  const note = (text) => tolerated?.test(text) || faults.push(text);
  context.on("console", (message) => message.type() === "error" && note(message.text()));
  context.on("weberror", (event) => note(String(event.error().stack || event.error())));
  context.on(
    "request",
    (request) =>
      /^https?:/.test(request.url()) && !request.url().startsWith(host.url) && note(request.url()),
  );
  return context;
}

/** Waits for the first board, and for what comes after it: sound, shake, gamepads, the dock and the sheet. */
export async function loaded(page) {
  // The sheet itself comes sooner, while the rest still waits for its words and styles.
  await page.waitForSelector("#sheet-message", { state: "attached" });
  const isLevel = await page.evaluate(async () => {
    if (location.protocol === "file:") {
      return location.hash.includes("level="); // a page in one file has no script to ask
    }
    const game = await import("./js/game.js");
    await game.loadComputer(); // or the test's clock would outrun it
    return game.isLevel();
  });
  if (isLevel) {
    await page.waitForSelector("#level-bar", { state: "attached" });
  }
  await settle(page);
  return page;
}

export async function openTab(context, link = "") {
  const page = await context.newPage();
  await page.goto(new URL(link, host.url).href);
  return loaded(page);
}

export const open = async (link, options) => openTab(await newVisitor(options), link);

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

export const run = (page, ms, hertz) =>
  page.evaluate(([ms, hertz]) => globalThis.testClock.run(ms, hertz), [ms, hertz]);
export const settle = (page) => page.evaluate(() => globalThis.testClock.settle());

/** How many frames the page asks for once it has come to rest. */
export const framesWanted = (page) =>
  page.evaluate(() => globalThis.testClock.settle().then(globalThis.testClock.waiting));

export const until = (page, condition, value) =>
  page.waitForFunction(condition, value, { polling: 20 });
export const state = (page) => page.getAttribute("body", "data-state");
export const picture = (page) => page.evaluate(() => document.querySelector("#board").toDataURL());
export const stored = (page) => page.evaluate(() => localStorage.getItem("ouro.saved"));

/** The canvas's width over its height. */
export const boardShape = (page) => page.$eval("#board", ({ width, height }) => width / height);

/** What the engine last told the page. */
export const viewOf = (page) => page.evaluate(async () => (await import("./js/game.js")).view);

/** In cells, however it is turned. */
export const boardSize = (page) => viewOf(page).then(({ columns, rows }) => `${columns}x${rows}`);

/** The rows of the heads in a game that is ready or paused. */
export const rowsOf = async (page) => (await viewOf(page)).busyRows;

/** The HUD's figures by their labels. */
export const stats = (page) =>
  page.$$eval("#stats div", (pairs) =>
    Object.fromEntries(pairs.map((pair) => [...pair.children].map((part) => part.textContent))),
  );

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

/** Steers into a wall by the real clock. A busy machine can stall the page, which pauses the game. */
export async function crashInRealTime(page, key = "ArrowUp") {
  await page.waitForSelector("body[data-state=ready]");
  await eventually(async () => {
    await page.keyboard.press(key);
    const body = await page.waitForSelector("body[data-state=over], body[data-state=paused]");
    return (await body.getAttribute("data-state")) === "over";
  });
}

/** Lets the game run to its end, and past its aftermath. */
export async function runToEnd(page) {
  await page.evaluate(() => {
    for (let frames = 0; document.body.dataset.state === "playing" && frames < 1000; frames++) {
      globalThis.testClock.run(100, 10);
    }
    globalThis.testClock.run(800, 2);
  });
  assert.equal(await state(page), "over");
}

/** Where a STEADY game ends with no more input. Its steps and its row tell which way it went. */
export async function ending(page) {
  await runToEnd(page);
  return page.evaluate(async () => {
    const { view } = await import("./js/game.js");
    const [, minutes, rest] = document.querySelector("#notice strong").textContent.match(/(\d+):([\d.]+)/);
    const seconds = 60 * Number(minutes) + Number(rest);
    return { steps: Math.round(seconds * 10), row: view.busyRows[0] };
  });
}

/** Opens a panel of the menu, or one beyond it. */
export async function openPanel(page, ...names) {
  await page.click("#menu");
  for (const name of names) {
    await page.click(`#to-${name}`);
    await page.waitForSelector(`#sheet[open][data-panel=${name}]`);
  }
}

export const chooseFile = (page, id, content, name = "file.txt") =>
  page.setInputFiles(`#${id}-file`, {
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });

/** The bytes of the file that a button saves. */
export async function download(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return readFileSync(await file.path());
}

/** Waits until the service worker has kept every file of its list whose path has one of those `starts`, and the `more`. */
export function keptOffline(page, site, starts, more = []) {
  const listed = readFileSync(join(SITE, "sw.js"), "utf8").match(/[^"]+(?=":\s*"sha256-)/g);
  const addresses = listed.filter((path) => starts.some((start) => path.startsWith(start))).concat(more).map((path) => site + path);
  const areKept = async (all) => (await Promise.all(all.map((address) => caches.match(address)))).every(Boolean);
  return eventually(() => page.evaluate(areKept, addresses));
}

/** Waits until an element's text matches. */
export const sees = (page, selector, pattern) =>
  page.locator(selector).filter({ hasText: pattern }).first().waitFor();

/**
 * Real touches. Each call gives all the fingers that are down, as { x, y, id }; none lifts them.
 */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  let down = 0;
  return async (...touchPoints) => {
    const type =
      touchPoints.length === 0
        ? "touchEnd"
        : touchPoints.length > down
          ? "touchStart"
          : "touchMove";
    down = touchPoints.length;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

/** A stroke of 50 ms, however busy the machine is. */
export async function flick(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const send = (type, step, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 100 });
  await send("touchStart", 0, from);
  for (let step = 1; step <= 4; step++) {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / 4;
    await send("touchMove", step, { x: along("x"), y: along("y") });
  }
  await send("touchEnd", 5);
}

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
