// The lab on a host that lacks the compiler: all that keeps, shows and moves a student's code.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";

import { answer, modelsFile } from "../lab/answers.js";
import { botWith, codeOf, goTo, inState, openLab, press, sees, sourceOf, write } from "../lab/page.js";
import { assertAccessible, pageFor } from "../server/browser.js";
import { startHost } from "../support/browser/host.js";
import { PHONE, centreOf, flick } from "../support/browser/page.js";

const CLASSIC = sourceOf("src/engine/modes/classic.c");
const MINE = botWith("// mine");

let host;
before(async () => (host = await startHost()));
after(() => host.close());

/** The word that the compiler is missing comes last. It would replace any other, and it moves the controls. */
async function labFor(t, hash = "#exercise=pace", options) {
  const page = await pageFor(t, { viewport: { width: 1280, height: 720 }, serviceWorkers: "block", ...options });
  await openLab(page, host.url, hash);
  await sees(page, "#status", "ouro-compiler");
  return page;
}

const chooseFile = (page, name, text) =>
  page.setInputFiles("#open-file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Runs in the page. The game would not wait for a key from outside. */
function escapeOncePlaying() {
  const escape = () => document.querySelector("[data-state=playing] #board:focus")?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  new MutationObserver(escape).observe(document.body, { attributeFilter: ["data-state"] });
}

test("it opens ready to edit, says that the compiler is missing, and still plays the original", async (t) => {
  const page = await labFor(t);
  await page.keyboard.type(" // here");
  assert.match(await codeOf(page), /\[OURO_PACE_CLASSIC\].*, \/\/ here\n/);
  assert.match(await press(page, "run"), /has no compiler/);

  await page.click("#compare");
  await page.waitForSelector(".cm-changedLine");
  assert.equal(await page.locator(".cm-changedLine").count(), 1);
  await page.click("#reset");
  assert.equal(await codeOf(page), CLASSIC);
  await page.click("#undo");
  assert.match(await codeOf(page), /\/\/ here/);

  await sees(page, "#badge", "The original game");
  await page.evaluate(escapeOncePlaying);
  await page.press("#board", "ArrowUp");
  await inState(page, "paused");
});

test("on a phone the cross steers, and the tap that follows a quick stroke on it counts", async (t) => {
  const page = await labFor(t, "#exercise=pace", PHONE);
  await sees(page, "#badge", "The original game");
  await page.tap("#panes [value=game]");
  await page.waitForSelector("#cross");
  const from = await centreOf(page, "#cross span:nth-child(2)");
  await flick(page, from, { ...from, y: from.y - 120 });
  await page.waitForSelector("body:not([data-state=ready])");
  await page.tap("#again");
  await inState(page, "ready");
});

test("code outlives a reload, is the same in two tabs, and is kept for its own student", async (t) => {
  const page = await labFor(t, "#bot");
  const other = await openLab(await page.context().newPage(), host.url, "#bot");
  const key = `ouro.course.v1:${new URL(host.url).pathname}:account`;
  const signIn = (account) =>
    other.evaluate(([name, text]) => localStorage.setItem(name, text), [key, JSON.stringify(account)]);

  await write(other, botWith("// a guest's"));
  await sees(page, ".cm-content", "a guest's");
  await page.focus(".cm-content");
  await page.keyboard.press("Control+End");
  await write(other, botWith("// a guest's own"));
  await sees(page, ".cm-content", "a guest's own");
  await page.keyboard.type("//");
  assert.equal(await codeOf(page), `${botWith("// a guest's own")}//`, "the cursor keeps its place");
  await signIn({ id: "1", name: "Ada" });
  await sees(page, "#saved", "Ada");
  await write(page, MINE);

  await signIn({ id: "2", name: "Bo" });
  await sees(page, "#saved", "Bo");
  await page.click("#undo");
  assert.equal(await codeOf(page), sourceOf("examples/lab/bot.c"));
  await signIn(null);
  await sees(page, ".cm-content", "a guest's");
  await signIn({ id: "1", name: "Ada" });
  await page.reload();
  await sees(page, ".cm-content", "// mine");

  // While a slow server is asked for the next student's assignment, nothing can be saved over theirs.
  await goTo(page, "#assignment=1", "An assignment");
  await page.click("#share");
  await page.waitForSelector("#link:focus");
  host.files["api/work"] = new Promise(() => {});
  await signIn({ id: "2", name: "Bo" });
  await sees(page, "#saved", "cannot be changed");
  assert.deepEqual([await page.isDisabled("#reset"), await page.isVisible("#link")], [true, false]);
});

test("a link opens beside the reader's code, and a file goes where it belongs", async (t) => {
  const page = await labFor(t, "#bot");
  await write(page, botWith("// theirs"));
  await page.click("#share");
  await page.waitForSelector("#link:focus");
  const { hash } = new URL(await page.inputValue("#link"));
  await write(page, MINE);

  await goTo(page, `${hash} Sent from my phone`, "From a link");
  await sees(page, ".cm-content", "// theirs");
  await goTo(page, hash.slice(0, -9), /^Your own bot/);
  await sees(page, "#status", "damaged");
  assert.equal(await codeOf(page), MINE);
  await goTo(page, hash, "From a link");
  await write(page, "// spoilt");
  await page.click("#reset");
  await page.click("#adopt");
  await sees(page, "#status", "Opened");
  assert.match(await codeOf(page), /theirs/);
  await page.click("#undo");
  assert.equal(await codeOf(page), MINE);

  await chooseFile(page, "Flip (1).c", "// flipped\r\n");
  await sees(page, ".cm-content", "// flipped");
  assert.equal(new URL(page.url()).hash, "#file=src/engine/twists/flip.c");
  await chooseFile(page, "bot", "\x7fELF\0");
  await sees(page, "#status", "not text");
  await chooseFile(page, "homework.txt", botWith("// homework"));
  await sees(page, ".cm-content", "// homework");
  assert.equal(new URL(page.url()).hash, "#bot");
});

test("a step starts from the student's last, else from a model, and says so when there is none", async (t) => {
  const page = await labFor(t, "");
  await write(page, "// my hello");
  await page.click("#next");
  await sees(page, "#task-title", "2. Draw");
  assert.equal(await codeOf(page), "// my hello");
  await page.click("#model");
  await sees(page, "#status", "cannot be had");

  host.files["api/models"] = modelsFile();
  await page.click("#model");
  await sees(page, "#status", "a model of the step before");
  assert.equal(await codeOf(page), answer("hello"));
  await page.click("#reset");
  assert.equal(await codeOf(page), "// my hello");
  await goTo(page, "#exercise=speed", "16. Faster");
  assert.equal(await codeOf(page), answer("food"));

  const [zip] = await Promise.all([page.waitForEvent("download"), page.click("#for-terminal")]);
  const names = execFileSync("unzip", ["-Z1", await zip.path()], { encoding: "utf8" });
  assert.equal(names, "snake/snake.c\nsnake/snake.h\nsnake/watch.h\nsnake/terminal.c\n");
});

test("with no storage, it says that the code is not saved", async (t) => {
  const page = await labFor(t);
  await page.evaluate(() => (Storage.prototype.setItem = null));
  await page.keyboard.type("x");
  await sees(page, "#saved", "will not save");
});

test("every file opens with its own game", async (t) => {
  const page = await labFor(t);
  const ids = await page.$$eval("#picker option", (options) => options.map(({ value }) => value));
  for (const id of ids.filter((each) => /modes|food|keys|bot|search/.test(each))) {
    await page.evaluate(() => delete document.body.dataset.state);
    await page.selectOption("#picker", id);
    await inState(page, "ready");
    assert.doesNotMatch(await page.textContent("#task-text"), /lab\.|^$/, id);
  }
});

test("each pane is accessible at 320 px in Arabic, with the code left to right", async (t) => {
  const page = await labFor(t, "#exercise=greedy", {
    viewport: { width: 320, height: 568 },
    locale: "ar",
    hasTouch: true,
    isMobile: true,
  });
  for (const pane of ["task", "code", "game"]) {
    await page.click(`#panes [value=${pane}]`);
    await assertAccessible(page);
  }
  await page.click("#panes [value=task]");
  await goTo(page, "#exercise=grow", /19/);
  const arrow = page.locator("#task-text code span", { hasText: "->" });
  assert.equal(await arrow.evaluate((word) => word.getClientRects().length), 1);
  await page.click("#panes [value=code]");
  assert.equal(await page.locator(".arrow").first().evaluate((word) => getComputedStyle(word).whiteSpace), "pre");
  const directions = await Promise.all(
    ["body", ".cm-content"].map((part) => page.$eval(part, (each) => getComputedStyle(each).direction)),
  );
  assert.deepEqual(directions, ["rtl", "ltr"]);
});
