// Gives a source its mark. Nothing here is left to chance or to a clock, so the same code always
// gets the same mark. An exercise is a number of checks, and those that its starting code already
// passes (the catalogue's `from`) earn nothing.
import { faultOf } from "../common/remote.js";
import { averageOf, firstFault } from "../runner/runner.js";
import { STEPS } from "../common/catalogue.js";

/** @typedef {import("../common/catalogue.js").Subject} Subject */

/**
 * What went wrong first. It is a mistake that stopped the code, or else the catalogue's "lab.failure.<key>".
 * @typedef {object} Reason
 * @property {import("../common/remote.js").Fault} [fault]
 * @property {string} [key]
 * @property {Record<string, string | number>} [values]
 * @property {number} [step] Of a game of the student's own Snake,
 * @property {string} [arrow] with the key that was pressed just before it,
 * @property {import("../runner/program/program.js").Cell} [cell] the cell that is wrong,
 * @property {import("../runner/program/program.js").Script} [script] and what plays it again.
 */

/** @typedef {{passed: number, total: number, reason: Reason | null}} Verdict */

/**
 * @typedef {object} Tools
 * @property {(text: string) => Promise<import("../compiler/toolchain.js").Build>} build
 * @property {import("../runner/runner.js").Runner["call"]} call A runner's.
 * @property {(bot: WebAssembly.Module) => Promise<import("../runner/runner.js").Result[]>} playBot Alone, on the usual seeds.
 */

/** @param {Subject} subject */
const checksIn = ({ goal, checks, prints, games = [], calls = {} }) =>
  goal ?? checks ?? (prints ? 2 : games.length + Object.keys(calls).length);

/** C that follows the student's, to call their functions even if those are static. @param {Subject} subject */
function callerOf({ calls = {}, picture }) {
  const tiles = picture?.map((row) => `{${[...row].map((tile) => (tile === "#" ? "WALL" : "EMPTY"))}}`);
  const board = picture && `.width = ${picture[0].length}, .height = ${picture.length}, .tiles = {${tiles}}`;
  return `

#line 1 "check.c"
__attribute__((export_name("lab_call"))) int lab_call(int lab_number) {
    ${board ? `const Position *position = &(Position){${board}};` : ""}
    ${Object.keys(calls).map((call, number) => `if (lab_number == ${number}) return ${call};`).join("\n")}
    return 0;
}
`;
}

/** @param {Subject} subject @param {WebAssembly.Module} module @param {Tools} tools @returns {Promise<[number, Reason | null]>} */
async function runChecks(subject, module, { call, playBot }) {
  const { kind, goal, exercise = "" } = subject;
  if (goal) {
    const results = await playBot(module);
    const [average, fault] = [averageOf(results), firstFault(results)];
    const values = { found: (Math.floor(average * 100) / 100).toFixed(2), wanted: goal };
    const reason = fault ? { fault } : average < goal ? { key: "average", values } : null;
    return [Math.min(Math.floor(average), reason ? goal - 1 : goal), reason];
  }
  if (kind === "game") {
    const finding = await call("checkGame", module, exercise);
    return finding ? [finding.passed, { key: finding.failure, values: finding }] : [checksIn(subject), null];
  }
  const ideas = STEPS.slice(0, STEPS.findIndex((step) => step.exercise === exercise) + 1).map((step) => `${step.exercise}`);
  const reasons = await call("checkCode", module, subject, ideas);
  return [reasons.filter((reason) => !reason).length, reasons.find(Boolean) ?? null];
}

/** Throws a Stopped if the tools fail, but not if the code does. @param {Subject} subject @param {string} source @param {Tools} tools @returns {Promise<Verdict>} */
export async function judge(subject, source, tools) {
  const { from = 0, calls, needs = "" } = subject;
  const total = checksIn(subject) - from;
  const built = await tools.build(calls ? source + callerOf(subject) : source);
  if (!built.module) {
    const { fault } = calls ? await tools.build(source) : built;
    return { passed: 0, total, reason: fault ? { fault } : { key: "needs", values: { needs } } };
  }
  try {
    const [passed, reason] = await runChecks(subject, built.module, tools);
    return { passed: Math.max(passed - from, 0), total, reason };
  } catch (error) {
    const fault = faultOf(error);
    if (["cancelled", "not_loaded", "memory", "too_old"].includes(fault.kind)) {
      throw error;
    }
    return { passed: 0, total, reason: { fault } };
  }
}
