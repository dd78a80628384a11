// The journey, the puzzles, the editor and My levels.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { pathToFileURL } from "node:url";

import {
  PHONE,
  STEADY,
  chooseFile,
  download,
  flick,
  open,
  openPanel,
  openTab,
  press,
  reload,
  run,
  runToEnd,
  sees,
  settle,
  state,
  stats,
  until,
  useBrowser,
} from "../support/browser/page.js";
import { BUILD, ouro } from "../support/ouro.js";

const KEYS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };
const MARKUP = "<img src=x onerror=f()> & co";

const solutionOf = (level, input) =>
  JSON.parse(ouro(["level", "solve", level, "--json"], { input }).stdout);
const title = (page) => page.textContent("#mode");
const starsAt = (page, place) => page.locator(`${place} .stars .earned`).count();

async function move(page, letters) {
  for (const letter of letters) {
    await press(page, KEYS[letter]);
    await run(page, 200, 5);
  }
}

/** Lets the end of a game be shown, and its buttons be ready. */
const showResult = (page) => run(page, 2000, 2);

async function openList(page, name) {
  await page.click("#modes");
  await page.click(`#mode-${name}`);
  await page.waitForSelector(`#sheet[data-panel=${name}]`);
}

async function begin(page, kind) {
  await openList(page, "my_levels");
  await page.click(`#new-${kind}`);
  await page.waitForSelector("#sketch");
}

async function cell(page, column, row) {
  const { x, y, width, height } = await page.locator("#sketch").boundingBox();
  const [columns, rows] = (await page.getAttribute("#sketch", "aria-label")).match(/\d+/g);
  return { x: x + ((column + 0.5) * width) / columns, y: y + ((row + 0.5) * height) / rows };
}

async function paint(page, brush, column, row) {
  await page.click(`#brush-${brush}`);
  const { x, y } = await cell(page, column, row);
  await page.mouse.click(x, y);
}

/** The texts in My levels. */
const kept = (page) =>
  page.evaluate(async () =>
    (await import("./js/game.js")).ask("stored_levels").levels.map(({ text }) => text),
  );
const rowsKept = async (page) => (await kept(page))[0].split("\n\n")[1].split("\n");

describe("levels", () => {
  useBrowser();

  it("skips a level of the journey, and keeps a paused game until another is started", async () => {
    const page = await open(STEADY);
    await move(page, "U");
    await openList(page, "journey");
    assert.equal(await page.locator(".map button").count(), 56);
    await page.click("#play");
    assert.equal(await title(page), "Meadow");
    await page.click("#level-bar [data-does=skip]");
    assert.equal(await title(page), "Orchard");
    await openPanel(page);
    await page.click("#do-continue");
    await sees(page, "#modes", /Classic/);
    assert.notEqual((await stats(page)).Time, "0:00.00");
  });

  it("gives a puzzle's stars for its moves, with undo and restart free, in every tab", async () => {
    const page = await open("#level=nook");
    const other = await openTab(page.context());
    await openList(other, "puzzles");
    await page.bringToFront();
    await move(page, "LL");
    await page.click("[data-does=restart]");
    await move(page, "L");
    await run(page, 60_000, 0.1);
    await reload(page);
    assert.equal((await stats(page)).Moves, "1");
    await page.click("[data-does=undo]");
    await move(page, solutionOf("nook").moves);
    await showResult(page);
    assert.equal(await starsAt(page, ".award"), 3);
    await sees(other, ".progress", /3 of 234 stars/);
    assert.equal(await starsAt(other, "#level-nook"), 3);
    await sees(other, ".chapter:has(#level-nook) h3", /Dead ends/);
    await page.click("#dock [data-does=next]");
    assert.equal(await title(page), "Window");
  });

  it("hints from where the snake stands, in the single file too", async () => {
    const page = await open(`${pathToFileURL(join(BUILD, "ouro.html"))}#level=nook`);
    await page.waitForSelector("[data-does=hint]");
    await move(page, "UUU"); // into the dead end, with food left elsewhere
    await press(page, "x");
    await sees(page, "#badges", /undo/i);
    await press(page, "z");
    for (let moves = 2; moves < solutionOf("nook").steps; moves++) {
      await press(page, "x");
      await sees(page, "#badges", /Hint: /);
      const [, way] = (await page.textContent("#badges")).match(/Hint: (.)/);
      await move(page, way.toUpperCase());
    }
    await showResult(page);
    assert.equal(await page.textContent(".award"), "");
    assert.equal(await starsAt(page, ".award"), 1);
  });

  it("draws a puzzle with the mouse, proves it, and shares it under a name that stays text", async () => {
    const page = await open();
    await begin(page, "puzzle");
    await sees(page, "#findings", /Not playable yet/);
    await page.fill("#level-name", MARKUP);
    await paint(page, "food", 6, 0);
    await sees(page, "#findings", /minimum is 7 moves/);
    await paint(page, "wall", 5, 0);
    await paint(page, "wall", 6, 1);
    await sees(page, "#findings", /No solution/);
    await page.click("#editor-undo");
    await sees(page, "#findings", /minimum is 7 moves/);

    await page.click("#editor-share");
    const file = String(await download(page, "#save-level"));
    assert.deepEqual([file], await kept(page));
    const friend = await open(await page.inputValue("#share-level"));
    assert.equal(await title(friend), MARKUP);
    await friend.waitForSelector("#level-bar button");
    await move(friend, solutionOf("-", file).moves);
    await showResult(friend);
    assert.equal(await starsAt(friend, ".award"), 3);
    await friend.click("#dock .primary[data-does=edit]");
    await sees(friend, "#findings", /minimum is 7 moves/);
    assert.deepEqual(await kept(friend), [file]);
  });

  it("draws with the keyboard, warns, and outlasts a reload, a second tab and an export", async () => {
    const page = await open();
    await begin(page, "level");
    await page.check("#mirror-topBottom");
    await page.focus("#sketch");
    await press(page, "ArrowUp", "ArrowUp", ...Array(3).fill("ArrowLeft"));
    await page.keyboard.down("Shift");
    await press(page, ...Array(12).fill("ArrowRight"));
    await page.keyboard.up("Shift");
    const rows = await rowsKept(page);
    assert.deepEqual([rows[5], rows[8]], ["#############.", "#############."]);
    await sees(page, "#findings", /One-cell doors/);
    assert.equal(await state(page), "ready");

    await reload(page);
    await sees(page, "#findings", /One-cell doors/);
    const other = await openTab(page.context());
    await openList(other, "my_levels");
    await other.click(".my-levels [id^=edit-]");
    await paint(other, "wall", 13, 5);
    await sees(page, "#findings", /Sealed cells: 70/);

    await press(other, "Escape");
    await openPanel(other, "settings");
    const device = await open();
    await openPanel(device, "settings");
    await chooseFile(device, "import", await download(other, "#export"));
    await sees(device, "#sheet-message", /./);
    assert.deepEqual(await kept(device), await kept(page));
    assert.equal((await kept(device)).length, 1);
  });

  it("draws with a finger, and tries the level at once", async () => {
    const page = await open("", PHONE);
    await begin(page, "level");
    await run(page, 500);
    await flick(page, await cell(page, 8, 5), await cell(page, 8, 9));
    assert.equal((await rowsKept(page)).map((row) => row[8]).join(""), ".....#####....");
    await page.tap("#editor-try");
    await page.waitForSelector("#sheet", { state: "hidden" });
    await settle(page); // the page hears of the closing a frame later, and then takes no tap for a while
    await move(page, "R");
    await runToEnd(page);
    await sees(page, "#notice", /wall/);
    await showResult(page);
    await page.tap("#dock [data-does=editor]");
    await page.waitForSelector("#sheet[open] #sketch");
  });

  it("takes a link's options out of the address, and leaves puzzles out of the statistics", async () => {
    const page = await open("?goal=25");
    await openList(page, "puzzles");
    await page.click("#play");
    assert.equal(new URL(page.url()).search, "");
    await move(page, "D");
    await press(page, "r");
    await openPanel(page, "statistics");
    assert.ok(await page.isVisible("#sheet .empty"));
  });

  it("makes way for a link, and names the game that the link has parked", async () => {
    const page = await open();
    await page.goto(`${page.url()}#level=meadow`);
    await page.waitForSelector("#level-bar button"); // with no input yet
    await move(page, "U");
    for (const link of ["#mix", "?mode=reverse"]) {
      await begin(page, "level");
      await page.goto(new URL(link, page.url()).href);
      await sees(page, "#notice [data-command=continue]", /Meadow/);
      await page.waitForSelector("#sheet", { state: "hidden" });
      await until(page, () => sessionStorage.getItem("ouro.editing") === null);
    }
  });

  it("takes in a drawing or says why not, and loses none to a deletion or a full shelf", async () => {
    const page = await open();
    await openList(page, "my_levels");
    await page.fill("#paste-level", "Box\nXXXXXX\nX Q  X\nX    X\nXXXXXX");
    await page.click("#add-level");
    await sees(page, "#sheet-message", /[Ll]ine 3.*Q|Q.*line 3/);
    await chooseFile(
      page,
      "open-level",
      `name: ${MARKUP}\r\nXXXXXX\r\nX>>@ X\r\nX    X\r\nXXXXXX\r\n`,
    );
    await page.click(".my-levels [id^=delete-]");
    assert.deepEqual(await kept(page), []);
    await page.click("#restore-level");
    assert.equal(await page.textContent(".my-levels strong"), MARKUP);
    assert.deepEqual(await rowsKept(page), ["######", "#>>@.#", "#....#", "######", ""]);
    await page.fill("#paste-level", "https://example.org/#level=nook");
    await page.click("#add-level");
    await sees(page, ".my-levels strong", /Nook/);

    await page.evaluate(async () => {
      const { call } = await import("./js/game.js");
      let number = 0;
      for (const lines of [4000, 100]) {
        while (call("keep_level", `${number}\n`.repeat(lines), 0)) {
          number++;
        }
      }
    });
    await page.click("#new-level");
    await paint(page, "wall", 0, 0);
    await sees(page, "#findings", /Not saved/);
    await page.click("#sheet-back");
    await page.locator(".my-levels [id^=delete-]").first().click();
    await sees(page, ".my-levels strong", /Level 1/);
  });
});
