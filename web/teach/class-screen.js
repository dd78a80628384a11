// A class's screen: its name, its code and room, and four tabs.
import { fill, make } from "../js/dom.js";
import { assignmentsTab } from "./assignments.js";
import { Classroom } from "./classroom.js";
import { button, redraw, row, written } from "./controls.js";
import { progressTab } from "./grid.js";
import { openRoom, projectInvitation } from "./projector.js";
import { removedCard } from "./removed.js";
import { settingsTab } from "./settings.js";
import { studentsTab } from "./students.js";
import { say } from "./words.js";

/** @type {Record<string, (classroom: Classroom) => import("./classroom.js").Tab>} */
const TABS = { progress: progressTab, assignments: assignmentsTab, students: studentsTab, settings: settingsTab };

/** @param {number} id @param {string | null} wanted A tab's name. @returns {import("./controls.js").Screen} */
export function classScreen(id, wanted) {
  const name = wanted && Object.hasOwn(TABS, wanted) ? wanted : "progress";
  const classroom = new Classroom(id, draw);
  const tab = TABS[name](classroom);
  const heading = make("div", { class: "heading" });
  const links = Object.keys(TABS).map((each) =>
    make("a", { href: `#class=${id}&tab=${each}`, "aria-current": each === name && "page" }, say(`tab.${each}`)),
  );
  const removed = make("div", { class: "rows" });
  const element = make("div", { class: "rows" });

  function draw() {
    const { settings } = classroom;
    const invite = button("invite.open", () => projectInvitation(classroom));
    const room = button(settings.room ? "room.show" : "room.open", () => openRoom(classroom));
    redraw(heading, make("h1", {}, written(settings.name)), row(invite, room));
    tab.draw();
    redraw(removed, name !== "progress" && removedCard(classroom.removals, refresh));
    if (!element.firstChild) {
      fill(element, heading, make("nav", { class: "tabs" }, ...links), tab.element, removed);
    }
  }

  async function refresh() {
    await Promise.all([classroom.refresh(), tab.follow?.()]);
  }
  return { element, refresh };
}
