// Importing a roster: paste it or open it, see what will happen, then do it.
import { asRefusal } from "../course/api.js";
import { isolate } from "../course/words.js";
import { fill, make } from "../js/dom.js";
import { hint, makeForm, openDialog, table, written } from "./controls.js";
import { textOrFile } from "./files.js";
import { showSlips } from "./slips.js";
import { explainRefusal, say } from "./words.js";

/** @typedef {import("./slips.js").Slip & {fate: string, student_id: string, email: string}} Row */

const TYPING_MS = 300;

/** @param {Row[]} rows */
function drawRows(rows) {
  const count = (/** @type {string} */ fate) => rows.filter((each) => each.fate === fate).length;
  const cells = rows.map(({ name, student_id, email, fate }) => [written(name), say(`roster.${fate}`), written(student_id), written(email)]);
  return [
    make("p", { class: "news", role: "status" }, say("roster.summary", { added: rows.length - count("known"), known: count("known") })),
    count("linked") > 0 && hint("roster.linked_about"),
    table(["field.name", "roster.fate", "field.student_id", "field.email"], cells),
  ];
}

/** @param {import("../course/api.js").Refusal} refusal */
function drawFaults(refusal) {
  /** @type {{line: number, cause: string, text: string}[]} */
  const faults = refusal.details.faults ?? [];
  const lines = faults.map(({ line, cause, text }) => {
    const why = say(`fault.${cause}`) + (text && ` (${isolate(text)})`);
    return make("li", {}, line ? say("roster.line", { line, cause: why }) : why);
  });
  return [make("div", { class: "alert", role: "alert" }, explainRefusal(refusal), make("ul", {}, ...lines))];
}

/** @param {import("./classroom.js").Classroom} classroom */
export function importRoster(classroom) {
  const { area, parts } = textOrFile("roster");
  const preview = make("div", { class: "rows preview" });
  let previewed = "";
  let timer = 0;

  async function look() {
    const roster = area.value;
    const drawn = roster.trim()
      ? await classroom.ask("import", { roster, preview: "yes" }).then(({ rows }) => drawRows(rows), (error) => drawFaults(asRefusal(error)))
      : [];
    if (roster === area.value) {
      previewed = roster;
      fill(preview, ...drawn);
    }
  }

  /** Nothing is imported unseen: a press that beats the preview only brings it up. */
  async function send() {
    if (previewed !== area.value) {
      return look();
    }
    /** @type {Row[]} */
    const rows = (await classroom.change("import", { roster: area.value })).rows;
    const slips = rows.filter(({ password }) => password);
    dialog.close();
    return slips.length > 0 ? showSlips(slips, classroom.settings.name) : undefined;
  }

  area.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(look, TYPING_MS);
  });
  const dialog = openDialog(say("roster.title"), makeForm({ content: [hint("roster.about"), ...parts, preview], submit: "roster.submit", send }));
  dialog.element.classList.add("wide");
}
