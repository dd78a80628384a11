// Works the lab as a student would, for its tests and its benchmark.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { hideStalls } from "../support/browser/clock.js";
import { ROOT } from "../support/ouro.js";

export const PATIENCE_MS = 100_000;

export const sourceOf = (path) => readFileSync(join(ROOT, path), "utf8");

/** A bot whose choose() has these statements. They start on line 6. */
export const botWith = (body, before = "") =>
  `#include "bot.h"\n#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n${before} Direction choose(const Position *position) {\n${body}\nreturn position->heading;\n}\n`;

export async function openLab(page, url, hash = "") {
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(hideStalls);
  await page.goto(`${url}lab/${hash}`);
  await page.waitForSelector("body[data-state]");
  return page;
}

/** Follows a link within the page, which keeps the compiler. */
export async function goTo(page, hash, title) {
  await page.evaluate((to) => (location.hash = to), hash);
  await sees(page, "#task-title", title);
}

export const sees = (page, selector, pattern) =>
  page.locator(selector).filter({ hasText: pattern }).first().waitFor({ state: "attached" });

export async function write(page, text) {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+A");
  await page.locator(".cm-content").evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

/** The editor draws only the lines in view, so this goes by way of a download. */
export async function codeOf(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFileSync(await file.path(), "utf8");
}

/** Presses a button, waits for what it starts, and gives the status line. */
export async function press(page, id) {
  await page.click(`#${id}`);
  await page.waitForSelector("body:not([data-busy])");
  return statusOf(page);
}

export const statusOf = async (page) => (await page.textContent("#status")).replace(/[\u2068\u2069]/g, "");

export const inState = (page, state) => page.waitForSelector(`body[data-state=${state}]`);

/** A game in real time may be over before anyone has looked. */
export const hasStarted = (page) => page.waitForSelector("body:is([data-state=playing], [data-state=over])");

export const figures = (page) =>
  page.$$eval("#figures div", (pairs) =>
    Object.fromEntries(pairs.map((pair) => [...pair.children].map((part) => part.textContent))),
  );
