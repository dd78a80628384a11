// Choosing modes and options, and what is special about playing each in a browser.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import {
  PHONE,
  boardShape,
  boardSize,
  centreOf,
  chooseFile,
  eventually,
  host,
  newVisitor,
  open,
  openPanel,
  picture,
  press,
  reload,
  rowsOf,
  run,
  runToEnd,
  sees,
  state,
  stats,
  touchScreen,
  until,
  useBrowser,
  viewOf,
} from "../support/browser/page.js";
import { ouro } from "../support/ouro.js";

const MAZE = "........\n.##.....\n.>>@....\n.....##.\n........\n";
const DUEL = "?mode=blockade&rounds=1&interval=100";
const COUNTDOWN_MS = 1500;

async function pausedRows(page) {
  await press(page, "p");
  return rowsOf(page);
}

describe("modes", () => {
  useBrowser();

  it("shows a different picture on each mode's card, and plays each to its end", async () => {
    const page = await open();
    const pictures = new Set();
    for (const [mode, result] of [
      ["reverse", /Eaten by a \w+ snake.*You lasted/],
      ["challenge", /You lose.*Fruit: \d of 5/],
      ["blockade", /Player 2 wins the match/],
      ["feast", /Player 2 wins the match/],
      ["melee", /place \d of 4/i],
      ["classic", /Hit the edge/],
    ]) {
      await page.click("#modes");
      if (["blockade", "feast", "melee"].includes(mode)) {
        await page.click("#mode-versus");
      }
      await page.click(`#mode-${mode}`);
      if (mode !== "challenge") {
        pictures.add(await page.$eval(`#mode-${mode} canvas`, (canvas) => canvas.toDataURL()));
      }
      if (result.source.includes("Player")) {
        await page.selectOption("#option-rounds", "1");
      }
      await page.click("#play");
      await press(page, "w", "ArrowLeft");
      await runToEnd(page);
      await sees(page, "#notice", result);
    }
    assert.equal(pictures.size, 5);
  });

  it("remembers options, and forgets the link once another mode is chosen", async () => {
    const page = await open("?mode=reverse");
    assert.equal(await page.textContent("#mode"), "Reverse");
    await page.click("#modes");
    await page.click("#mode-classic");
    await page.selectOption("#option-size", "30x30");
    await page.click("#option-wrap");
    await page.check("#option-foods-3");
    assert.equal(await page.evaluate(() => document.activeElement.id), "option-foods-3");
    await reload(page);
    assert.equal(await boardSize(page), "30x30");
    await press(page, "ArrowUp", "r");
    await openPanel(page, "records");
    await sees(page, "#recent-runs", /Classic.*30×30 · Wrap · Food ×3/);
  });

  it("keeps a link's other options when one is changed", async () => {
    const page = await open("?size=30x15&foods=3");
    await page.click("#modes");
    await page.click("#option-wrap");
    assert.ok(await page.isChecked("#option-foods-3"));
    await run(page, 0);
    assert.equal(await boardSize(page), "30x15");
  });

  it("plays the player's own maze, and names the line and cause of a bad one", async () => {
    const page = await open();
    await openPanel(page, "modes", "mazes");
    await chooseFile(page, "own-maze", MAZE.replace(".....##.", ".....#?."), "maze.txt");
    await sees(
      page,
      "#sheet-message",
      /maze\.txt cannot be opened: line 4, column 7: unknown character.*found “\?”/,
    );
    await chooseFile(page, "own-maze", `\ufeff\r\n${MAZE.replaceAll("\n", " \r\n")}`);
    await page.waitForSelector("#maze-own[aria-pressed=true]");
    await reload(page);
    assert.equal(await boardShape(page), 8 / 5);
  });

  it("says what is wrong with a link, and plays the usual game", async () => {
    const page = await open("?mode=<img src=x>");
    await sees(page, "#warnings", /there is no such mode/);
    assert.equal(await page.textContent("#mode"), "Classic");
  });

  it("moves the apple once for a tap, and on while a key or the cross is held", async () => {
    const page = await open("?mode=reverse&seed=1", PHONE);
    const [start] = await rowsOf(page);
    await press(page, "ArrowUp");
    await run(page, 600);
    assert.deepEqual(await pausedRows(page), [start - 1]);

    await page.keyboard.down("ArrowDown");
    await run(page, 600);
    await page.keyboard.up("ArrowDown");
    const [lower] = await pausedRows(page);
    assert.ok(lower >= start + 2, `${start} to ${lower}`);

    const touch = await touchScreen(page);
    await touch(await centreOf(page, "#pad .up"));
    await until(page, () => document.body.dataset.state === "playing");
    await run(page, 600);
    await touch();
    await until(page, () => !document.querySelector(".held"));
    const [higher] = await pausedRows(page);
    assert.ok(higher <= lower - 3, `${lower} to ${higher}`);
    await press(page, "ArrowLeft");
    await run(page, 400);
    assert.deepEqual(
      await pausedRows(page),
      [higher],
      "it stands still once the finger has lifted",
    );
  });

  it("gives each player of a duel their own keys, with a rematch key", async () => {
    const page = await open(DUEL);
    const [first, second] = await rowsOf(page);
    await press(page, "s", "ArrowUp");
    await run(page, COUNTDOWN_MS + 150);
    assert.deepEqual(await pausedRows(page), [first + 2, second - 2]);
    await press(page, "a");
    await runToEnd(page);
    await sees(page, "#notice", /Player 2 wins/);
    await press(page, "Enter");
    assert.equal(await state(page), "ready");
  });

  it("gives each half of a touch screen to one player, both touching at once", async () => {
    const page = await open(DUEL, PHONE);
    const [first, second] = await rowsOf(page);
    const touch = await touchScreen(page);
    const [left, right] = [
      { id: 1, x: 60, y: 250 },
      { id: 2, x: 300, y: 250 },
    ];
    await touch(left);
    await touch(left, right);
    await touch({ ...left, y: 180 }, { ...right, y: 320 });
    await page.evaluate(() => globalThis.testClock.settle());
    await run(page, COUNTDOWN_MS + 150);
    assert.deepEqual(await pausedRows(page), [first - 2, second + 2]);
  });

  it("hands over to the autopilot and back, at a chosen speed and strategy, for no record", async () => {
    const page = await open("?size=10x10&seed=1");
    await press(page, "o");
    await page.selectOption("#dock select", "cycle");
    await page.click("[data-command=faster]");
    await press(page, "Equal");
    await sees(page, "#dock .speed", /4×/);
    await run(page, 5000, 10);
    await press(page, "o");
    await sees(page, "#badges", /Assisted/);
    await runToEnd(page);
    const { Score, Best } = await stats(page);
    assert.ok(Number(Score) > 0);
    assert.equal(Best, "0");
  });

  it("holds the computer's step until its module has come, and then plays as the program does", async () => {
    const page = await (await newVisitor({ tolerated: /Failed to load/ })).newPage();
    await page.route("**/computer.wasm", (route) => route.abort());
    await page.goto(`${host.url}?size=8x8&seed=1`);
    await page.waitForSelector("[data-state=ready]");
    await press(page, "o");
    await run(page, 1000);
    await sees(page, "#warnings", /could not be loaded/);
    assert.equal(await state(page), "paused");

    await page.unroute("**/computer.wasm");
    await press(page, "p");
    await eventually(() => run(page, 5000).then(async () => (await state(page)) === "over"));
    assert.equal(await page.textContent("#warnings"), "");
    await run(page, 1000);
    await page.click("[data-command=watch]");
    const native = JSON.parse(ouro(["solve", "--size", "8x8", "--seed", "1", "--json"]).stdout);
    assert.equal((await viewOf(page)).steps, native.max_steps);
  });

  it("switches the coach by a key", async () => {
    const page = await open("?seed=1");
    const plain = await picture(page);
    await press(page, "c");
    await sees(page, "#badges", /Coach/);
    await run(page, 0);
    assert.notEqual(await picture(page), plain);
  });
});

describe("config.js", () => {
  useBrowser();
  const configured = (values, options) => {
    host.files["config.js"] = `// A comment.\nglobalThis.ouroConfig = {\n${values}\n};`;
    return open("?mode=challenge", options);
  };

  it("leaves the Challenge as it is until it is edited", async () => {
    const page = await open("?mode=challenge");
    assert.equal((await page.textContent("#status")).trim(), "");
  });

  it("changes the pace and the board, for practice", async () => {
    const page = await configured("move_every: 60, width: 12, height: 6,");
    assert.equal(await boardShape(page), 2);
    await sees(page, "#badges", /Practice/);
    await press(page, "ArrowRight");
    await runToEnd(page);
    assert.equal((await stats(page))["Time left"], "39.0 s");
  });

  it("changes the cell size, for practice", async () => {
    const page = await configured("cell_size: 11");
    assert.equal((await page.locator("#board").boundingBox()).width, 220);
    await sees(page, "#badges", /Practice/);
  });

  for (const [values, cause] of [
    ["move_every: 0, width: 10", /move_every must be a whole number from 1 to 60/],
    ['move_every: "fast"', /move_every must be/],
    ["move_every: 3, height: 2.5", /each side of the board/],
    ["cell_size: -4, width: 10", /cell_size must be/],
    ["moveEvery: 3", /no setting called moveEvery/],
    ["move_every: 3\nwidth: 10", /mistake on or just before line 4/],
  ]) {
    it(`gives a message and the defaults for ${JSON.stringify(values)}`, async () => {
      const page = await configured(values, { tolerated: /SyntaxError/ });
      await sees(page, "#warnings", cause);
      assert.equal(await boardShape(page), 1);
      assert.equal(await page.textContent("#badges"), "");
    });
  }
});
