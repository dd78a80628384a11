// Adds accounts and points to the game page. Loaded only where the course server serves the page.
import { loadStyle } from "../js/assets.js";
import { fill, icon, make } from "../js/dom.js";
import { AccountDialog } from "./dialog.js";
import { onOtherTab } from "./kept.js";
import { chooseStatus } from "./status.js";
import { Student } from "./student.js";
import { explainCode, isolate } from "./words.js";

const PERSON = "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20c1-6 13-6 14 0";

/** @param {import("./host.js").CourseHost} host */
export async function mountCourse(host) {
  await Promise.all([host.loadCatalogue("course"), loadStyle("course/course.css")]);
  const { translate } = host;
  const student = new Student(host, show);
  const dialog = new AccountDialog(host, student);
  const opens = { onclick: () => dialog.open(), "aria-haspopup": "dialog" };
  // The icon is never drawn again: a click is lost if what was pressed is replaced before the release.
  const button = make("button", { id: "account-button", class: "round", ...opens }, icon(PERSON));
  const line = make("div", { id: "points-line", role: "status" });

  function showButton() {
    const { account } = student;
    const points = account && translate("course.points", { count: account.points });
    const label = account
      ? translate("course.account_of", { name: isolate(account.name), points: `${points}` })
      : translate("course.sign_in");
    button.title = label;
    button.setAttribute("aria-label", label);
    button.dataset.points = account ? translate("course.number", { count: account.points }) : "";
  }

  function showStatus() {
    const status = chooseStatus(student, host.game());
    const text = !status ? "" : translate(`course.status.${status.key}`, {
      name: isolate(status.name ?? ""),
      cause: explainCode(host, status.cause ?? ""),
      balance: translate("course.points", { count: student.account?.points ?? 0 }),
      reward: translate("course.points", { count: student.reward }),
    });
    // Writing the same words again would make a screen reader repeat them.
    const tone = status?.tone ?? "";
    if (text !== line.textContent || tone !== line.className) {
      const acts = tone === "sign-in" ? opens : tone === "new-game" && { onclick: host.newGame };
      line.className = tone;
      fill(line, acts ? make("button", acts, text) : text);
    }
  }

  function show() {
    showButton();
    showStatus();
    dialog.follow();
  }

  host.buttonSlot.append(button);
  host.statusSlot.append(line);
  host.onLanguage(show);
  host.onGame(() => student.followGame());
  onOtherTab(() => student.refresh());
  addEventListener("online", () => student.sync());
  document.addEventListener("visibilitychange", () => document.hidden || student.sync());
  student.refresh();
  student.followGame();
  await student.sync();
}
