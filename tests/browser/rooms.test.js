// Rooms in Chromium, against the real server, with a slow network between.
import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { assertAccessible, pageFor } from "../server/browser.js";
import { startProxy } from "../server/proxy.js";
import { enter, reaches, tapWire } from "../server/room-page.js";
import { serverFor, startServer } from "../server/support.js";
import { startHost } from "../support/browser/host.js";
import { download, sees, stats, until } from "../support/browser/page.js";
import { OURO_FAST, freePort, ouro } from "../support/ouro.js";

const BARE = { args: ["--no-accounts"], program: OURO_FAST };
const DESK = { viewport: { width: 800, height: 560 }, serviceWorkers: "block" };
const PHONE = { ...DESK, viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
/** Nobody crashes in this race, so it lasts as long as a test needs. */
const ENDLESS = "mode=race&twists=peaceful&wrap=on&pace=steady&interval=200";

async function proxyFor(t, server) {
  const proxy = await startProxy(server.port);
  t.after(proxy.close);
  return proxy;
}

/** Runs in the page. With time stopped, tells whether a frame changes by itself, and after a key. */
async function framesAroundAKey(code) {
  const [now, realFrame] = [performance.now(), requestAnimationFrame];
  await new Promise(realFrame);
  let draw;
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => (draw = callback);
  await new Promise(realFrame);
  // From here on nothing is awaited, so no message can come between the frames.
  const frame = () => (draw(now), document.querySelector("#room-board").toDataURL());
  const [first, second] = [frame(), frame()];
  dispatchEvent(new KeyboardEvent("keydown", { code }));
  const third = frame();
  delete performance.now;
  (globalThis.requestAnimationFrame = realFrame)(draw);
  return [second !== first, third !== second];
}

/** Runs in the page. The server's clock waits for nobody, so the key is pressed from here, without delay. */
function steerAtCountdown(code) {
  const observer = new MutationObserver(() => {
    if (document.querySelector("#room-card.count")) {
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { code }));
    }
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}

/** Runs in the page. Taps Ready, and again in the same place once "Not yet" has moved there. */
async function doubleTapReady() {
  const [ready, unready] = document.querySelectorAll("#room-ready, #room-unready");
  const tap = () => new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: 30, clientY: 540 });
  const taps = [tap(), tap()]; // made together, so that they are a double tap however slow the machine is
  ready.dispatchEvent(taps[0]);
  await new Promise((resolve) => new MutationObserver(resolve).observe(unready, { attributeFilter: ["hidden"] }));
  unready.dispatchEvent(taps[1]);
  return globalThis.wire.said.filter((message) => message.startsWith("ready"));
}

describe("rooms in a browser", { concurrency: true }, () => {
  test("at 150 ms: turns, drift, a reload, a latecomer, a drop and the server's restart", async (t) => {
    const server = await startServer({ ...BARE, port: await freePort() });
    t.after(() => server.kill()); // or a failure before the restart would leave it running
    const proxy = await proxyFor(t, server);
    const link = `${proxy.url}#room=slow&${ENDLESS}`;
    const host = await enter(await pageFor(t, DESK), link);
    const friend = await enter(await pageFor(t, PHONE), `${proxy.url}#room=SLOW`);
    await friend.fill("#room-name", "<b>Zoë</b>");
    await sees(host, "#room-members", "<b>Zoë</b>");
    await host.keyboard.press("Enter");
    await friend.tap("#room-ready");
    for (const page of [host, friend]) {
      await until(page, () => globalThis.wire.turns.length > 0);
    }

    assert.deepEqual(await host.evaluate(framesAroundAKey, "ArrowUp"), [false, true]);
    await friend.tap("#pad .down");
    await until(host, () => globalThis.wire.turns.includes("up"));
    await until(friend, () => globalThis.wire.turns.includes("down"));

    await host.evaluate(() => (globalThis.wire.spoil = true));
    await until(host, () => globalThis.wire.said.includes("resync") && globalThis.wire.seats.length > 1);

    const [latecomer] = await Promise.all([
      enter(await pageFor(t, DESK), `${server.url}#room=slow`, "playing"),
      friend.reload(),
    ]);
    await sees(friend, "#room-standings .mine", "<b>Zoë</b>");
    await sees(latecomer, "#room-note", "Watching");

    proxy.cut();
    await sees(friend, "#room-note", "The connection is lost");
    proxy.mend();
    await friend.waitForSelector("#room-note:empty", { state: "attached" });
    await until(friend, () => globalThis.wire.knowsTime);
    await friend.tap("#pad .left");
    await until(friend, () => globalThis.wire.turns.includes("left"));

    await server.stop();
    await sees(friend, "#room-note", "The server has stopped");
    await serverFor(t, { ...BARE, port: server.port });
    for (const page of [host, friend, latecomer]) {
      await sees(page, "#room-waiting", "The server restarted");
    }
    await sees(host, "#room-members", /You · Host.*<b>Zoë<\/b>/);

    // Neither tap waits for the server's answer to the one before.
    await host.evaluate(() => ["portals", "dark"].forEach((twist) => document.querySelector(`#room-twists-${twist}`).click()));
    await sees(friend, "#lobby .summary", /Portals.*Dark.*Peaceful/);
  });

  test("a duel, its replay, a rematch and the host's powers, with a run paused meanwhile", async (t) => {
    const server = await serverFor(t, BARE);
    const host = await pageFor(t, DESK);
    await host.addInitScript(tapWire);
    await host.goto(`${server.url}?wrap=on`);
    await reaches(host, "ready");
    await host.keyboard.press("ArrowUp");
    await host.click("#menu");
    await reaches(host, "paused");
    const run = await stats(host);
    await host.click("#to-modes");
    await host.click("#mode-versus");
    await host.click("#sheet >> text=Play together");
    await reaches(host, "lobby");
    assert.match(await host.textContent("#room-code"), /^\d{4}-\d{4}-\d{4}$/);
    const link = await host.inputValue("#room-link");
    const friend = await enter(await pageFor(t, { ...PHONE, locale: "ar" }), link);
    await host.click("#lobby label:has-text('Blockade')");
    await sees(host, "#lobby .game .muted", /wall|trail|box/i);
    await host.selectOption("#room-rounds", "1");
    // A choice that came after the friend's Ready would take it back.
    await until(friend, () => globalThis.wire.lobby.options.some(({ name, value }) => name === "rounds" && value === "1"));
    await assertAccessible(friend, "#lobby");

    assert.deepEqual(await friend.evaluate(doubleTapReady), ["ready on"]);
    await sees(host, "#room-members li.ready", "Mamba");
    await host.evaluate(steerAtCountdown, "ArrowUp");
    await host.keyboard.press("Enter");
    await sees(host, "#room-card", "Mamba\u2069 wins");
    await sees(host, "#room-tally", /Mamba.\s1/);
    await host.click("#room-watch-result");
    await until(host, () => document.querySelector("#room-position")?.valueAsNumber > 0);
    await assertAccessible(host, "#room-match");
    const replay = await download(host, "#room-save");
    assert.match(ouro(["replay", "verify", "-"], { input: replay, program: OURO_FAST }).stdout, /^ok mode=blockade/);
    await assertAccessible(friend, "#room-match");
    await friend.tap("#room-rematch");
    await sees(host, "#room-note", "Ready for a rematch: 1");
    await host.click("#room-back");
    await reaches(host, "lobby");
    await host.keyboard.press("Enter");
    await reaches(friend, "playing");

    await host.click("#room-quit");
    await friend.waitForSelector("#room-card.result");
    await host.reload();
    await reaches(host, "paused");
    assert.deepEqual(await stats(host), run);
  });

  test("the host locks the room and removes someone", async (t) => {
    const { url } = await serverFor(t, BARE);
    const host = await enter(await pageFor(t, DESK), `${url}#room=A`);
    const tab = await enter(await host.context().newPage(), `${url}#room=a`);
    assert.ok(await tab.evaluate(() => !globalThis.wire.said.some((line) => line.startsWith("medals"))));
    await host.click("#room-compare");
    await until(host, () => document.querySelectorAll("#room-members .medals").length === 2);
    // Each answer moves the buttons, so it is awaited before the next is pressed.
    await host.click("#room-add-hard");
    await sees(host, "#room-members", "Computer: Hard");
    await host.click("#room-lock");
    await host.waitForSelector("#room-lock[aria-checked=true]");
    await host.click("#room-remove-1");
    await sees(tab, "#lobby [role=alert]", "The host has removed you");
    const stranger = await enter(await host.context().newPage(), `${url}#room=A`, "closed");
    await sees(stranger, "#lobby [role=alert]", "locked");
    await until(host, () => document.querySelectorAll("#room-members li").length === 2);

    await host.fill("#room-other", "404");
    await host.click("#room-join");
    await sees(host, "#lobby .other", "No room has that code");
    await host.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    });
    await until(host, () => globalThis.wire.said.includes("ready off"));
    await host.click("#room-watch");
    await until(host, () => globalThis.wire.lobby.members[0].watching);
    await host.click("#room-add-easy");
    await sees(host, "#room-waiting", "Computers do not play alone");
  });

  test("a static host has the rooms of the server that its config.js names", async (t) => {
    const site = await startHost();
    t.after(site.close);
    const { url } = await serverFor(t, { ...BARE, args: [...BARE.args, "--room-origin", site.url] });
    site.files["config.js"] = `globalThis.ouroConfig = { rooms_url: "${url.slice(0, -1)}" };`;
    site.headers["Content-Security-Policy"] = ""; // as on static hosts, which send none
    const host = await enter(await pageFor(t, DESK), `${site.url}#room=A&interval=30`);
    assert.equal(await host.inputValue("#room-link"), `${site.url}#room=A`);
    await until(host, () => document.querySelector("#lobby img").naturalWidth > 0);
    const friend = await enter(await pageFor(t, { ...PHONE, serviceWorkers: "allow" }), `${site.url}#room=B`);
    await friend.fill("#room-other", "a");
    await friend.tap("#room-join");
    await sees(friend, "#room-members", "Mamba");
    await Promise.all([host, friend].map((page) => page.click("#room-ready")));
    await friend.tap("#room-watch-result");
    await reaches(friend, "watching");
  });

  test("a static host, and one that cannot be reached, say so", async (t) => {
    const site = await startHost();
    t.after(site.close);
    const page = await enter(await pageFor(t, DESK), `${site.url}#room=A`, "closed");
    await sees(page, "#lobby .message", /Rooms need a server.*ouro serve --host/);
    site.reachable = false;
    await page.evaluate(() => (location.hash = "room=B"));
    await sees(page, "#lobby [role=alert]", "cannot be reached");
    await page.click("#room-alone");
    await reaches(page, "ready");
  });
});
