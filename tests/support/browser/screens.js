// A walk through every screen of the page, for the tests that check each of them.
import { companionsLoaded, openPanel, press, run, runToEnd } from "./page.js";

/** Calls `check` with each screen's name. The page has just opened TWO_MEALS. */
export async function tour(page, check) {
  const show = async (name) => {
    await run(page, 0);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await check(name);
  };
  await show("ready");
  await press(page, "ArrowRight");
  await companionsLoaded(page);
  await show("playing");
  await press(page, "p");
  await show("paused");
  await press(page, "ArrowRight");
  await runToEnd(page);
  await page.waitForSelector("#dock [data-command=share]");
  await show("result");
  await page.click("#dock [data-command=share]");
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
    ["modes"],
  ]) {
    await openPanel(page, ...path);
    await show(path.at(-1));
    await press(page, "Escape");
  }
  await press(page, "r", "o");
  await show("autopilot");
  await page.click("#modes");
  await page.click("#mode-blockade");
  await page.click("#play");
  await page.evaluate(() => (location.hash = "size=0"));
  await page.waitForSelector("#warnings p");
  await show("duel with a warning");
}
