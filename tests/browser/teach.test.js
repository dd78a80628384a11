// A teacher's first hour in Chromium, with a student beside them, against the real server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { strToU8, zipSync } from "fflate";

import { assertAccessible, pageFor } from "../server/browser.js";
import { fillIn, press, says, signOut } from "../server/course-page.js";
import { addTeacher, attempt } from "../server/school.js";
import { PASSWORD, accepted, serverFor, signedUp, startServer } from "../server/support.js";
import { sees } from "../support/browser/page.js";
import { OURO_FAST, TODAY, freePort, ouro } from "../support/ouro.js";

const PUZZLE = "name: <i>Bend</i>\nkind: puzzle\n>>@.*\n.....\n....*\n.....\n";
const PROFILE = `ouro-save 1\nrun 1 shelf=level-1 1 0 playing none own ${Buffer.from(PUZZLE).toString("base64url")}\nend\n`;
const SOLUTION = ["Right", "Right", "Down", "Down"];
const ROSTER = 'Name,ID,Email\n"<b>Ada</b>",7,ada@school.example\nSam Lee,8,\nSam Lee,9,\n';
const OPTIONS = { serviceWorkers: "block", reducedMotion: "reduce" };

const click = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const follow = (page, name) => page.getByRole("link", { name }).click();
const type = (page, label, text) => page.getByLabel(label, { exact: true }).last().fill(text);
const catchUp = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

async function steer(page, ways) {
  for (const way of ways) {
    await page.keyboard.press(`Arrow${way}`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await page.waitForSelector("body[data-state=over]");
}

test("from the printed link to grades, with a student who plays through an outage", async (t) => {
  const first = await startServer({ port: await freePort(), program: OURO_FAST });
  t.after(() => first.kill()); // or a failure before the outage would leave it running
  const page = await pageFor(t, OPTIONS);
  await page.goto(first.greeting.match(/http\S+#first=\w+/)[0]);
  await type(page, "Name", "Ms Reed");
  await type(page, "Password", PASSWORD);
  await click(page, "Show");
  assert.equal(await page.getAttribute("[name=password]", "type"), "text");
  await click(page, "Create my account");
  await type(page, "Name of a new class", "7B");
  await click(page, "Add class");

  await follow(page, "Add students");
  await click(page, "Import a roster");
  await type(page, "Paste the list", `${ROSTER}Eve,10,nowhere\n`);
  await sees(page, ".preview", "Line 5: this is not an e-mail address");
  await page.setInputFiles("[type=file]", { name: "7b.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${ROSTER}`, "utf16le") });
  await page.locator(".preview").getByText("nowhere").first().waitFor({ state: "detached" });
  await sees(page, ".preview", "To be added: 3.");
  await click(page, "Import");
  await sees(page, ".slips", "Sam Lee 2");
  await page.goBack();
  await follow(page, "Students");
  await click(page, "Show them again");
  await sees(page, ".slips", "Sam Lee 2");
  const [name, password, link] = await page.locator(".slips li").first().locator("dd").allTextContents();
  await click(page, "Done");

  await follow(page, "Assignments");
  await page.evaluate((profile) => localStorage.setItem("ouro.profile", profile), PROFILE);
  await click(page, "New assignment");
  await page.getByLabel("Game").selectOption("own");
  await page.getByLabel("My levels").selectOption({ label: "<i>Bend</i>" });
  await page.waitForFunction(() => document.querySelector("[name=title]").value === "<i>Bend</i>");
  await click(page, "Assign it");
  await page.getByRole("button", { name: "First lesson" }).click();
  await page.waitForFunction(() => document.querySelectorAll("ul.list li").length === 6);
  await follow(page, "Progress");

  const student = await pageFor(t, OPTIONS);
  await student.goto(link);
  await fillIn(student, { name, password });
  await press(student, "<i>Bend</i>");
  await says(student, /Bend.*10 points/);
  await student.getByRole("button", { name: "Hint" }).click();
  await says(student, "a game with help earns no points");
  await steer(student, SOLUTION);
  await student.click("#points-line button");
  await says(student, /Bend.*10 points/);
  await first.kill();
  await steer(student, ["Up"]);
  await student.keyboard.press("z");
  await steer(student, SOLUTION);
  await says(student, "Your game is kept in this browser");
  await catchUp(page);
  await sees(page, "#trouble", "The server cannot be reached.");
  await serverFor(t, { data: first.data, port: first.port, program: OURO_FAST });
  await student.reload();
  await student.waitForSelector("#account-button[data-points='10']");

  await catchUp(page);
  await page.getByRole("button", { name: "✓ 10 done" }).click();
  const attempts = page.getByRole("link", { name: "Watch" });
  await attempts.first().waitFor();
  assert.equal(await attempts.count(), 2);
  await type(page, "Points", "75");
  await click(page, "Save");
  await sees(page, "dialog .alert", "more than the assignment is worth");
  await type(page, "Points", "7.5");
  await type(page, "Note, which the student sees", "<u>Copied</u>");
  await click(page, "Save");
  await sees(page, ".grid", /7\.5set by you/);
  await student.click("#account-button");
  await sees(student, ".task.done", /7\.5 of 10.*<u>Copied<\/u>/);
  await assertAccessible(student, "#account");
  assert.equal(await student.getByRole("button", { name: "Delete my account" }).count(), 0);

  await follow(page, "Grades and settings");
  await page.getByLabel("compare today's medals").click();
  await student.getByText("Today's medals").click();
  await sees(student, ".class-medals", "Nobody has added theirs yet.");
  await student.goto(`${first.url}?lang=en#level=daily`);
  await student.getByText("Daily puzzle").locator("visible=true").first().waitFor();
  const { moves } = JSON.parse(ouro(["level", "solve", `daily-${TODAY}`, "--json"]).stdout);
  await steer(student, [...moves].map((move) => ({ U: "Up", R: "Right", D: "Down", L: "Left" })[move]));
  await student.click("#account-button");
  await student.getByText("Today's medals").click();
  await student.getByRole("button", { name: "Add mine" }).click();
  await sees(student, ".class-medals li", "<b>Ada</b>");
  assert.match(await student.getAttribute(".class-medals li .medals", "aria-label"), /^Daily puzzle Gold/);
  await click(page, "For Moodle");
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, "Download grades")]);
  const [, ...rows] = readFileSync(await file.path(), "utf8").split("\r\n");
  assert.deepEqual(rows, [`"'<b>Ada</b>","7","ada@school.example",-,75`, ""]);
  await page.waitForSelector("dialog", { state: "detached" });
  await click(page, "Remove the class");
  await page.keyboard.press("Enter");
  await page.waitForSelector("dialog", { state: "detached" });
  assert.equal(first.sql("SELECT count(*) FROM removals"), "0");

  await click(page, "Remove the class");
  await page.locator("dialog").getByRole("button", { name: "Remove the class" }).click();
  await sees(page, "main", /Recently removed.*7B/);
  await catchUp(student);
  await says(student, "You have been signed out.");
  await click(page, "Bring back");
  await follow(page, "7B");
  await sees(page, ".grid", /7\.5set by you/);
});

test("a class's link signs up a guest, asks whoever is signed in, gives way to a slip's, and leaves nothing behind", async (t) => {
  const server = await serverFor(t);
  const teacher = await addTeacher(server, "Ms Reed");
  const [seventh, club] = [await teacher.addClass("7B"), await teacher.addClass("Club")];
  await club.assign({ title: "For the club" });
  const linkOf = async (group) => `${server.url}#join=${(await group.do("class")).class.code}`;
  const page = await pageFor(t, OPTIONS);
  await page.goto(await linkOf(seventh));
  await fillIn(page, { name: "Ada", password: PASSWORD });
  await sees(page, "#account .work", "Nothing has been set yet.");
  await page.goto(await linkOf(club));
  await sees(page, "#account", /You are signed in as .Ada/);
  await press(page, "Join a class");
  await sees(page, "#account .work", "For the club");
  await page.keyboard.press("Escape");
  await says(page, "Assignments to do: 1");
  assert.deepEqual([page.url(), await page.textContent("#warnings")], [server.url, ""]);
  await club.do("room");
  await page.click("#account-button");
  await press(page, "Join the class’s room");
  await page.waitForFunction(() => document.querySelector("#room-name")?.value === "Ada");
  const [slip] = (await seventh.do("import", { roster: "Bo" })).rows;
  await page.goto(server.url);
  await page.goto(`${server.url}#join`);
  await sees(page, "#account", /Ada. is signed in here/);
  await fillIn(page, { name: slip.sign_in, password: slip.password });
  await sees(page, "#account-title", "Bo");
  await press(page, "Sign out");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /For the club/);
});

test("on a small phone in Arabic: a bot's source is text, and signing out in another tab empties the page", async (t) => {
  const server = await serverFor(t);
  const teacher = await addTeacher(server, "Ms Reed");
  const group = await teacher.addClass("7B");
  const [ada] = await group.enrol("Ada");
  const { id, link } = await group.assign({ bot_games: 1 });
  const source = "#include <img src=x>\n\tint x;";
  const [{ replay }] = attempt([{ link, seed: 1 }]);
  accepted(await ada.post("bot-attempts", { assignment: String(id), source, replays: replay }));

  const page = await pageFor(t, { ...OPTIONS, locale: "ar", viewport: { width: 320, height: 568 } });
  const [name, value] = teacher.cookie.split("=");
  await page.context().addCookies([{ name, value, url: `${server.url}api/` }]);
  await page.goto(`${server.url}teach/#class=${group.id}`);
  await page.waitForSelector(".grid .done");
  await assertAccessible(page, "main");
  await page.click(".grid .done");
  assert.equal(await page.textContent("pre"), source);
  await assertAccessible(page, "dialog");

  const other = await page.context().newPage();
  await other.goto(`${server.url}?lang=en`);
  await signOut(other);
  await page.waitForSelector("[name=password]");
  assert.doesNotMatch(await page.textContent("body"), /Ada|7B/);
});

/** The least that makes an .xlsx file. Its first sheet is a note, and the second is large. */
function workbookOf(rows) {
  const cell = (value, place) =>
    typeof value === "number" ? `<c r="${place}"><v>${value}</v></c>` : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = (lines) => {
    const xml = lines.map((cells, y) => `<row r="${y + 1}">${cells.map((value, x) => cell(value, `${"ABC"[x]}${y + 1}`)).join("")}</row>`);
    return `<worksheet><sheetData>${xml.join("")}</sheetData>${" ".repeat(600_000)}</worksheet>`;
  };
  const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${kind}"><sheets><sheet name="Notes" r:id="s1"/><sheet name="7B" r:id="s2"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${[1, 2].map((n) => `<Relationship Id="s${n}" Type="${kind}/worksheet" Target="worksheets/s${n}.xml"/>`).join("")}</Relationships>`,
    "xl/worksheets/s1.xml": sheet([["Bring pencils"]]),
    "xl/worksheets/s2.xml": sheet(rows),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}

test("a workbook is shown as its table, where the teacher corrects a column, a row and a namesake", async (t) => {
  const server = await serverFor(t);
  const teacher = await addTeacher(server, "Ms Reed");
  const group = await teacher.addClass("7B");
  accepted(await (await signedUp(server, "Bo Ng")).post("join", { code: (await group.do("class")).class.code }));
  const page = await pageFor(t, OPTIONS);
  const [name, value] = teacher.cookie.split("=");
  await page.context().addCookies([{ name, value, url: `${server.url}api/` }]);
  await page.goto(`${server.url}teach/#class=${group.id}`);
  await follow(page, "Students");
  await click(page, "Import a roster");
  const rows = [["Name", "Cognom", "ID"], ["Ada", "King", 20270000000001], ["Bo", "Ng", 8], ["Cy", "Wu", 9], ["Room: 4"]];
  await page.setInputFiles("[type=file]", { name: "7b.xlsx", mimeType: "application/zip", buffer: workbookOf(rows) });
  await page.getByLabel("Sheet").selectOption({ label: "7B" });
  await sees(page, ".preview", /Column 2: check what it holds.*Line 5: this may not be a student/s);
  await page.getByLabel("Column 2").selectOption("last");
  await sees(page, ".preview", "Line 3: somebody of this name has an account");
  await page.setViewportSize({ width: 320, height: 640 });
  await assertAccessible(page, "dialog");
  await page.getByLabel("Line 3: Student").selectOption({ index: 2 });
  await sees(page, ".preview", "To be added: 2. In the class already: 1."); // that answer replaces the table
  await page.getByLabel("4", { exact: true }).uncheck();
  await sees(page, ".preview", "To be added: 1. In the class already: 1. Left out: 2.");
  await click(page, "Import");
  await sees(page, ".slips", "Ada King");
  const { students } = await group.do("class");
  assert.deepEqual(students.map(({ name, student_id }) => `${name} ${student_id}`).sort(), ["Ada King 20270000000001", "Bo Ng 8"]);
});
