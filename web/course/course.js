// Adds accounts, points and assignments to the game page. Started only where the course server serves the page.
import { loadStyle } from "../js/assets.js";
import { byId, fill, icon, make } from "../js/dom.js";
import { on } from "../js/game.js";
import { isolate, loadCatalogue, onLanguage, translate } from "../js/i18n.js";
import { startCarrying } from "./carry.js";
import { AccountDialog } from "./dialog.js";
import { currentGame, newGame, onGame, openLink } from "./game.js";
import { onOtherTab } from "./kept.js";
import { isKeeping } from "./records.js";
import { chooseStatus } from "./status.js";
import { Student } from "./student.js";
import { exactly, explainCode, formatPoints } from "./words.js";

const FOLLOW_MS = 20_000; // how soon a student learns of a new assignment, a room or another device's records
const PERSON = "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20c1-6 13-6 14 0";

export const loadCourse = () => Promise.all([loadCatalogue("course"), loadStyle("course/course.css")]);

export async function mountCourse() {
  const student = new Student(show);
  const dialog = new AccountDialog(student);
  const opens = { onclick: () => dialog.open(), "aria-haspopup": "dialog" };
  // The icon is never drawn again: a click is lost if what was pressed is replaced before the release.
  const button = make("button", { id: "account-button", class: "round", ...opens }, icon(PERSON));
  const line = make("div", { id: "points-line", role: "status" });

  function showButton() {
    const { account } = student;
    const points = account && translate("course.points", { count: exactly(student.balance) });
    const label = account
      ? translate("course.account_of", { name: isolate(account.name), points: `${points}` })
      : translate("course.sign_in");
    button.title = label;
    button.setAttribute("aria-label", label);
    button.dataset.points = account ? formatPoints(student.balance) : "";
  }

  /** The page's own new game would leave an assignment behind. */
  function startForPoints() {
    const assignment = student.work.assignments.find(({ id }) => id === currentGame().assignment);
    return assignment ? openLink(assignment.link) : newGame();
  }

  function showStatus() {
    const status = chooseStatus(student, currentGame());
    const text = !status ? "" : translate(`course.status.${status.key}`, {
      name: isolate(status.name ?? ""),
      cause: explainCode(status.cause ?? ""),
      balance: translate("course.points", { count: exactly(student.balance) }),
      reward: translate("course.points", { count: status.assignment?.points ?? student.reward }),
      mark: translate("course.points", { count: exactly(status.assignment?.mark ?? 0) }),
      title: isolate(status.assignment?.title ?? ""),
      count: status.count ?? 0,
    });
    // Writing the same words again would make a screen reader repeat them.
    const tone = status?.tone ?? "";
    if (text !== line.textContent || tone !== line.className) {
      const acts = ["sign-in", "work"].includes(tone) ? opens : tone === "new-game" && { onclick: startForPoints };
      line.className = tone;
      fill(line, acts ? make("button", acts, text) : text);
    }
  }

  function show() {
    showButton();
    showStatus();
    dialog.follow();
    // A friend who opens a shared link must not meet the certificate's warning.
    document.documentElement.dataset.guestAddress = student.guestAddress ?? "";
  }

  /** A class's link is #join=CODE, and a sign-in slip's is #join. */
  function followLink() {
    const link = location.hash.match(/^#join(?:=([\w-]*)|$)/);
    if (link) {
      history.replaceState(null, "", location.pathname + location.search);
      dialog.open(link[1], link[1] === undefined);
    }
  }

  function followClass() {
    if ((student.account?.is_in_class || isKeeping(student.account)) && !document.hidden && currentGame().state !== "playing") {
      student.sync();
    }
  }

  byId("course-button").append(button);
  byId("course-status").append(line);
  onLanguage(show);
  onGame(() => student.followGame());
  on("over", () => isKeeping(student.account) && student.sync());
  onOtherTab(() => student.refresh());
  addEventListener("online", () => student.sync());
  document.addEventListener("visibilitychange", () => (!document.hidden || isKeeping(student.account)) && student.sync());
  student.refresh();
  student.followGame();
  addEventListener("hashchange", followLink);
  setInterval(followClass, FOLLOW_MS);
  followLink();
  await student.sync();
  startCarrying(student);
}
