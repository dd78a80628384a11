// Acts as a student on the course server's page.
import assert from "node:assert/strict";

import { sees } from "../support/browser/page.js";
import { PASSWORD, letTimePass, play, until } from "./support.js";

const KEYS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };
const STEP_MS = 7000 / 60;
const LONGEST_FRAME_MS = 240; // the game makes up for a frame this late

export const says = (page, text) => sees(page, "#points-line", text);
export const press = (page, name) => page.locator("#account").getByRole("button", { name }).click();
/** The game and the line about it, as they stand at one moment. */
export async function board(page) {
  await page.waitForSelector("#points-line", { state: "attached" }); // it is loaded after the game
  return page.evaluate(async () => {
    const { seed, state, status, forPoints } = (await import("./js/game.js")).view;
    return { seed, state, status, forPoints, line: document.querySelector("#points-line").textContent };
  });
}

export async function fillIn(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    await page.fill(`#account-${name}`, value);
  }
  await page.keyboard.press("Enter");
}

export async function signIn(page, name) {
  await page.click("#account-button");
  await fillIn(page, { name, password: PASSWORD });
  await page.waitForSelector("#account", { state: "hidden" });
}

export async function signOut(page) {
  await page.click("#account-button");
  await press(page, "Sign out");
}

/** The name of the account that was dealt this seed, or nothing. */
export const ownerOf = (server, seed) =>
  server.sql(`SELECT name FROM seeds JOIN accounts ON id = account_id WHERE seed = ${BigInt.asIntN(64, BigInt(seed))}`);

/** Waits for a board for points, and for the stock of seeds behind it. */
export async function dealt(page, server) {
  const stock = () => Object.entries(localStorage).find(([key]) => key.endsWith(":seeds"))?.[1] ?? "[]";
  await until(async () => JSON.parse(await page.evaluate(stock)).length === 10 && (await board(page)).forPoints);
  letTimePass(server);
}

/**
 * Plays the board by keyboard on a stopped clock, pressing each key halfway to its step. With
 * `steps`, it pauses the game after that many.
 */
export async function playBoard(page, style = "win", { steps = Infinity, ends = /over/ } = {}) {
  const moves = play([(await board(page)).seed], style)[0].moves.slice(0, steps);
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
  if (steps < Infinity) {
    await page.keyboard.press("p");
  }
  await page.clock.resume();
  assert.match(await page.getAttribute("body", "data-state"), steps < Infinity ? /paused/ : ends);
}

export async function newGame(page) {
  await page.keyboard.press("r");
  await page.waitForSelector("body[data-state=ready]");
}
