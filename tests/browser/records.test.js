// Records that follow a player: with their account, and by a link or a QR code.
import assert from "node:assert/strict";
import { test } from "node:test";

import jsQR from "jsqr";

import { assertAccessible, pageFor } from "../server/browser.js";
import { fillIn, press, signIn, signOut } from "../server/course-page.js";
import { PASSWORD, serverFor, signedUp, until } from "../server/support.js";
import { FIX_DATE } from "../support/browser/clock.js";
import { startHost } from "../support/browser/host.js";
import { crashInRealTime, openPanel, sees } from "../support/browser/page.js";

const DAY_MS = 86_400_000;
const saved = (...lines) => ["ouro-save 2", ...lines, "end", ""].join("\n");
const classic = (score) => `run ${1769860800000 + score} mode=classic ${score} 61230 dead self own`;

const started = (page) => page.waitForSelector("body[data-state]").then(() => page);

async function device(t, url, text) {
  const page = await pageFor(t, { serviceWorkers: "block", timezoneId: "UTC", viewport: { width: 390, height: 844 } });
  await page.addInitScript(FIX_DATE);
  await page.addInitScript((text) => text && location.host && !localStorage["ouro.saved"] && (localStorage["ouro.saved"] = text), text);
  await page.goto(url);
  return started(page);
}

const profileOf = async (page) => (await started(page)).evaluate(async () => (await import("./js/game.js")).read("write_profile"));
const has = (page, pattern) => until(async () => pattern.test(await profileOf(page)));
const storage = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

const openLink = (page, link) => page.evaluate(async (link) => (await import("./js/game.js")).tell("open_link", link), link);

/** Plays a game into the wall, and gives a pattern for its record. */
async function crash(page, size) {
  await openLink(page, `size=${size}&wrap=off`);
  await crashInRealTime(page);
  return new RegExp(`^run .*size=${size}`, "m");
}

async function openRecords(page) {
  await page.click("#account-button");
  await press(page, "My records on every device");
}

test("an account's records reach its other device, bear being offline, and stay from others at a shared computer", async (t) => {
  const server = await serverFor(t);
  await signedUp(server, "Ada");
  await signedUp(server, "Bob");
  const kept = () => server.sql("SELECT text FROM kept_records");
  const home = await device(t, server.url, saved("set theme dark", "stars nook 3", classic(42)));
  const school = await device(t, server.url, saved(classic(7)));
  const sent = [];
  home.on("request", (request) => sent.push(request.postData() ?? ""));
  await signIn(home, "Ada");
  await openRecords(home);
  await assertAccessible(home, "#account");
  await press(home, "Keep them with my account");
  await home.getByRole("button", { name: "are mine: add them" }).waitFor();
  assert.doesNotMatch(sent.join(), /nook/);
  await press(home, "are mine: add them");
  await until(() => /stars nook 3/.test(kept()));
  assert.doesNotMatch(kept(), /theme/);
  await home.keyboard.press("Escape");

  await signIn(school, "Ada");
  await sees(school, "#way-classic", "Best 42");
  await has(home, /nook/);
  await home.context().setOffline(true);
  const [atHome, atSchool] = [await crash(home, "5x5"), await crash(school, "6x6")];
  await until(() => atSchool.test(kept()));
  await home.context().setOffline(false);
  await has(home, atSchool);
  await until(() => atHome.test(kept()));
  await school.reload();
  await has(school, atHome);
  assert.doesNotMatch(kept(), /classic 7 /, "the school's guest gave Ada nothing");

  // A game that is paused at signing out goes with its player, even while the page is in the middle of sending.
  await openLink(school, "size=40x40&wrap=on");
  const sending = new Promise((resolve) => school.route("**/api/keep-records", (route) => resolve(route), { times: 1 }));
  await school.keyboard.press("ArrowUp");
  await school.click("#account-button");
  const held = await sending;
  await press(school, "Sign out");
  await held.continue();
  await until(() => /size=40x40.*state=parked/.test(kept()));
  await until(async () => !/nook/.test(await storage(school)));
  assert.deepEqual((await profileOf(school)).match(/^(run|stars) .*/gm), [classic(7)]);

  // What could not be sent waits unseen for its owner.
  await signIn(school, "Ada");
  await has(school, /nook/);
  await school.context().setOffline(true);
  const unsent = await crash(school, "7x7");
  await signOut(school);
  await school.goto("about:blank");
  await school.context().setOffline(false);
  await school.goto(server.url);
  await signIn(school, "Bob");
  assert.deepEqual((await profileOf(school)).match(/^(run|stars) .*/gm), [classic(7)]);
  await signOut(school);
  await signIn(school, "Ada");
  await until(() => unsent.test(kept()));

  await school.click("#account-button");
  await press(school, "Delete");
  await fillIn(school, { password: PASSWORD });
  await until(async () => kept() === "" && !/nook/.test(await storage(school)));
});

/** Reads the code from its pixels, as a phone would. */
async function scan(page) {
  const { data, side } = await page.$eval("#records-qr", (svg) => {
    const side = 3 * svg.viewBox.baseVal.width;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.scale(3, 3);
    pen.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return { side, data: [...pen.getImageData(0, 0, side, side).data].filter((_, index) => index % 4 === 3).join() };
  });
  const pixels = data.split(",").flatMap((ink) => [255 - ink, 255 - ink, 255 - ink, 255]);
  return jsQR(Uint8ClampedArray.from(pixels), side, side).data;
}

test("from a static site, a QR code or a link carries bests, stars and the streak, once the player agrees", async (t) => {
  const host = await startHost();
  t.after(() => host.close());
  const daily = (age) => {
    const start = Date.parse("2027-01-02") - age * DAY_MS;
    return `run ${start + 7919 * age} mode=classic&daily=${new Date(start).toISOString().slice(0, 10)} ${age % 37} ${61230 + 977 * age} dead self own`;
  };
  const days = Array.from({ length: 300 }, (_, age) => age).filter((age) => age !== 30 && age !== 31);
  const old = await device(t, host.url, saved("stars nook 3", classic(42), classic(7), ...days.map(daily)));
  const streak = (page) => page.evaluate(async () => (await import("./js/game.js")).call("streak"));
  await openPanel(old, "settings", "transfer");
  await assertAccessible(old, "#sheet");
  const link = await old.inputValue("#share-records");

  const phone = await device(t, link.slice(0, -40));
  await phone.click("#receive");
  await sees(phone, "#sheet-message", "cut off or damaged");
  await phone.goto(await scan(old));
  await phone.waitForSelector("#sheet-message:empty", { state: "attached" });
  assert.doesNotMatch(await profileOf(phone), /^(run|stars)/m);
  await phone.click("#receive");
  await sees(phone, "#sheet-message", "Imported");
  await phone.reload();
  await sees(phone, "#way-classic", "Best 42");
  assert.match(await profileOf(phone), /stars nook 3/);
  assert.deepEqual([await streak(phone), await streak(old), phone.url()], [30, 30, host.url]);

  await phone.goto(link);
  await phone.click("#receive");
  await until(async () => (await profileOf(phone)).match(/^run /gm).length === days.length + 1);
});
