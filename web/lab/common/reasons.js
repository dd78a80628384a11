// Why a check failed, in words. They need the catalogue's part "lab", and no page.
import { isolate, leftToRight, translate } from "../../js/i18n.js";

/** @param {import("./remote.js").Fault} fault */
export function explainFault({ kind, line, value = "", limit = 0 }) {
  const cause =
    kind === "refused" ? translate(`error.${value}`) : translate(`lab.fault.${kind}`, { value: isolate(`${value}`), limit });
  return line ? translate("lab.at_line", { line: `${line}`, cause }) : cause;
}

/** @param {import("../check/judge.js").Reason} reason */
export function explainReason({ fault, key, values = {}, step, arrow }) {
  const kept = Object.entries(values).map(([name, value]) => [name, typeof value === "string" ? leftToRight(value) : value]);
  const cause = fault ? explainFault(fault) : translate(`lab.failure.${key}`, Object.fromEntries(kept));
  return step === undefined ? cause : translate(arrow ? "lab.at_key" : "lab.at_step", { step, arrow: arrow ?? "", cause });
}
