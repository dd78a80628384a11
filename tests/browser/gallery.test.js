// Choosing by cards, speedruns, the look, sharing and Melee, as a player meets them.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import {
  PHONE,
  TWO_MEALS,
  boardShape,
  boardSize,
  framesWanted,
  open,
  openPanel,
  openTab,
  picture,
  press,
  reload,
  rowsOf,
  run,
  runToEnd,
  sees,
  settle,
  state,
  stats,
  until,
  useBrowser,
  viewOf,
} from "../support/browser/page.js";

const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const previews = (page, cards) => page.$$eval(`${cards} canvas`, (all) => all.map((each) => each.toDataURL()));
const texts = (page, selector) => page.locator(selector).allTextContents();

describe("the gallery", () => {
  useBrowser();

  it("has a picture of each twist and maze, which moves only in view and not for reduced motion", async () => {
    const page = await open();
    await openPanel(page, "modes", "twist_cards");
    assert.equal(new Set(await previews(page, "#twists")).size, 14);
    await page.click("#sheet-back");
    await page.click("#to-mazes");
    await page.waitForSelector("#mazes");
    assert.equal(new Set(await previews(page, "#mazes")).size, 10);
    const moves = async (cards) => {
      await settle(page);
      const before = await previews(page, cards);
      await run(page, 500, 4);
      return String(await previews(page, cards)) !== String(before);
    };
    await page.setViewportSize({ width: 320, height: 400 });
    await settle(page);
    assert.deepEqual([await moves("#maze-brackets"), await moves("#maze-stairs")], [true, false]);
    await page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await moves("#maze-brackets"), false);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await press(page, "Escape", "ArrowUp", "p");
    await settle(page);
    await run(page, 2000, 2);
    assert.equal(await framesWanted(page), 0);
  });

  it("adds and takes away twists, explains them before the game, and keeps them", async () => {
    const page = await open("?mode=feast");
    await openPanel(page, "modes", "twist_cards");
    for (const twist of ["portals", "ring", "dark", "ring"]) {
      await page.click(`#twist-${twist}`);
    }
    await sees(page, "#sheet footer", /Portals \+ Dark/);
    await page.click("#play");
    await reload(page);
    assert.equal(await page.textContent("#mode"), "Portals + Dark");
    await sees(page, "#notice .rules", /Portals.*come out of the other.*Dark/);

    await openPanel(page, "modes", "twist_cards");
    await page.click("#no-twists");
    assert.equal((await viewOf(page)).twists, "");
    await page.click("#surprise");
    const pressed = await page.$$eval("#twists [aria-pressed=true]", (cards) => cards.map(({ id }) => id.slice(6)));
    assert.ok(pressed.length > 1);
    assert.equal((await viewOf(page)).twists, pressed.join(" "));
  });

  it("has six ways in on the first screen, which say where the player left off", async () => {
    const saved = `ouro-save 2
      stars meadow 3
      run 1769860800000 mode=classic 42 61230 dead self own
      run 1769860900000 mode=classic 7 9000 dead self own
      run 1769860950000 mode=classic&twists=portals 9 9000 dead self own
      run 1769861000000 mode=blockade&opponent=easy 2 6000 won none own
      end`;
    const page = await open("", PHONE);
    await page.evaluate((text) => localStorage.setItem("ouro.saved", text), saved);
    await reload(page);
    await page.waitForSelector(".ways");
    const lines = await texts(page, ".ways button:visible small");
    assert.match(lines.join(), /^Best 42,[^,]+,1 of \d\d,0 of \d+,Blockade,Try it$/);
    await page.tap("#way-puzzles");
    await page.waitForSelector("#sheet[open][data-panel=puzzles]");
    await press(page, "Escape");
    await page.tap("#way-reverse");
    await sees(page, "#mode", /^Reverse$/);
    assert.equal(await state(page), "ready");
    await press(page, "ArrowUp");
    assert.deepEqual([await state(page), await page.isVisible(".ways")], ["playing", false]);
  });
});

describe("speedruns", () => {
  useBrowser();

  it("shows each split ahead of or behind the best", async () => {
    const page = await open("#size=8x8&foods=10&goal=50&wrap=on&pace=steady&interval=100");
    // Seven steps right and one down pass every cell of this board.
    const sweep = (seed) =>
      page.evaluate(async (seed) => {
        const game = await import("./js/game.js");
        game.tell("open_link", `${location.hash}&seed=${seed}`);
        const badges = new Set();
        for (let step = 0; game.view.state !== "over"; step++) {
          game.tell("press", 0, step % 8 === 7 ? 2 : 1);
          globalThis.testClock.run(100, 10);
          badges.add(document.querySelector("#badges").textContent);
        }
        return [...badges].join("");
      }, seed);
    assert.equal(await sweep(1), "25 in 0:09.40");
    assert.equal(await sweep(2), "2.00 s ahead at 25");
    assert.deepEqual(await texts(page, ".splits .ahead"), ["−2.00 s", "−1.80 s"]);
    assert.equal(await sweep(3), "0.80 s behind at 25");
    assert.deepEqual(await texts(page, ".splits .behind"), ["+0.80 s", "+0.30 s"]);
  });

  it("shows the clock in hundredths, and splits at the end", async () => {
    const page = await open("?size=8x8&foods=10&goal=25&seed=1");
    assert.equal((await stats(page)).Time, "0:00.00");
    await press(page, "o");
    await page.waitForSelector("#dock .speed");
    await runToEnd(page);
    const { Score, Time } = await stats(page);
    assert.equal(Score, "25/25");
    assert.match(Time, /^0:\d\d\.\d\d$/);
    assert.deepEqual(await texts(page, ".splits :is(th, td)"), ["25", Time, ""]);
  });

  it("sorts and filters the records", async () => {
    const page = await open(TWO_MEALS);
    for (const way of ["ArrowRight", "ArrowUp"]) {
      await press(page, way);
      await runToEnd(page);
      await press(page, "r");
    }
    await openPanel(page, "records");
    const scores = async (list, label) => {
      await page.selectOption(`#records-${list}`, { label });
      return (await texts(page, "#recent-runs b")).join();
    };
    const [newest] = await texts(page, "#recent-runs b");
    assert.ok(Number(newest) < 2);
    assert.equal(await scores("order", "Score"), `2,${newest}`);
    assert.equal(await scores("filter", "Bests"), "2");
    assert.equal(await scores("mode", "Reverse"), "");
  });
});

describe("the look", () => {
  useBrowser();

  it("turns a wide board on an upright phone, with the steering, and pauses when that changes", async () => {
    const page = await open("?size=30x15&seed=1&pace=steady&interval=100", TALL_PHONE);
    assert.equal(await boardShape(page), 1 / 2);
    const [start] = await rowsOf(page);
    await press(page, "ArrowDown");
    await run(page, 250);
    await press(page, "p");
    assert.deepEqual(await rowsOf(page), [start + 3]);
    await press(page, "ArrowDown");
    await page.setViewportSize({ width: 844, height: 390 });
    await until(page, () => document.body.dataset.state === "paused");
    await settle(page);
    assert.equal(await boardShape(page), 2);
  });

  it("offers a tall phone the board that fits, and the way back to the usual one", async () => {
    const page = await open("", TALL_PHONE);
    for (const [before, after] of [["20x20", "20x26"], ["20x26", "20x20"]]) {
      assert.equal(await boardSize(page), before);
      await page.click("#fit");
      await page.waitForSelector(`#fit[aria-pressed=${after !== "20x20"}]`);
      assert.equal(await boardSize(page), after);
    }
  });

  it("moves neither the board nor the cross when a phone's game starts", async () => {
    const page = await open("", PHONE);
    const places = async () => {
      await settle(page);
      return Promise.all(["#board", "#pad"].map((id) => page.locator(id).boundingBox()));
    };
    for (const [width, height] of [[320, 568], [390, 664], [412, 740], [390, 844]]) {
      await page.setViewportSize({ width, height });
      await settle(page);
      const ready = await places();
      await press(page, "ArrowUp");
      assert.deepEqual(await places(), ready, `${width}×${height}`);
      await press(page, "r");
    }
  });

  it("puts the cross away, gives its room to the board, and brings it back", async () => {
    const page = await open("", TALL_PHONE);
    await page.click("#fold");
    await page.click("#fit");
    await reload(page);
    await settle(page);
    assert.ok(await page.isHidden("#pad"));
    const { width, height } = await page.locator("#board").boundingBox();
    assert.ok(width > 0.9 * 390 && height > 0.75 * 844, `${await boardSize(page)} takes ${width}×${height}`);
    await page.click("#menu");
    await page.click("#cross");
    assert.ok(await page.isVisible("#pad"));
  });

  it("has a dozen snakes and a dozen foods, and keeps the choice in every tab", async () => {
    const page = await open("?seed=1");
    const other = await openTab(page.context(), "?seed=1");
    const pictures = [await picture(page)];
    await openPanel(page, "look");
    for (const [part, name] of Object.entries({ snake: "ruby", food: "cheese" })) {
      assert.equal(new Set(await previews(page, `.swatches.${part}`)).size, 12);
      await page.check(`#${part}-${name}`);
      await run(page, 0);
      pictures.push(await picture(page));
    }
    assert.equal(new Set(pictures).size, 3);
    await reload(page);
    await settle(page);
    assert.equal(await picture(page), pictures[2]);
    await until(other, (colour) => document.body.style.cssText === colour, await page.evaluate(() => document.body.style.cssText));
  });
});

describe("sharing", () => {
  useBrowser();

  async function finished(options) {
    const page = await open(TWO_MEALS, options);
    await press(page, "ArrowRight");
    await runToEnd(page);
    return page;
  }

  it("copies a link with one button, and a friend sees the name as text, and what to beat", async () => {
    const page = await finished(CLIPBOARD);
    await page.click("[data-command=more]");
    await page.fill("#sender", "<b>Zoë & 李");
    await press(page, "Escape");
    await page.click("[data-command=share]");
    await sees(page, "#badges", /Link copied/);
    const friend = await open(await page.evaluate(() => navigator.clipboard.readText()));
    await sees(friend, "#notice", /<b>Zoë & 李.*\b2\b/);
  });

  it("uses the system's share sheet where there is one", async () => {
    const page = await finished({ init: () => (navigator.share = async (data) => (globalThis.offered = data)) });
    await page.click("[data-command=share]");
    const { text, url } = await (await until(page, () => globalThis.offered)).jsonValue();
    assert.match(text, /^Ouro · Classic · 8×4 · Food ×5 — 2 points/);
    assert.match(url, /#ghost=/);
    assert.ok(await page.isHidden("#sheet"));
  });
});

describe("Melee", () => {
  useBrowser();

  it("gives four people their own keys beside the computer, and shows who is out", async () => {
    const page = await open("?mode=melee&interval=100");
    await page.click("#modes");
    await page.selectOption("#option-people", "4");
    await page.selectOption("#option-snakes", "6");
    await page.check("#option-opponent-hard");
    await page.click("#play");
    assert.deepEqual(await texts(page, "#standings .mine span"), [1, 2, 3, 4].map((seat) => `Player ${seat}`));
    assert.equal(await page.locator("#standings li").count(), 6);
    assert.equal(await page.locator("#notice .keys span").count(), 4);

    const rowsMoved = async (...keys) => {
      const start = await rowsOf(page);
      await press(page, ...keys);
      await run(page, 1500 + 50);
      await press(page, "p");
      const rows = await rowsOf(page);
      await press(page, "r");
      return rows.map((row, seat) => row - start[seat]);
    };
    assert.deepEqual(await rowsMoved("w", "ArrowDown", "i", "Numpad2"), [-1, 1, -1, 1]);
    assert.deepEqual(await rowsMoved("s", "ArrowUp", "k", "Numpad8"), [1, -1, 1, -1]);

    await press(page, "w");
    await runToEnd(page);
    assert.equal(await state(page), "over");
    assert.equal(await page.locator("#standings .mine.out").count(), 4);
  });
});
