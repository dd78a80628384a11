// The teacher's own table, with a choice above each column, a tick beside each row, and what will
// become of each. docs/reference/http-api.md describes the preview that it is drawn from.
import { make } from "../js/dom.js";
import { isolate } from "../js/i18n.js";
import { checkbox, select, written } from "./controls.js";
import { say } from "./words.js";

/** @typedef {{kind: string, is_unsure: boolean}} Column */
/** @typedef {{line: number, cells: string[], is_taken: boolean, name: string, remark: string}} Line */
/** @typedef {{id: number, sign_in: string, class?: string}} Account */
/** @typedef {import("./slips.js").Slip & {line: number, fate: string, id?: number, possible: Account[]}} Row */
/** @typedef {{line: number, column?: number, cause: string, text: string}} Fault */
/** @typedef {{table: {columns: Column[], lines: Line[]}, rows: Row[], faults?: Fault[]}} Preview */

/**
 * @typedef {object} Choose
 * @property {(column: number, kind: string) => void} column
 * @property {(line: number, choice: string) => void} row
 */

const KINDS = ["name", "first", "last", "last-first", "id", "email", "login", "canvas-id", "section", "ignore"];
/** Rows with these remarks are left out until the teacher ticks them. */
const DOUBTS = ["odd_name", "other_table", "extra_cells"];
const QUESTIONS = ["same_name", "no_match", "id_taken"];

/** @param {Line} line */
export const isDoubt = ({ remark }) => DOUBTS.includes(remark);

/** @param {Column} column @param {number} index @param {Choose} choose */
function drawHeading({ kind, is_unsure }, index, choose) {
  const choice = select("", KINDS.map((each) => [each, say(`column.${each}`)]), kind);
  choice.setAttribute("aria-label", say("roster.column", { column: index + 1 }));
  choice.addEventListener("change", () => choose.column(index, choice.value));
  return make("th", { scope: "col" }, choice, is_unsure && make("small", { class: "danger" }, say("roster.check")));
}

/** Where a row resembles somebody, the teacher can say whether it is them. @param {Line} line @param {Row} row @param {Choose} choose */
function drawAccount({ line, remark }, { fate, id, possible }, choose) {
  const isOpen = QUESTIONS.includes(remark);
  if (possible.length === 0 || (fate === "known" && possible.length === 1 && !isOpen)) {
    return make("small", {}, say(`roster.${fate}`));
  }
  /** @type {[string, string][]} */
  const choices = possible.map((account) => [
    String(account.id),
    say("roster.same", { name: isolate(account.sign_in), class: isolate(account.class ?? say("roster.no_class")) }),
  ]);
  choices.unshift(["new", say("roster.new")]);
  if (isOpen) {
    choices.unshift(["", say("roster.choose")]);
  }
  const choice = select("", choices, isOpen ? "" : String(id ?? "new"));
  choice.setAttribute("aria-label", say("roster.line", { line, cause: say("roster.fate") }));
  choice.addEventListener("change", () => choose.row(line, choice.value));
  return choice;
}

/** @param {Line} line @param {Row | undefined} row @param {Column[]} columns @param {Choose} choose */
function drawLine(line, row, columns, choose) {
  const tick = checkbox(String(line.line), {
    checked: line.is_taken,
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => choose.row(line.line, target.checked ? "take" : "skip"),
  });
  const needsCare = line.is_taken || isDoubt(line);
  const outcome = [
    line.is_taken && written(row?.name ?? line.name),
    line.remark !== "" && make("small", { class: needsCare && "danger" }, say(`remark.${line.remark}`)),
    row !== undefined && drawAccount(line, row, choose),
  ];
  const cells = columns.map(({ kind }, index) =>
    make("td", { class: kind === "ignore" && "muted" }, written(line.cells[index] ?? "")),
  );
  return make("tr", { class: !line.is_taken && "muted" }, make("th", { scope: "row" }, tick), make("td", { class: "outcome" }, ...outcome), ...cells);
}

/** @param {Preview} preview @param {Choose} choose */
export function drawTable({ table: { columns, lines }, rows }, choose) {
  const planned = new Map(rows.map((row) => [row.line, row]));
  const head = make(
    "tr",
    {},
    ...["roster.take", "roster.fate"].map((key) => make("th", { scope: "col" }, say(key))),
    ...columns.map((column, index) => drawHeading(column, index, choose)),
  );
  const body = lines.map((line) => drawLine(line, planned.get(line.line), columns, choose));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
}
