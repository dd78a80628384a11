// The lab in Chromium: from pressing Run to the first picture of the game, and confirming a class.
import { goTo, openLab, press, sourceOf, write } from "../tests/lab/page.js";
import { addTeacher } from "../tests/server/school.js";
import { accepted, startServer } from "../tests/server/support.js";
import { launchChromium } from "../tests/support/chromium.js";
import { OURO_FAST } from "../tests/support/ouro.js";

const WARM_UPS = 2;
const RUNS = 5;
const CLASS_SIZE = 30;
const SNAKE = { hash: "#exercise=speed", title: "Faster", path: "teaching/answers/speed.c", aim: 1.5 };
const SUBJECTS = [
  { label: "a whole Snake", ...SNAKE },
  { label: "checking that Snake", ...SNAKE, button: "check" },
  { label: "a bot", hash: "#exercise=flood", title: "flood", path: "examples/lab/flood.c", aim: 1.5 },
  { label: "classic.c", hash: "#exercise=pace", title: "pace", path: "src/engine/modes/classic.c", aim: 4 },
];

const server = await startServer({ program: OURO_FAST });
const browser = await launchChromium({ args: ["--disable-gpu"] });
const report = (label, seconds, note = "") =>
  console.log(`  ${label.padEnd(44)}${seconds.toFixed(2)} s${note}`);
let runs = 0;

/** Each text is new, so that no earlier build is used again. A run ends once its game is drawn. */
async function timeRun(page, path, button = "run") {
  await write(page, `${sourceOf(path)}// run ${++runs}\n`);
  const start = performance.now();
  const status = await press(page, button);
  if (!/running|playing|right/.test(status)) {
    throw new Error(status);
  }
  return (performance.now() - start) / 1000;
}

/** Each student has handed in a whole Snake of their own. The page starts with no compiler loaded. */
async function timeConfirming(page) {
  const teacher = await addTeacher(server, "Ms Reed");
  const group = await teacher.addClass("7B");
  const { id } = await group.do("add-assignment", { title: "Speed", points: 10, exercise: "speed" });
  const roster = Array.from({ length: CLASS_SIZE }, (_, index) => `Student ${"ABCDEF"[index % 6]}${"aeiou"[index % 5]},${index + 1}`);
  for (const student of await group.enrol(`name,id\n${roster.join("\n")}`)) {
    const source = `${sourceOf(SNAKE.path)}// by ${student.name}\n`;
    accepted(await student.post("exercise-attempts", { assignment: `${id}`, source, score: "100" }));
  }
  const [name, value] = teacher.cookie.split("=");
  await page.context().addCookies([{ name, value, url: `${server.url}api/` }]);
  await page.goto(`${server.url}teach/#class=${group.id}`);
  await page.getByRole("button", { name: "Confirm the hand-ins" }).click();
  const start = performance.now();
  await page.locator("[data-verdict=confirmed]").nth(CLASS_SIZE - 1).waitFor({ timeout: 300_000 });
  return (performance.now() - start) / 1000;
}

try {
  console.log("The lab, from Run to playing");
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    locale: "en",
    serviceWorkers: "block",
  });
  await openLab(page, server.url, "#bot");
  report("a first bot, loading the compiler too", await timeRun(page, "examples/lab/bot.c"));
  for (const { label, hash, title, path, aim, button } of SUBJECTS) {
    await goTo(page, hash, title);
    const times = [];
    while (times.length < WARM_UPS + RUNS) {
      times.push(await timeRun(page, path, button));
    }
    const median = times.slice(WARM_UPS).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
    report(`${label}, warm, the median of ${RUNS}`, median, `   (aim: under ${aim} s)`);
  }
  report(`confirming ${CLASS_SIZE} hand-ins`, await timeConfirming(page), "   (aim: under 60 s)");
} finally {
  await browser.close();
  await server.stop();
}
