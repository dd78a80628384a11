// The course in a class: a lesson is assigned, worked at on two computers, handed in and confirmed.
import assert from "node:assert/strict";
import { test } from "node:test";

import { codeOf, goTo, openLab, press, sees, sourceOf, write } from "../lab/page.js";
import { assertAccessible, pageFor } from "../server/browser.js";
import { addTeacher } from "../server/school.js";
import { accepted, serverFor } from "../server/support.js";

const HELLO = sourceOf("teaching/answers/hello.c");
const LOOP = sourceOf("teaching/answers/loop.c");

/** As the game's page leaves the browser once they have signed in. */
async function signIn(page, user) {
  const [name, value] = user.cookie.split("=");
  await page.context().addCookies([{ name, value, url: `${user.url}api/` }]);
  await page.goto(`${user.url}healthz`);
  await keep(page, "account", { ...(await user.account()), id: await user.id() });
  return page;
}

const keep = (page, name, value) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [`ouro.course.v1:/:${name}`, JSON.stringify(value)]);

const computerOf = async (t, user) =>
  signIn(await pageFor(t, { viewport: { width: 1280, height: 720 }, serviceWorkers: "block" }), user);

async function classFor(t) {
  const server = await serverFor(t);
  const teacher = await addTeacher(server, "Ms Reed");
  const group = await teacher.addClass("7B");
  const [ada, bo] = await group.enrol("Ada\nBo");
  return { server, teacher, group, ada, bo };
}

test("a lesson is assigned, handed in, confirmed or corrected, and sent back", async (t) => {
  const { server, teacher, group, ada, bo } = await classFor(t);
  const desk = await computerOf(t, teacher);
  desk.setDefaultTimeout(100_000);
  await desk.goto(`${server.url}teach/#class=${group.id}&tab=assignments`);
  await desk.getByRole("button", { name: "The plan" }).first().click();
  await sees(desk, "dialog pre", "Snake!");
  await assertAccessible(desk, "dialog");
  await desk.keyboard.press("Escape");
  await desk.getByRole("button", { name: "Assign it" }).first().click();
  await sees(desk, "ul.list b", "Exercise 3: Make it move");
  const [hello, draw] = (await group.do("class")).assignments;
  await group.do("change-assignment", { assignment: draw.id, title: draw.title, points: 10, instructions: "Work <i>alone</i>", starter: "// Ms Reed's" });

  const page = await openLab(await computerOf(t, ada), server.url, "#exercise=hello");
  await page.waitForSelector("#assignment");
  await write(page, HELLO.replace("\\n", ""));
  assert.match(await press(page, "check"), /^Not yet: 1 of 2.* It is handed in/);
  await sees(page, "#assignment", "5 of 10");
  await goTo(page, `#assignment=${draw.id}`, "Draw");
  await sees(page, "#assignment", "Work <i>alone</i>");
  assert.equal(await codeOf(page), "// Ms Reed's");
  accepted(await bo.post("exercise-attempts", { assignment: `${hello.id}`, source: "not C", score: "100" }));

  await desk.getByRole("link", { name: "Progress" }).click();
  await desk.getByRole("button", { name: "Confirm the hand-ins" }).click();
  await sees(desk, "#confirming", "This time: 2");
  await sees(desk, "[data-verdict=corrected] b", /^0$/);
  await sees(desk, "[data-verdict=confirmed] b", /^5$/);
  await desk.click("[data-verdict=confirmed]");
  await sees(desk, "dialog pre", 'printf("Snake!")');
  await desk.fill("[name=note]", "End the line");
  await desk.check("[name=send_back]");
  await desk.getByRole("button", { name: "Save" }).click();
  await desk.waitForSelector(".grid .sent_back");

  await goTo(page, "#exercise=hello", "hello");
  await sees(page, "#assignment", /Sent back.*End the line/);
  await write(page, HELLO);
  assert.match(await press(page, "check"), /^That is right/);
  await desk.waitForSelector(".grid .done[data-verdict=unconfirmed]");

  // The next step goes on from the draft that the teacher's starter began.
  await goTo(page, "#exercise=draw", "Draw");
  await write(page, "// Ms Reed's, changed");
  await goTo(page, "#exercise=variables", "move");
  assert.equal(await codeOf(page), "// Ms Reed's, changed");

  // A step is set while it is open, and with a starter, which must not hide what was written.
  await goTo(page, "#exercise=loop", "moving");
  await write(page, LOOP);
  const loop = await group.do("add-assignment", { title: "Loop", exercise: "loop", points: 10, starter: "// Begin" });
  await page.route("**/api/exercise-attempts", (route) => route.abort());
  assert.match(await press(page, "check"), /^That is right.* The server does not have this try yet/);
  await goTo(page, `#assignment=${loop.id}`, "moving");
  await sees(page, ".cm-content", "// Begin");
  await page.click("#earlier");
  assert.equal(await codeOf(page), LOOP);

  // The hand-in that did not arrive outlasts a worse one and the page.
  await write(page, "not C");
  await press(page, "check");
  await sees(page, "#assignment", "does not have this try");
  await page.unroute("**/api/exercise-attempts");
  await page.reload();
  await sees(page, "#assignment", /10 of 10$/);
});

test("code follows its student, and no one else, through an outage and a conflict", async (t) => {
  const { server, ada, bo } = await classFor(t);
  const [school, home] = [await computerOf(t, ada), await computerOf(t, ada)];
  const isSaved = (page) => sees(page, "#saved", "Saved in the account");
  const id = await ada.id();
  await keep(school, `lab:${id}:bot`, "// from release 0.2");
  await keep(school, `lab:${id}:passed:exercise=pace`, true);
  await keep(school, "lab:guest:exercise=hello", "// a guest's");
  await isSaved(await openLab(school, server.url, "#bot"));
  await openLab(home, server.url, "#bot");
  await sees(home, ".cm-content", "// from release 0.2");
  await sees(home, "#picker option", /pace ✓/);

  await school.context().setOffline(true);
  await write(school, "// offline at school");
  await sees(school, "#saved", "only in this browser");
  await write(home, "// at home");
  await isSaved(home);
  await school.context().setOffline(false);
  await school.click("#swap");
  assert.equal(await codeOf(school), "// at home");
  await isSaved(school); // which draws the buttons anew
  await school.click("#swap");
  await isSaved(school);
  await school.click("#drop");
  await school.waitForSelector("#swap", { state: "detached" });
  await home.reload();
  await sees(home, ".cm-content", "// offline at school");

  // Ada's last words are still unsent when Bo takes her seat.
  await school.route("**/api/save-draft", (route) => route.abort());
  await write(school, "// Ada's last");
  await signIn(school, bo);
  await school.unroute("**/api/save-draft");
  await isSaved(await openLab(school, server.url, "#bot"));
  assert.equal(await codeOf(school), sourceOf("examples/lab/bot.c"));
  assert.deepEqual(accepted(await bo.post("drafts")).drafts, []);
  await isSaved(await openLab(await signIn(school, ada), server.url, "#bot"));
  const texts = accepted(await ada.post("drafts")).drafts.map(({ text }) => text);
  assert.deepEqual(texts.filter(Boolean).sort(), ["// Ada's last", "true"]);
});
