// Playing with no server: the service worker, its updates, and the single file.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, it } from "node:test";
import { pathToFileURL } from "node:url";

import { edit } from "../../tools/site/files.js";
import { stampVersion } from "../../tools/site/offline.js";
import {
  STEADY,
  ending,
  eventually,
  host,
  keptOffline,
  newVisitor,
  openPanel,
  openTab,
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
import { BUILD, ROOT, SITE, temporaryFolder } from "../support/ouro.js";

const WORKER = { serviceWorkers: "allow" };
const controlled = (page) =>
  until(page, () => navigator.serviceWorker.controller?.state === "activated");

/** Whether each of a start-up script, a later script and the WebAssembly is of the new version. */
const versionsSeen = (page) =>
  page.evaluate(async () => {
    await import("./js/later.js");
    const wasm = await WebAssembly.compile(await (await fetch("ouro.wasm")).arrayBuffer());
    return [
      Boolean(globalThis.newMain),
      Boolean(globalThis.newLater),
      WebAssembly.Module.customSections(wasm, "new").length > 0,
    ];
  });

function buildNewVersion() {
  const site = temporaryFolder();
  cpSync(SITE, site, { recursive: true, filter: (path) => !path.startsWith(join(SITE, "source")) });
  cpSync(join(ROOT, "web/sw.js"), join(site, "sw.js"));
  const [stamp] = readFileSync(join(site, "index.html"), "utf8").match(
    /"ouro-version" content="\w+"/,
  );
  edit(join(site, "index.html"), stamp, '"ouro-version" content=""');
  const [shared] = readFileSync(join(site, "index.html"), "utf8").match(/js\/shared-\w+\.js/);
  appendFileSync(join(site, shared), "globalThis.newMain = true;");
  appendFileSync(join(site, "js/later.js"), "globalThis.newLater = true;");
  appendFileSync(join(site, "ouro.wasm"), Buffer.from("\0\x04\x03new")); // an empty custom section
  stampVersion(site);
  return site;
}

/** Has the browser check for a new worker, and tells whether that could be installed. */
async function installsUpdate(page) {
  const worker = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    return registration.installing ?? registration.waiting ?? registration.active;
  });
  await until(page, ({ state }) => state !== "installing", worker);
  return worker.evaluate(({ state }) => state !== "redundant");
}

describe("offline", () => {
  useBrowser({ whole: true });
  afterEach(() => (host.folder = SITE));

  it("works after one visit, in the visitor's language, and can be installed", async () => {
    const context = await newVisitor({ ...WORKER, locale: "es", tolerated: /Failed to load/ });
    const first = await openTab(context);
    await controlled(first);
    const session = await context.newCDPSession(first);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await keptOffline(first, host.url, ["locales/es/"]);
    assert.ok(!host.requests.some((path) => /^(source|course|locales\/ru)\//.test(path)));
    await session.send("Network.clearBrowserCache");
    host.reachable = false;

    const page = await openTab(context, "?mode=challenge");
    await press(page, "ArrowUp");
    await runToEnd(page);
    await openPanel(page, "statistics");
    await sees(page, "#sheet", /Partidas/);
    await page.click("#sheet-back");
    await page.click("#sheet a");
    await sees(page, "#sheet-message", /necesita conexión/);
  });

  it("brings a new version whole to the next visit, even before its worker has taken over", async () => {
    const page = await openTab(await newVisitor(WORKER));
    await controlled(page);
    // While another page has this request open, the browser cannot hand over.
    const other = await openTab(page.context());
    host.files["js/held.js"] = new Promise(() => {});
    await other.evaluate(() => void fetch("js/held.js"));
    await eventually(() => host.requests.includes("js/held.js"));

    host.folder = buildNewVersion();
    assert.ok(await installsUpdate(page));
    assert.deepEqual(await versionsSeen(page), [false, false, false]);
    await reload(page);
    assert.deepEqual(await versionsSeen(page), [true, true, true]);
    assert.deepEqual(await versionsSeen(other), [false, false, false]);
    assert.ok(await page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
  });

  it("leaves a game under way its own version, and drops that once no page uses it", async () => {
    const context = await newVisitor(WORKER);
    const playing = await openTab(context, STEADY);
    await controlled(playing);
    const visit = await openTab(context, "?mode=feast");
    await playing.bringToFront();
    await press(playing, "ArrowUp");

    await visit.evaluate(() => (globalThis.former = navigator.serviceWorker.controller));
    host.folder = buildNewVersion();
    assert.ok(await installsUpdate(visit));
    await until(visit, () => navigator.serviceWorker.controller !== globalThis.former);
    assert.deepEqual(await versionsSeen(visit), [false, false, false]);
    await reload(visit);
    assert.deepEqual(await versionsSeen(visit), [true, true, true]);

    assert.deepEqual(await versionsSeen(playing), [false, false, false]);
    assert.deepEqual(await ending(playing), { steps: 11, row: 0 });
    await playing.close();
    await eventually(async () => {
      await reload(visit);
      return (await visit.evaluate(() => caches.keys())).length === 1;
    });
  });

  it("plays a first game without the rest of the program, and fetches what failed to load when next it is needed", async () => {
    const context = await newVisitor({ tolerated: /Failed to (load|fetch)/ });
    await context.route(/later\.js/, (route) => route.abort());
    const page = await context.newPage();
    await page.goto(host.url);
    await page.waitForSelector("[data-state=ready]");
    await press(page, "ArrowUp", "p", "ArrowUp");
    await runToEnd(page);
    await page.click("#warnings button"); // or the next wait could end while a try is still failing
    await press(page, "r", "m");
    await sees(page, "#warnings", /could not be loaded/);
    assert.equal(await state(page), "ready");

    await context.unroute(/later\.js/);
    await press(page, "o");
    await page.waitForSelector("#dock .speed");
    await eventually(() => run(page, 1000, 5).then(async () => Number((await stats(page)).Score) > 0));
  });

  it("keeps the old version while the new one is only half uploaded", async () => {
    const page = await openTab(
      await newVisitor({ ...WORKER, tolerated: /integrity|Failed to fetch/ }),
    );
    await controlled(page);
    host.folder = buildNewVersion();
    host.files["ouro.wasm"] = readFileSync(join(SITE, "ouro.wasm"));
    assert.equal(await installsUpdate(page), false);
    await reload(page);
    assert.deepEqual(await versionsSeen(page), [false, false, false]);
  });

  it("never hides an edit of config.js, and keeps no reply of the API", async () => {
    const page = await openTab(await newVisitor(WORKER), "?mode=challenge");
    await controlled(page);
    // The worker takes a host that is slow for one that is gone, and a busy machine must not look so.
    await eventually(() => page.context().serviceWorkers().length > 0);
    await page.context().serviceWorkers()[0].evaluate(() => void (globalThis.setTimeout = () => 0));
    host.files["config.js"] = "globalThis.ouroConfig = { move_every: 12 };";
    await reload(page);
    await sees(page, "#badges", /Practice/);

    host.files["api/account"] = "{}";
    await page.evaluate(() => fetch("api/account"));
    assert.equal(await page.evaluate(() => caches.match("api/account")), undefined);
  });

  it("plays from one file, in every language, with no request", async () => {
    const context = await newVisitor();
    const requests = [];
    context.on("request", (request) => requests.push(request.url()));
    const address = pathToFileURL(join(BUILD, "ouro.html")).href;
    const page = await openTab(context, address);
    await press(page, "ArrowUp");
    await runToEnd(page);
    await page.click("[data-command=watch]");
    assert.equal(await state(page), "playing");
    await openPanel(page, "settings");
    for (const [language, title] of [
      ["ar", /الإعدادات/],
      ["ru", /Настройки/],
      ["es", /Ajustes/],
      ["fr", /Réglages/],
    ]) {
      await page.selectOption("#language", language);
      await sees(page, "#sheet-title", title);
    }
    await page.click("#sheet-back");
    assert.equal(await page.locator("#sheet a").count(), 0);
    await page.click("#to-help");
    await page.waitForSelector("[data-panel=help] table");
    await page.click("#sheet-back");
    await page.click("#to-modes");
    await page.click("#to-twist_cards");
    await page.click("#twist-portals");
    await page.click("#play");
    await sees(page, "#notice .rules", /Portails/);
    await press(page, "o");
    await eventually(() => run(page, 1000).then(async () => Number((await stats(page)).Score) > 0));
    assert.deepEqual(requests, [address]);
  });
});
