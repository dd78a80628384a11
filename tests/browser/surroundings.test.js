// Browsers that lack or deny a feature, are too old, or let other software rewrite the page.
import assert from "node:assert/strict";
import { describe, it } from "node:test";

import {
  PHONE,
  TWO_MEALS,
  host,
  loaded,
  newVisitor,
  open,
  openPanel,
  press,
  runToEnd,
  sees,
  stats,
  useBrowser,
} from "../support/browser/page.js";

/** Plays a game, and uses the result's and the menus' features. */
async function playThrough(page) {
  await press(page, "f", "ArrowRight");
  await runToEnd(page);
  assert.equal((await stats(page)).Score, "2");
  await openPanel(page, "settings");
  await page.selectOption("#language", "es");
  await sees(page, "#sheet-title", /Ajustes/);
  await press(page, "Escape");
  await page.click("[data-command=more]");
  await page.click("#copy-replay");
  await sees(page, "#sheet-message", /Copiado/);
  assert.equal(await page.textContent("#warnings"), "");
}

/** Runs in the page. */
function spoilFeatures(throwing) {
  const features = [
    [navigator, "getGamepads vibrate keyboard clipboard storage serviceWorker userActivation"],
    [globalThis, "AudioContext DeviceMotionEvent"],
    [history, "replaceState"],
    [Element.prototype, "requestFullscreen"],
  ];
  const refuse = function () {
    throw new DOMException("denied", "SecurityError");
  };
  for (const [owner, names] of features) {
    for (const name of names.split(" ")) {
      Object.defineProperty(owner, name, { value: throwing ? refuse : undefined });
    }
  }
}

describe("surroundings", () => {
  useBrowser();

  for (const throwing of [false, true]) {
    it(`plays on when every optional feature ${throwing ? "throws" : "is missing"}`, async () => {
      await playThrough(await open(TWO_MEALS, { ...PHONE, init: `(${spoilFeatures})(${throwing})` }));
    });
  }

  it("plays on under a policy that denies them", async () => {
    const denied = ["gamepad", "fullscreen", "accelerometer", "clipboard-write", "keyboard-map"];
    host.headers["Permissions-Policy"] = denied.map((name) => `${name}=()`).join(", ");
    await playThrough(await open(TWO_MEALS, { tolerated: /permissions policy/i }));
  });

  it("plays in a sandboxed frame", async () => {
    host.headers = { "Content-Security-Policy": "", "Access-Control-Allow-Origin": "*" };
    host.files["lesson.html"] =
      `<iframe sandbox="allow-scripts" width="700" height="500" src="./${TWO_MEALS}"></iframe>`;
    const context = await newVisitor({ serviceWorkers: "allow", tolerated: /permissions policy|404/i });
    const page = await context.newPage();
    await page.goto(`${host.url}lesson.html`);
    const frame = await loaded(page.frames()[1]);
    await frame.press("#board", "ArrowRight");
    await runToEnd(frame);
    assert.equal((await stats(frame)).Score, "2");
  });

  it("says why there is no shake to pause without TLS", async () => {
    const init = () => Object.defineProperty(globalThis, "isSecureContext", { value: false });
    const page = await open("", { ...PHONE, init });
    await openPanel(page, "settings");
    await sees(page, "#sheet", /Shake to pause works only .* https/);
  });

  it("keeps the score right when a translator has replaced the page's text", async () => {
    const page = await open(TWO_MEALS);
    await press(page, "ArrowRight");
    await page.$$eval("#stats dd, #menu", (elements) => {
      for (const element of elements) {
        const font = Object.assign(document.createElement("font"), { textContent: element.textContent });
        element.replaceChildren(font);
      }
    });
    await page.evaluate(() => globalThis.testClock.run(400));
    assert.equal((await stats(page)).Score, "2");
    await runToEnd(page);
    await page.waitForSelector("#dock svg path", { state: "attached" });
  });

  it("tells a browser that is too old, in every language", async () => {
    const page = await (await newVisitor({ init: () => delete Object.hasOwn })).newPage();
    await page.goto(host.url);
    assert.match(await page.innerText("body"), /Ouro needs a newer browser.*поновее.*Safari 15\.4/s);
    assert.ok(!host.requests.includes("config.js"), "the game does not start");
    assert.ok(await (await open()).isHidden("#too-old"));
  });

  it("writes one kind of digit in Arabic, whichever the browser prefers", async () => {
    const init = () => {
      const { NumberFormat } = Intl;
      Intl.NumberFormat = function (tag, options) {
        return new NumberFormat(tag === "ar" ? "ar-EG" : tag, options);
      };
    };
    const page = await open(TWO_MEALS, { init, locale: "ar-EG" });
    await press(page, "ArrowRight");
    await runToEnd(page);
    await openPanel(page, "records");
    assert.doesNotMatch(await page.innerText("body"), /[٠-٩]/);
  });
});
