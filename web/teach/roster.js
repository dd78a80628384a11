// Importing a roster: paste it or open it, see and correct how it is read, then import it.
import { asRefusal } from "../course/api.js";
import { fill, make } from "../js/dom.js";
import { isolate } from "../js/i18n.js";
import { button, hint, makeForm, openDialog, redraw } from "./controls.js";
import { textOrFile } from "./files.js";
import { drawTable, isDoubt } from "./roster-table.js";
import { showSlips } from "./slips.js";
import { explainRefusal, say } from "./words.js";

/** @typedef {import("./roster-table.js").Preview} Preview */

const TYPING_MS = 300;

/** @param {import("./roster-table.js").Fault} fault */
function drawFault({ line, column, cause, text }) {
  const why = say(`remark.${cause}`) + (text && ` (${isolate(text)})`);
  if (column) {
    return make("li", {}, say("roster.at_column", { column, cause: why }));
  }
  return make("li", {}, line ? say("roster.line", { line, cause: why }) : why);
}

/** @param {Preview} preview */
function drawSummary({ table, rows, faults = [] }) {
  const count = (/** @type {string} */ fate) => rows.filter((each) => each.fate === fate).length;
  const left = table.lines.filter(({ is_taken, remark }) => !is_taken && remark !== "headings").length;
  const counts = { added: rows.length - count("known"), known: count("known"), left };
  return [
    rows.length > 0 && make("p", { class: "news", role: "status" }, say("roster.summary", counts)),
    faults.length > 0 && make("div", { class: "alert", role: "alert" }, make("ul", {}, ...faults.map(drawFault))),
    count("linked") > 0 && hint("roster.linked_about"),
  ];
}

/** Two texts with this in common have the same columns and lines. @param {string} text */
const shapeOf = (text) => `${text.split("\n").length} ${text.split("\n", 1)}`;

/** @param {import("./classroom.js").Classroom} classroom */
export function importRoster(classroom) {
  const { area, parts } = textOrFile("roster");
  const summary = make("div", { class: "rows" });
  const scroller = make("div", { class: "scroller", tabindex: "0", hidden: "" });
  /** The teacher's choices, which outlast the mending of a cell. @type {string[]} */
  let kinds = [];
  /** @type {Map<number, string>} */
  const choices = new Map();
  let shape = "";
  /** What the teacher has seen. @type {{fields: string, preview: Preview} | undefined} */
  let shown;
  let timer = 0;

  const fields = () => ({
    roster: area.value,
    columns: kinds.join(),
    rows: [...choices].map(([line, choice]) => `${line}=${choice}`).join(),
  });
  const shownKinds = () => shown?.preview.table.columns.map(({ kind }) => kind) ?? [];

  /** @type {import("./roster-table.js").Choose} */
  const choose = {
    column(column, kind) {
      // Only the parts of a name can be in several columns.
      const isSingle = kind !== "first" && kind !== "last";
      kinds = shownKinds().map((each) => (isSingle && each === kind ? "ignore" : each));
      kinds[column] = kind;
      look();
    },
    row(line, choice) {
      choices.set(line, choice || "take");
      look();
    },
  };

  /** @param {Preview} preview */
  function draw(preview) {
    const namesakes = preview.table.lines.filter(({ remark }) => remark === "same_name");
    const agree = () => {
      namesakes.forEach(({ line }) => choices.set(line, "same"));
      return look();
    };
    fill(summary, ...drawSummary(preview), namesakes.length > 1 && button("roster.all_same", agree));
    scroller.hidden = preview.table.lines.length === 0;
    redraw(scroller, drawTable(preview, choose));
  }

  async function look() {
    const asked = fields();
    const answer = asked.roster.trim() ? await classroom.ask("import", { ...asked, preview: "yes" }).catch(asRefusal) : undefined;
    if (JSON.stringify(asked) !== JSON.stringify(fields())) {
      return; // a later preview is on its way
    }
    const refusal = answer instanceof Error ? answer : undefined;
    const preview = /** @type {Preview | undefined} */ (refusal ? refusal.details : answer);
    shown = preview?.table && { fields: JSON.stringify(asked), preview };
    draw(shown?.preview ?? { table: { columns: [], lines: [] }, rows: [] });
    if (refusal && refusal.code !== "bad_roster") {
      summary.append(make("p", { class: "alert", role: "alert" }, explainRefusal(refusal)));
    }
  }

  /** Nothing is imported unseen: a press that beats the preview only brings it up. */
  async function send() {
    if (shown?.fields !== JSON.stringify(fields())) {
      return look();
    }
    // To press Import is to agree with the table as it stands, guesses and all.
    kinds = shownKinds();
    shown.preview.table.lines.filter(isDoubt).forEach(({ line }) => choices.set(line, "skip"));
    shown.fields = JSON.stringify(fields());
    /** @type {import("./roster-table.js").Row[]} */
    const rows = (await classroom.change("import", fields())).rows;
    const slips = rows.filter(({ password }) => password);
    dialog.close();
    return slips.length > 0 ? showSlips(slips, classroom.settings.name) : undefined;
  }

  area.addEventListener("input", (event) => {
    // A file that was opened is another list, even if it has the same shape.
    if (shape !== shapeOf(area.value) || !event.isTrusted) {
      shape = shapeOf(area.value);
      kinds = [];
      choices.clear();
    }
    clearTimeout(timer);
    timer = setTimeout(look, TYPING_MS);
  });
  const preview = make("div", { class: "rows preview" }, summary, scroller);
  const dialog = openDialog(say("roster.title"), makeForm({ content: [hint("roster.about"), ...parts, preview], submit: "roster.submit", send }));
  dialog.element.classList.add("wide", "roster");
}
