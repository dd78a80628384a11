// A walk through every screen of the page, for the tests that check each of them.
import { openPanel, press, run, runToEnd } from "./page.js";

/** WebDriver would bring it only to the edge, where the gallery's bars lie over it. */
async function clickCard(page, selector) {
  await page.waitForSelector(selector);
  await page.evaluate((card) => document.querySelector(card).scrollIntoView({ block: "center" }), selector);
  await page.click(selector);
}

/** Calls `check` with each screen's name. The page has just opened TWO_MEALS. */
export async function tour(page, check) {
  const show = async (name) => {
    await run(page, 0);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await check(name);
  };
  await show("ready");
  await press(page, "ArrowRight");
  await show("playing");
  await press(page, "p");
  await show("paused");
  await press(page, "ArrowRight");
  await runToEnd(page);
  await page.waitForSelector("#dock [data-command=share]");
  await show("result");
  await page.click("#dock [data-command=more]");
  await page.waitForSelector("#sheet[open]");
  await show("share");
  await press(page, "Escape");
  await page.click("[data-command=watch]");
  await show("replay");

  await page.click("#menu");
  await page.waitForSelector("#to-modes");
  await show("menu");
  await press(page, "Escape");
  for (const path of [
    ["records"],
    ["statistics"],
    ["help"],
    ["settings"],
    ["settings", "keys"],
    ["look"],
    ["modes"],
    ["modes", "twist_cards"],
    ["modes", "mazes"],
  ]) {
    await openPanel(page, ...path);
    await show(path.at(-1));
    await press(page, "Escape");
  }
  for (const name of ["today", "journey", "versus"]) {
    await page.click("#modes");
    await clickCard(page, `#mode-${name}`);
    await page.waitForSelector(`#sheet[data-panel=${name}]`);
    await show(name);
    await press(page, "Escape");
  }
  await press(page, "r", "ArrowUp");
  await page.evaluate(() => (location.hash = "daily"));
  await page.waitForSelector("[data-command=continue]");
  await show("ready with a parked game");
  await press(page, "o");
  await show("autopilot");
  await page.click("#modes");
  await clickCard(page, "#to-twist_cards");
  for (const twist of ["portals", "ring", "hunters"]) {
    await clickCard(page, `#twist-${twist}`);
  }
  await page.click("#play");
  await show("ready with twists");
  await page.evaluate(() => (location.hash = "mode=melee&snakes=8&people=4"));
  await page.waitForSelector("#standings li");
  await show("melee");
  await page.click("#modes");
  await clickCard(page, "#mode-versus");
  await clickCard(page, "#mode-blockade");
  await page.click("#play");
  await page.evaluate(() => (location.hash = "size=0"));
  await page.waitForSelector("#warnings p");
  await show("duel with a warning");
}

/** Runs in the page, and lists what is wrong with it. */
export function findFaults() {
  const faults = [];
  const sheet = document.querySelector("dialog[open]");
  const shown = (selector) =>
    [...(sheet ?? document).querySelectorAll(selector)].filter((element) =>
      element.checkVisibility(),
    );
  const name = (element) => element.id || element.ariaLabel || element.textContent;
  const box = (element) => element.getBoundingClientRect();

  for (const control of shown("button, a.button, select, input")) {
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44) {
      faults.push(`${name(control)} is under 44 px`);
    }
  }
  for (const holder of shown("#sheet .body, button, .button, #mode, #stats, .segments label")) {
    if (holder.scrollWidth > holder.clientWidth + 1) {
      faults.push(`the text of ${name(holder)} sticks out`);
    }
  }
  const texts = document.createTreeWalker(sheet ?? document.querySelector("#game"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    for (const { 0: word, index } of text.parentElement.closest(".unseen") ? [] : text.data.matchAll(/\p{L}{4,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) {
        faults.push(`the word ${word} is broken`);
      }
    }
  }
  const parts = sheet
    ? [sheet]
    : shown("#title > *, #tools button, #stats div, #board, #badges li, #standings li, #game > #notice:not(.count), #warnings, #dock, #legend, #fit");
  // A cross is round and turned, so its box is its own size about its centre.
  const crosses = shown(".pad").map((pad) => {
    const { x, y, width, height } = box(pad);
    const side = pad.offsetWidth;
    return [pad, new DOMRect(x + (width - side) / 2, y + (height - side) / 2, side, side)];
  });
  const boxes = [...parts.map((part) => [part, box(part)]), ...crosses];
  boxes.forEach(([part, a], index) => {
    if (
      a.left < -0.5 ||
      a.top < -0.5 ||
      a.right > innerWidth + 0.5 ||
      a.bottom > innerHeight + 0.5
    ) {
      faults.push(`${name(part)} is off the screen`);
    }
    for (const [other, b] of boxes.slice(index + 1)) {
      if (
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
      ) {
        faults.push(`${name(part)} overlaps ${name(other)}`);
      }
    }
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight
    ? [...faults, "the page scrolls"]
    : faults;
}
