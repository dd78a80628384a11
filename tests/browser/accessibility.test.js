// Screen readers, keyboards, contrast, motion and languages.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import axe from "axe-core";

import {
  PHONE,
  STEADY,
  TWO_MEALS,
  centreOf,
  host,
  open,
  openPanel,
  picture,
  press,
  reload,
  run,
  runToEnd,
  sees,
  state,
  stats,
  until,
  useBrowser,
} from "../support/browser/page.js";
import { tour } from "../support/browser/screens.js";

/** Runs in the page. A theme changes only colours and type, so the other rules need one pass. */
async function audit() {
  const { read } = await import("./js/game.js");
  const found = [];
  // The automatic theme is one of the others, which saves a pass.
  for (const theme of read("theme_names").split(" ").filter((name) => name !== "auto")) {
    document.documentElement.dataset.theme = theme;
    const rules =
      theme === "light"
        ? {}
        : { runOnly: ["color-contrast", "link-in-text-block", "scrollable-region-focusable"] };
    const { violations, passes } = await globalThis.axe.run({
      ...rules,
      resultTypes: ["violations"],
      preload: false,
    });
    if (!passes.some(({ id }) => id === "color-contrast")) {
      found.push(`${theme}: no contrast was measured`);
    }
    found.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target }) => `${theme}: ${id} at ${target}`),
      ),
    );
  }
  return found;
}

const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.dataset.command);

async function tabTo(page, id) {
  for (let presses = 0; (await focused(page)) !== id; presses++) {
    assert.ok(presses < 20, `Tab does not reach ${id}`);
    await press(page, "Tab");
  }
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle),
    "solid",
  );
}

describe("accessibility", () => {
  useBrowser();

  it("has no axe-core violation on any screen in any theme", async () => {
    const page = await open(TWO_MEALS, { ...PHONE, painted: true });
    await page.evaluate(axe.source);
    const violations = [];
    await tour(page, async (screen) =>
      violations.push(...(await page.evaluate(audit)).map((text) => `${screen}, ${text}`)),
    );
    assert.deepEqual(violations, []);
  });

  it("works by keyboard alone, with the focus in view", async () => {
    const page = await open();
    await tabTo(page, "modes");
    await press(page, "Space");
    await page.waitForSelector("#play");
    await tabTo(page, "mode-challenge");
    await press(page, "Enter");
    await tabTo(page, "to-twist_cards");
    await press(page, "Enter");
    await page.waitForSelector("#twists");
    await tabTo(page, "twist-gaps");
    await press(page, "ArrowRight");
    assert.equal(await focused(page), "twist-portals");
    await tabTo(page, "play");
    await press(page, "Enter", "ArrowUp");
    assert.equal(await page.textContent("#mode"), "Challenge");
    await runToEnd(page);
    await page.waitForSelector("[data-command=watch]");
    await tabTo(page, "watch");
    await press(page, "Enter", "p");
    await tabTo(page, "step_forward");
    const before = Number(await page.inputValue("#dock input"));
    await press(page, "Space", "Space");
    assert.equal(Number(await page.inputValue("#dock input")), before + 2);
  });

  it("tells a screen reader the score now and then, and the result once", async () => {
    const page = await open(TWO_MEALS);
    await press(page, "Minus");
    await page.evaluate(() => {
      globalThis.heard = [];
      const note = (changes) =>
        globalThis.heard.push(
          ...changes.flatMap(({ addedNodes }) => [...addedNodes].map(({ data }) => data)),
        );
      new MutationObserver(note).observe(document.querySelector("[role=status]"), {
        childList: true,
      });
    });
    await press(page, "ArrowRight");
    await runToEnd(page);
    const heard = await page.evaluate(() => globalThis.heard);
    assert.equal(heard.length, 2, heard.join(" | "));
    assert.equal(heard[0], "Score: 1");
    assert.match(heard[1], /Hit the edge.*Score: 2/s);
  });

  it("stills the food and the notice for reduced motion", async () => {
    for (const reducedMotion of ["no-preference", "reduce"]) {
      const page = await open(STEADY, { reducedMotion });
      await press(page, "ArrowUp");
      await run(page, 1100);
      assert.equal(await state(page), "over");
      const crash = await picture(page);
      await run(page, 200);
      assert.equal((await picture(page)) === crash, reducedMotion === "reduce");
      assert.equal(
        await page.$eval("#notice", (notice) => getComputedStyle(notice).animationName === "none"),
        reducedMotion === "reduce",
      );
    }
  });

  it("follows the system's dark and high contrast, on the page and the board", async () => {
    const page = await open(STEADY);
    const look = async () => {
      await page.evaluate(() => globalThis.testClock.settle());
      return [
        await page.$eval("html", (html) => getComputedStyle(html).backgroundColor),
        await picture(page),
      ];
    };
    const looks = { light: await look() };
    await page.emulateMedia({ colorScheme: "dark" });
    looks.dark = await look();
    await page.emulateMedia({ colorScheme: "light", contrast: "more" });
    looks.contrast = await look();
    assert.equal(new Set(Object.values(looks).flat()).size, 6);

    await page.emulateMedia({ contrast: "no-preference" });
    await openPanel(page, "settings");
    for (const [theme, expected] of Object.entries(looks)) {
      await page.selectOption("#theme", theme);
      assert.deepEqual(await look(), expected, theme);
    }
  });
});

describe("languages", () => {
  useBrowser();
  const language = (page) => page.getAttribute("html", "lang");

  it("come from the link, then the player's choice, then the browser, and load on demand", async () => {
    assert.equal(await language(await open("", { locale: "de-DE" })), "en");
    host.requests = [];
    const page = await open("", { locale: "fr-CA" });
    assert.equal(await language(page), "fr");
    assert.ok(
      host.requests.every((path) => !path.startsWith("locales/") || path.startsWith("locales/fr/")),
    );

    await openPanel(page, "settings");
    await page.selectOption("#language", "ru");
    await until(page, () => localStorage.getItem("ouro.language") === "ru");
    await reload(page);
    assert.equal(await language(page), "ru");
    await page.goto(`${host.url}?lang=ES`);
    await page.waitForSelector("html[lang=es]");
  });

  it("have their own plurals and numbers", async () => {
    const page = await open(`${TWO_MEALS}&lang=ru`);
    assert.equal(Object.values(await stats(page)).at(-1), "0:00,00");
    await press(page, "ArrowRight");
    await runToEnd(page);
    await sees(page, "#notice", /2 очка за \W*0:00,\d\d/);
  });

  it("lay Arabic out right to left, while the board and the crosses keep their sense", async () => {
    for (const viewport of [
      { width: 360, height: 640 },
      { width: 844, height: 390 },
    ]) {
      const [english, arabic] = await Promise.all(
        ["en", "ar"].map((lang) => open(`?mode=feast&seed=1&lang=${lang}`, { ...PHONE, viewport })),
      );
      const isLeftOf = async (first, second) =>
        (await centreOf(arabic, first)).x < (await centreOf(arabic, second)).x;
      assert.ok(await isLeftOf("#menu", "#modes"));
      assert.ok(await isLeftOf("#pad .left", "#pad .right"));
      assert.ok(await isLeftOf("#first-pad", "#pad"));
      assert.equal(await picture(arabic), await picture(english));
    }
  });

  it("keep Arabic dates right to left under a chart that runs left to right", async () => {
    const page = await open(`${TWO_MEALS}&lang=ar`);
    await press(page, "ArrowRight");
    await runToEnd(page);
    await openPanel(page, "statistics");
    const directions = await page.$$eval(".chart, .chart .days > *", (parts) =>
      parts.map((part) => getComputedStyle(part).direction),
    );
    assert.deepEqual(directions, ["ltr", "rtl", "rtl"]);
  });
});
