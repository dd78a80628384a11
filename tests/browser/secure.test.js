// Signing in from another computer: the way to the secure address, with a guest's records.
import assert from "node:assert/strict";
import { test } from "node:test";

import { HERE, inNamespace } from "../server/namespace.js";
import { addTeacher } from "../server/school.js";
import { PASSWORD, serverFor, signedUp, until } from "../server/support.js";
import { crashInRealTime, sees } from "../support/browser/page.js";
import { temporaryFolder } from "../support/ouro.js";

const runsIn = (page) => page.evaluate(() => localStorage.getItem("ouro.saved")?.match(/^run /gm)?.length ?? 0);

async function crash(page) {
  const before = await runsIn(page);
  await crashInRealTime(page);
  await until(async () => (await runsIn(page)) > before);
}

await inNamespace(import.meta.url, async () => {
  const { assertAccessible, pageFor } = await import("../server/browser.js");
  const { fillIn, press } = await import("../server/course-page.js");

  async function school(t) {
    const data = temporaryFolder();
    const server = await serverFor(t, { data, args: ["--data", data, "--host", "0.0.0.0"] });
    const page = await pageFor(t, { ignoreHTTPSErrors: true, serviceWorkers: "block", viewport: { width: 320, height: 640 } });
    return { server, page, plain: `http://${HERE}:${server.port}/`, secure: `https://${HERE}:${server.port}/` };
  }

  test("a guest is told what comes, sends no password in clear, and keeps records and drafts", async (t) => {
    const { server, page, plain, secure } = await school(t);
    await signedUp(server, "Ada");
    const posts = [];
    page.context().on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    await page.goto(plain);
    await page.waitForSelector("#account-button");
    await crash(page);
    const draft = "ouro.course.v1:/:lab:guest:own";
    await page.evaluate((key) => localStorage.setItem(key, '"int x;"'), draft);
    await page.click("#account-button");
    await sees(page, "#account .news", "Your browser will warn");
    await assertAccessible(page, "#account");
    const [there] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name: "secure address" }).click()]);
    await there.check("#account [name=stay]");
    await assertAccessible(there, "#account");
    await fillIn(there, { name: "Ada", password: PASSWORD });
    await there.waitForSelector("#account", { state: "hidden" });
    await until(async () => (await runsIn(there)) === 1);
    assert.equal(await there.evaluate((key) => localStorage.getItem(key), draft), '"int x;"');
    assert.ok(posts.length > 0 && posts.every((url) => url.startsWith(secure)));
    assert.ok((await page.context().cookies()).find(({ name }) => name.includes("session")).expires > 0);

    assert.equal(await there.getAttribute("html", "data-guest-address"), plain);

    await page.goto(`${plain}?seed=2`);
    await page.waitForSelector("#account-button");
    await crash(page);
    await there.click("#account-button");
    await press(there, "Bring my records");
    await until(async () => (await runsIn(there)) === 2 && page.context().pages().length === 2);
  });

  test("a teacher is led there too, hands out that address, and restores a file", async (t) => {
    const { server, page, plain, secure } = await school(t);
    const form = await (await addTeacher(server, "Host")).addClass("7B");
    const { code } = (await form.do("class")).class;
    const password = server.admin("teacher", "Host").stdout.trim().split(" ").at(-1);
    const file = `${temporaryFolder()}/old.db`;
    server.admin("backup", file);
    await signedUp(server, "Later");

    await page.goto(`${plain}teach/#class=${form.id}`);
    await page.getByRole("link", { name: "secure address" }).click();
    await page.fill("[name=name]", "Host");
    await page.fill("[name=password]", password);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: /class code/i }).first().click();
    await sees(page, ".poster .address", `${secure}#join=${code}`);
    await sees(page, ".trust", server.greeting.match(/(\w\w:){31}\w\w/)[0]);
    assert.equal((await page.context().cookies()).find(({ name }) => name.includes("session")).expires, -1);

    await page.goto(`${secure}teach/#`);
    await page.getByRole("button", { name: "Restore a backup" }).click();
    await page.setInputFiles("dialog [type=file]", file);
    await page.getByRole("button", { name: "Restore", exact: true }).click();
    await sees(page, "dialog [role=status]", "The backup is restored");
    assert.equal(server.sql("SELECT group_concat(name) FROM accounts"), "Host");
  });
});
