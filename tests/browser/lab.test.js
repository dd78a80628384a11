// The lab with its real compiler. Compiling is costly, so one page serves nearly all, and one bot
// makes every mistake.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";

import { EXERCISES, OWN_BOT } from "../../web/lab/common/catalogue.js";
import { answer, edited } from "../lab/answers.js";
import {
  botWith,
  codeOf,
  figures,
  goTo,
  hasStarted,
  inState,
  openLab,
  press,
  sees,
  sourceOf,
  statusOf,
  write,
} from "../lab/page.js";
import { addTeacher, attempt } from "../server/school.js";
import { accepted, startServer } from "../server/support.js";
import { FIX_SEED } from "../support/browser/clock.js";
import { startHost } from "../support/browser/host.js";
import { keptOffline } from "../support/browser/page.js";
import { launchChromium, launchLightChromium } from "../support/chromium.js";
import { BUILD, SOAK } from "../support/ouro.js";

const CLASSIC = sourceOf("src/engine/modes/classic.c");
const GREEDY = answer("greedy").replace(
  "[0]);",
  "[0]) * (position->food_count > 0);",
);
const FAULTY = botWith("assert(position->turn < 0);");
const COMPILER = join(BUILD, "share/ouro/compiler");

let server, browser, page;
const faults = [];

before(async () => {
  // Debian's headless shell crashes at any WebAssembly access that is out of bounds, where Chromium traps.
  [server, browser] = await Promise.all([startServer(), launchLightChromium({ whole: true })]);
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    locale: "en",
    serviceWorkers: "block",
  });
  // On some seeds a good bot is the first to crash, or a poor one never eats.
  await context.addInitScript(FIX_SEED);
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
  page = await openLab(await context.newPage(), server.url, "#exercise=pace");
});
afterEach(() => assert.deepEqual(faults.splice(0), []));
after(async () => {
  await browser.close();
  await server.stop();
});

const barTitles = () =>
  page.$$eval("#bars button", (bars) => bars.map(({ title }) => title.replace(/[\u2068\u2069]/g, "")));

test("an error shows in clang's words, at its line", async () => {
  await write(page, CLASSIC.replace("int gain_ms;", "/* é */ itn gain_ms;"));
  assert.match(await press(page, "run"), /does not compile/);
  const line = CLASSIC.split("\n").findIndex((text) => text.includes("int gain_ms;")) + 1;
  assert.match(await page.textContent("#log .error"), new RegExp(`^classic\\.c:${line}:\\d+: error: unknown type name 'itn'`));
  assert.equal(await page.locator(".cm-lintRange-error").first().textContent(), "itn");
});

test("a changed rule is played, marked as changed, and checked, and leaves no record", async () => {
  assert.equal((await figures(page))["ms a step"], "170");
  await write(page, answer("pace"));
  await page.keyboard.press("Control+Enter");
  await sees(page, "#badge", "A changed game");
  assert.equal((await figures(page))["ms a step"], "250");
  await page.waitForSelector("#board:focus");
  await page.keyboard.press("ArrowUp");
  await hasStarted(page);
  assert.equal(await press(page, "check"), "That is right. Well done!");
  await sees(page, "#picker", "17. Change the pace ✓");
  assert.equal(await codeOf(page), answer("pace"));
  assert.deepEqual(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.includes(":lab:"))),
    [],
  );
});

test("a student's own Snake is shown where it went wrong, is stepped through, and plays", async () => {
  await goTo(page, "#exercise=reversal", "No turning back");
  await write(page, edited(answer("reversal"), "dy != 1", "true", "wait_ms", "watch_array(body, length); wait_ms"));
  assert.match(await press(page, "check"), /^Not yet: 3 of 5. At step 2 of the game, after the key ↑: The program has ended/);
  await page.click("#back");
  await sees(page, "#watches", "body0{3, 6}1{3, 5}2{2, 5}");

  await press(page, "run");
  await page.waitForSelector("#board:focus");
  await page.keyboard.press("ArrowUp");
  await inState(page, "over");
  assert.deepEqual([(await figures(page)).Step, await page.textContent("#console")], ["6", "Snake!\nGame over\n"]);

  await write(page, answer("reversal"));
  assert.match(await press(page, "check"), /^That is right/);
  assert.equal((await figures(page)).Step, "0");
});

test("an endless loop in a twist stops its game, with what it printed", async () => {
  await goTo(page, "#exercise=own", "A twist of your own");
  await write(
    page,
    sourceOf("examples/lab/own.c").replace(
      "// or here.",
      'printf("so far"); while (1) {}',
    ),
  );
  await press(page, "run");
  await page.click("#pause");
  await inState(page, "stopped");
  assert.match(await statusOf(page), /ran for too long/);
  assert.equal(await page.textContent("#console"), "so far");
});

test("a score that a twist takes below zero shows as such", { skip: !SOAK && "for OURO_SOAK" }, async () => {
  await write(page, edited(sourceOf("examples/lab/own.c"), "// or here.", "turn->game->score = -1;"));
  await press(page, "run");
  await page.click("#pause");
  await sees(page, "#figures", /Score-1/);
});

test("a changed game that wrecks its memory stops, and the next one runs", async () => {
  const wreck =
    "extern char __heap_base; for (char *byte = (char *)0x100000; byte < &__heap_base; byte += 3) { *(volatile char *)byte = 77; }";
  await write(page, sourceOf("examples/lab/own.c").replace("// or here.", wreck));
  await press(page, "run");
  await page.click("#pause");
  await inState(page, "stopped");
  assert.match(await statusOf(page), /not its own/);
  await goTo(page, "#exercise=grow", "Grow by two");
  await inState(page, "ready");
});

test("each mistake of a bot's stops only that game, and is named", async () => {
  const mistakes = [
    ["for (;;) {}", /ran for too long/],
    ['for (;;) { puts("spam"); }', /printed more than the limit of 16 KiB/],
    ["return deep(zero);", /stack overflowed/],
    ["*(int *)(0x7ff00000L + zero) = 1;", /not its own/],
    ["return few[zero - 2];", /Line 11: The index -2 lies outside/],
    ["return *(int *)(long)zero;", /Line 12: .* NULL pointer/],
    ["return 7 / zero;", /Line 13: .* divided by zero/],
    ["return 9;", /returned 9/],
    ["exit(0);", /called exit/],
    ["assert(zero);", /Line 16: An assert/],
  ];
  const cases = mistakes.map(([code], index) => `case ${index}: ${code} break;`);
  const helpers = "volatile int zero; int few[3]; int deep(int n) { return n < 0 ? 0 : deep(n + 1) + zero; }";
  const pick = "switch ((position->food[0].x + 5 * position->food[0].y) % 10) {";
  await goTo(page, "#bot", "Your own bot");
  await write(page, botWith(`${pick}\n${cases.join("\n")}\n}`, helpers));
  await press(page, "score");
  const titles = await barTitles();
  assert.deepEqual(
    mistakes.filter(([, words]) => !titles.some((title) => words.test(title))),
    [],
  );

  await page
    .locator("#bars button")
    .nth(titles.findIndex((title) => /The index/.test(title)))
    .click();
  await sees(page, "#status", "Step through");
  await page.click("#forward");
  await inState(page, "halted");
  assert.match(await statusOf(page), /^Line 11/);
  assert.equal((await figures(page)).Turn, "0");
});

test("a bot's worst Melee opens at its own last moves, with its marks", async () => {
  await write(page, botWith("watch(position->turn); mark_cell(0, 0, 1);", '\n#include "watch.h"\n'));
  await page.selectOption("#lineup", "all");
  await press(page, "score");
  await page.click("#worst");
  await sees(page, "#status", "Step through");
  await inState(page, "ready");
  assert.ok(Number((await figures(page)).Turn) < 11, "going straight on, it is out by then");
  await page.click("#forward");
  await sees(page, "#watches", /position->turn\d/);
});

test("a program with main() and no choose() is told what a bot needs, and the old chart goes", async () => {
  await write(page, "int main(void) { return 0; }");
  assert.match(await press(page, "run"), /needs a function choose/);
  assert.equal(await page.locator("#bars").count(), 0);
  await page.selectOption("#lineup", "alone");
});

test("a module that asks for anything outside itself is not run", async () => {
  const thief = '__attribute__((import_module("page"), import_name("ask_bot"))) int ask(int);';
  await write(page, botWith('printf("ran"); ask(0);', thief));
  await press(page, "run");
  await sees(page, "#status", /ask_bot. needs an operating system/);
  assert.equal(await page.textContent("#console"), "");
});

test("a bot is watched, stepped, checked, reviewed where it lost, and given rivals", async () => {
  await goTo(page, "#exercise=greedy", "A greedy bot");
  const counting = 'static int calls; printf("call %d\\n", ++calls); return best;';
  await write(page, GREEDY.replace("return best;", counting));
  await press(page, "run");
  await sees(page, "#console", "call 3");
  await page.click("#pause");
  await inState(page, "paused");
  const turn = Number((await figures(page)).Turn);
  for (const [button, shown] of [
    ["forward", turn + 1],
    ["back", turn],
    ["back", turn - 1],
  ]) {
    await page.click(`#${button}`);
    await sees(page, "#console", new RegExp(`call ${shown}\\s*$`));
    assert.equal((await figures(page)).Turn, `${shown}`);
  }

  assert.equal(await press(page, "check"), "That is right. Well done!");
  assert.ok((await page.textContent("#console")).length > 1000, "the games that it checked print too");
  const least = Math.min(...(await page.locator("#bars button").allTextContents()));
  await page.click("#worst");
  await inState(page, "ready");
  await page.selectOption("#speed", "1600");
  await page.click("#pause");
  await inState(page, "over");
  assert.equal((await figures(page)).Score, `${least}`);

  await page.selectOption("#lineup", "easy");
  assert.match(await press(page, "score"), /^Wins: \d+ of 20$/);
  await page.selectOption("#lineup", "against_you");
  await press(page, "run");
  await page.keyboard.press("ArrowUp");
  await sees(page, "#notice", "\u2068The bot\u2069 wins");
});

test(
  "every file runs without a warning, and every worked answer passes here too",
  { skip: !SOAK && "for OURO_SOAK" },
  async () => {
    for (const id of await page.$$eval("#picker option", (options) => options.map(({ value }) => value))) {
      await page.selectOption("#picker", id);
      await sees(page, "#status", "Change the code");
      const subject = EXERCISES.find((each) => each.id === id);
      await write(
        page,
        subject
          ? answer(subject.exercise)
          : sourceOf(id.split("file=")[1] ?? OWN_BOT.path),
      );
      assert.match(await press(page, subject ? "check" : "run"), /is right|is running|is playing/, id);
      assert.equal(await page.textContent("#log"), "", id);
      if (id.startsWith("file=")) {
        await page.keyboard.press("ArrowUp");
        await hasStarted(page);
      }
    }
  },
);

/** As the game's page does, in another tab. */
async function signIn(person) {
  const [name, value] = person.cookie.split("=");
  const account = { id: await person.id(), name: person.name };
  await page.context().addCookies([{ name, value, url: `${server.url}api/` }]);
  await page.evaluate(
    (text) => localStorage.setItem("ouro.course.v1:/:account", text),
    JSON.stringify(account),
  );
}

/** The server cannot tell that the source did not play these games. */
async function handInUnplayed(student, task, source) {
  const games = attempt([1, 2, 3].map((seed) => ({ link: task.link, seed, style: "stopped" })));
  const replays = games.map(({ replay }) => replay).join(" ");
  accepted(await student.post("bot-attempts", { assignment: `${task.id}`, source, replays }));
}

test("in class, a bot is handed in, confirmed or found out, and plays a tournament", async () => {
  const teacher = await addTeacher(server, "Ms Noether");
  const group = await teacher.addClass("9B");
  const [ada, bo, cy, di, ed] = await group.enrol("name\nAda\nBo <b>\nCy\nDi\nEd\n");
  const task = await group.assign({
    title: "Average five",
    game: "mode=classic&size=10x10&wrap=on",
    goal: 5,
    bot_games: 3,
  });
  const place = `#class=${group.id}&assignment=${task.id}`;

  await signIn(ada);
  await goTo(page, `#assignment=${task.id}`, "Average five");
  await write(page, GREEDY);
  assert.match(await press(page, "hand-in"), /^Handed in and passed/);
  assert.equal((await group.mark(ada, task)).points, 10);

  // Ed hands in the starter without typing, and then changes the bot that it came from.
  await signIn(ed);
  await goTo(page, "#bot", "Your own bot");
  await goTo(page, `#assignment=${task.id}`, "Average five");
  assert.match(await press(page, "hand-in"), /is short of 5/);
  await goTo(page, "#bot", "Your own bot");
  await write(page, "// something else");
  await goTo(page, `#assignment=${task.id}`, "Average five");
  assert.equal(await codeOf(page), sourceOf("examples/lab/bot.c"));

  // The tournament has this build for nothing.
  await signIn(bo);
  await goTo(page, "#bot", "Your own bot");
  await goTo(page, `#assignment=${task.id}`, "Average five");
  await write(page, FAULTY);
  assert.match(await press(page, "hand-in"), /is short of 5.* Line 6: An assert/);
  assert.equal(await page.locator(".cm-lint-marker-error").count(), 1);

  const hanging = botWith("for (;;) { guard_allow(1000, 0); }", "void guard_allow(int, int);");
  await handInUnplayed(bo, task, FAULTY);
  await handInUnplayed(cy, task, "not C");
  if (SOAK) {
    await handInUnplayed(di, task, hanging);
  }

  // The teacher's "Try it" is on the assignment's board.
  await signIn(teacher);
  await goTo(page, `#bot&${task.link}`, "Your own bot");
  await write(page, botWith('printf("%d wide\\n", position->width);'));
  await press(page, "run");
  await sees(page, "#console", "wide");
  assert.match(await page.textContent("#console"), /^10 wide/);

  await goTo(page, `${place}&student=${ada.row}&attempt=1`, /Ada/);
  await write(page, "// a slip of the teacher's");
  assert.equal(await codeOf(page), GREEDY);
  assert.match(await press(page, "confirm"), /^Confirmed/);
  await goTo(page, `${place}&student=${bo.row}&attempt=2`, /Bo <b>/);
  assert.match(await press(page, "confirm"), /^Not confirmed.* 3 of 3/);

  await goTo(page, `${place}&tournament=1`, /^Average five/);
  assert.equal(await press(page, "start"), "Winner: Ada");
  assert.match(await page.textContent("#ratings"), /Bo <b>.: Line 6: An assert/);
  assert.match(await page.textContent("#ratings"), /Cy.: It does not compile/);
  assert.equal(/Di.: No answer came/.test(await page.textContent("#ratings")), SOAK);

  const standings = await page.locator("#ratings li").allTextContents();
  assert.match(standings.join(" "), /^1Ada\S+ 2Ed/);
  await goTo(page, "#bot", "Your own bot");
  await goTo(page, `${place}&tournament=1`, /^Average five/);
  assert.deepEqual(await page.locator("#ratings li").allTextContents(), standings);
  assert.equal(await press(page, "rerun"), "Winner: Ada");
  assert.deepEqual(await page.locator("#ratings li").allTextContents(), standings);

  const other = await group.assign({ title: "Level", game: "mode=classic", goal: 5, bot_games: 3 });
  await handInUnplayed(bo, other, FAULTY);
  await handInUnplayed(cy, other, FAULTY);
  await goTo(page, `#class=${group.id}&assignment=${other.id}&tournament=1`, /^Level/);
  assert.match(await press(page, "start"), /^A draw: (Bo <b> · Cy|Cy · Bo <b>)$/);
});

/** A static host under a sub-path, with the compiler's folder copied in. */
async function hostFor(t) {
  const host = await startHost();
  t.after(host.close);
  readdirSync(COMPILER).forEach(
    (name) => (host.files[`lab/compiler/${name}`] = readFileSync(join(COMPILER, name))),
  );
  return host;
}

test("after one visit to a static host it works offline, and a link's code waits to be run", async (t) => {
  await goTo(page, "#bot", "Your own bot");
  await write(page, botWith('puts("hello");'));
  await page.click("#share");
  await page.waitForSelector("#link:focus");
  const { hash } = new URL(await page.inputValue("#link"));
  await page.close();

  const host = await hostFor(t);
  const reader = await openLab(
    await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "fr" }),
    host.url,
  );
  const compiler = Object.keys(host.files).filter((path) => !path.endsWith("NOTICE.txt"));
  await keptOffline(reader, host.url, ["lab", "locales/en/", "locales/fr/"], compiler);

  host.reachable = false;
  await reader.goto("about:blank");
  await openLab(reader, host.url, `${hash}.`);
  assert.match(await reader.textContent("#task-title"), /^Reçu par lien/);
  assert.deepEqual(
    [await reader.getAttribute("body", "data-driver"), await reader.textContent("#console")],
    ["nobody", ""],
  );
  await press(reader, "run");
  await sees(reader, "#console", "hello");
  await openLab(reader, host.url, "?lang=ru");
  assert.equal(await reader.textContent("#task-title"), "1. Say hello");
  await reader.close();
});

test("where memory is short, it says so and how to go on", async (t) => {
  const small = await launchChromium({
    args: ["--disable-gpu", "--js-flags=--wasm-max-mem-pages=400"],
    preferred: ["chromium-headless-shell"],
  });
  t.after(() => small.close());
  const cramped = await openLab(
    await small.newPage({ locale: "en", serviceWorkers: "block" }),
    (await hostFor(t)).url,
    "#exercise=pace",
  );
  assert.match(await press(cramped, "run"), /short of memory.*download your code/);
  assert.equal(await codeOf(cramped), CLASSIC);
});
