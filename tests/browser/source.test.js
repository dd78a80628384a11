// The source viewer, its lesson and its download, in Chromium on static hosts.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { CHAPTERS } from "../../web/source/chapters.js";
import { answer, modelsFile } from "../lab/answers.js";
import { assertAccessible, pageFor } from "../server/browser.js";
import { startHost } from "../support/browser/host.js";
import { crashInRealTime, sees } from "../support/browser/page.js";
import { ROOT, SITE, temporaryFolder } from "../support/ouro.js";

const WIDE = { viewport: { width: 1440, height: 900 } };
const host = await startHost();
after(host.close);
host.files["api/models"] = modelsFile();

const sourceOf = (path) => readFileSync(join(ROOT, path.replace(/^models/, "teaching/answers")), "utf8");
const marked = (page) => page.locator(".line.marked").allTextContents();
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function openViewer(t, address = "", options = WIDE) {
  const page = await pageFor(t, options);
  await page.goto(`${host.url}source/${address}`);
  await page.waitForSelector(".line", { state: "attached" });
  return page;
}

test("the site holds every source file of this build, byte for byte", () => {
  const { paths } = JSON.parse(readFileSync(join(SITE, "source/contents.json")));
  for (const folder of ["include", "src", "web"]) {
    const files = readdirSync(join(ROOT, folder), { recursive: true }).map((path) => `${folder}/${path}`);
    for (const path of files.filter((each) => /\.(c|h|js)$/.test(each))) {
      assert.ok(paths.includes(path), path);
      assert.equal(readFileSync(join(SITE, "source/project", path), "utf8"), sourceOf(path));
    }
  }
});

test("no file of the site's holds a model answer", () => {
  const telling = ["length = length + 1; // so the old tail stays", "return 1 + count_ahead("];
  assert.ok(answer("speed").includes(telling[0]) && answer("ahead").includes(telling[1]));
  const holding = spawnSync("grep", ["-rlF", ...telling.flatMap((line) => ["-e", line]), SITE], { encoding: "utf8" });
  assert.deepEqual([holding.status, holding.stdout], [1, ""]);
});

test("the tree opens files by keyboard, coloured and as text", async (t) => {
  const page = await openViewer(t, "?lesson=engine");
  await page.locator("#tree > li > details > summary", { hasText: "web" }).press("Enter");
  for (const path of ["web/index.html", "web/config.js", "src/engine/board/food.c"]) {
    await page.locator(`#tree a[href="#${path}"]`).press("Enter");
    await sees(page, "#file-name", path);
    assert.equal(`${(await page.locator(".line").allTextContents()).join("\n")}\n`, sourceOf(path));
    assert.ok((await page.locator("#listing .hljs-comment").count()) > 0);
  }
  assert.ok(await page.locator("#mark").evaluate((image) => image.naturalWidth > 0));
  await page.goBack();
  await sees(page, "#file-name", "web/config.js");
});

test("links lead to lines, and choosing lines makes a link", async (t) => {
  const path = "web/css/page.css";
  const lines = sourceOf(path).split("\n");
  const page = await openViewer(t, `#${path}:150-152`);
  assert.deepEqual(await marked(page), lines.slice(149, 152));
  const { y } = await page.locator(".marked").first().boundingBox();
  assert.ok(y > 0 && y < 450);

  await page.click('[data-line="160"]');
  await page.click('[data-line="163"]', { modifiers: ["Shift"] });
  assert.equal(new URL(page.url()).hash, `#${path}:160-163`);
  await page.getByLabel("Lines").fill(" 9 - 7");
  await page.keyboard.press("Enter");
  assert.equal(new URL(page.url()).hash, `#${path}:7-9`);
  assert.deepEqual(await marked(page), lines.slice(6, 9));

  await page.goto(`${host.url}source/#${path}:99999`);
  await sees(page, "#file-problem", "no lines or function");
  await page.goto(`${host.url}source/#../../index.html`);
  await sees(page, "#file-problem", "no such file");
});

test("Back returns to the chapter before, and a link finds a function that returns a pointer", async (t) => {
  const page = await openViewer(t, "", { viewport: { width: 360, height: 640 } });
  const first = await page.textContent("#chapter-title");
  await click(page, "Next chapter");
  await page.locator("#chapter-links a").first().click();
  await page.waitForSelector("#listing");
  await page.goBack();
  await page.waitForSelector("#lesson");
  await page.goBack();
  await sees(page, "#chapter-title", first);

  await page.goto(`${host.url}source/#src/wasm/libc/string.c:memcpy`);
  await sees(page, ".line.marked", "void *memcpy(");
});

test("every place and name that the lesson cites is in the code", async (t) => {
  const page = await openViewer(t);
  const places = CHAPTERS.flatMap(({ code }) => code).map((place) => place.split(":"));
  for (const [path, name] of places.filter((place) => place.length > 1)) {
    await page.goto(`${host.url}source/#${path}:${name}`);
    await sees(page, ".line.marked", new RegExp(`^\\w.* ${name}\\(`));
    assert.equal((await marked(page)).at(-1), "}");
  }
  const cited = places.map(([path]) => path + sourceOf(path)).join("\n");
  for (const [, name] of sourceOf("locales/en/lesson.json").matchAll(/`([\w.]+)`/g)) {
    assert.ok(cited.includes(name), name);
  }
});

test("each chapter's task turns out on the live board as the lesson says", async (t) => {
  const page = await openViewer(t);
  const chapter = async (...script) => {
    for (const [button, said] of script) {
      await click(page, button);
      assert.match((await page.textContent("#live")).replace(/[\u2066\u2069]/g, ""), said ?? /./);
    }
    await click(page, "Next chapter");
  };
  await chapter(["Step", /head\(4,1\)\(3,1\)\(2,1\)\(1,1\)tail.*tail leaves \(0,1\)/]);
  await chapter(["Step", /Length: 3/], ["Step", /tail stays on \(1,1\). Length: 4/]);
  await chapter(["Step", /leaves \(4,1\) just as/], ["Reset"], ["down"], ["Step", /A crash/]);
  await chapter(
    ["left", /is ignored/],
    ["up"],
    ["left", /Travelling:rightWaiting:upleft/],
    ["Step", /enters \(5,1\)/],
    ["Step", /enters \(4,1\)/],
  );
  await chapter(["Step", /head eats at \(5,2\)/]);
  await chapter(["Step", /Free cells: 17/]);
  const frame = "Frame at 30 Hz";
  await chapter(...Array(5).fill([frame, /Steps: 0/]), [frame, /(29|30) of 170 ms. Frames: 6. Steps: 1/]);
  await sees(page, "#chapter-title", "Things to try");
  await sees(page, "#file-name", "web/config.js");
});

test("every pane is accessible on a phone, in Arabic, where a link brings up the code", async (t) => {
  const phone = { viewport: { width: 360, height: 640 }, colorScheme: "dark" };
  const page = await openViewer(t, "?lang=ar&lesson=clocks", phone);
  assert.equal(await page.getAttribute("html", "dir"), "rtl");
  await assertAccessible(page);
  await page.locator("#chapter-links a").first().click();
  await sees(page, "#code", "play_due_steps");
  await assertAccessible(page);
  await page.click("#panes [value=files]");
  await assertAccessible(page);
});

test("the page is accessible in every theme", async (t) => {
  const page = await openViewer(t, "#src/engine/board/random.h:1-20");
  const themes = readFileSync(join(SITE, "index.html"), "utf8").matchAll(/data-theme="?(\w+)/g);
  const names = new Set([...themes].map(([, name]) => name));
  assert.ok(names.size >= 5);
  for (const name of names) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), name);
    await assertAccessible(page);
  }
});

test("the download plays under python3 -m http.server, and config.js changes it", async (t) => {
  const page = await openViewer(t);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const folder = temporaryFolder();
  execFileSync("unzip", ["-q", await download.path(), "-d", folder]);
  const game = join(folder, "ouro");
  assert.equal(readFileSync(join(game, "source/project/src/engine/game.c"), "utf8"), sourceOf("src/engine/game.c"));
  assert.ok(existsSync(join(game, "README.txt")) && statSync(join(game, "ouro.wasm")).size > 0);

  const words = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"];
  const python = spawn("python3", words, { cwd: game, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => python.kill());
  const [url] = String(await once(python.stdout, "data")).match(/http:[^)]+/);

  /** Runs straight into the wall. */
  async function crash() {
    await crashInRealTime(page);
    const { width, height } = await page.locator("#board").boundingBox(); // it has no size before the first frame
    return { width, height, practice: /practice/i.test(await page.textContent("#game")) };
  }
  await page.goto(`${url}?mode=challenge`);
  const original = await crash();
  assert.deepEqual([original.width / original.height, original.practice], [1, false]);

  const config = readFileSync(join(game, "config.js"), "utf8")
    .replace("move_every: 7", "move_every: 3")
    .replace('cell_size: "fit"', "cell_size: 30")
    .replace("width: 20", "width: 12")
    .replace("height: 20", "height: 8");
  writeFileSync(join(game, "config.js"), config);
  await page.goto(url);
  assert.deepEqual(await crash(), { width: 360, height: 240, practice: true });

  await page.goto(`${url}source/`);
  await sees(page, "#file-problem", "the download has no answers");
  await page.goto(`${url}source/?lesson=engine`);
  await sees(page, ".line.marked", "ouro_solo_slide");
  assert.ok(await page.isHidden("#download"));
  await page.locator("#chapter-links a[href*=exercise]").first().click();
  await sees(page, "#status", /no compiler.*make run/);
});
