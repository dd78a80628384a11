// Finds the cause of a failure where the tools' own words would mislead a beginner.
import { MEGABYTE, STACK_MEGABYTES, megabytesOf } from "./commands.js";

/** @typedef {import("../common/remote.js").Fault} Fault */
/** @typedef {import("./commands.js").BuildJob} BuildJob */

/** The C library has these, but they need an operating system. */
const NEEDS_A_SYSTEM = /\b(u?sleep|nanosleep|f?open|freopen|remove|rename|tmpfile|getenv|system|popen|getentropy|arc4random|stat|access|opendir)(?=\s*\()/;
/** @type {Record<string, number>} The least, by LLVM's name for the type. */
const BYTES = { i16: 2, i32: 4, float: 4, ptr: 4, i64: 8, double: 8 };

/** The first match outside comments and strings, as a fault. @param {string} kind @param {RegExp} pattern @param {string} text @returns {Fault | undefined} */
function find(kind, pattern, text) {
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\/|"(\\.|[^"\\\n])*"/g, (aside) => aside.replace(/./g, " "));
  const match = pattern.exec(code);
  return match ? { kind, value: match[0], line: code.slice(0, match.index).split("\n").length } : undefined;
}

/** @param {BuildJob} job @param {string} log @returns {Fault} */
export function whyNotBuilt(job, log) {
  if (/undefined symbol: choose$/m.test(log)) {
    return { kind: "no_choose" };
  }
  if (/(maximum|initial) memory too small/.test(log)) {
    return { kind: "data_too_large", limit: megabytesOf(job) };
  }
  const lacksSystem = NEEDS_A_SYSTEM.test(`${log.match(/(?:undefined symbol: |undeclared (?:library )?function ')(\w+)/)?.[1]}(`);
  return find("quotes", /[“”„‘’«»]/, job.text) ?? (lacksSystem ? whyImporting(job) : undefined) ?? { kind: "errors" };
}

/** @param {BuildJob} job */
export const whyImporting = ({ text }) => find("import", NEEDS_A_SYSTEM, text);

/** What would compile, and then fail far from its cause. @param {BuildJob} job @param {string} llvm @returns {Fault | undefined} */
export function whyDoomed(job, llvm) {
  if (job.isProgram && !/^define .*@(main|__main_\w+|__original_main)\(/m.test(llvm)) {
    return { kind: "no_main" };
  }
  const arrays = llvm.matchAll(/^ *[@%](?:[\w.]*\.)?([A-Za-z_]\w*)(?:\.\d+)? = [a-z_ ]*?(alloca|global) ((?:\[\d+ x )+)(\w*)/gm);
  for (const [, name, place, sizes, type] of arrays) {
    const bytes = (sizes.match(/\d+/g) ?? []).reduce((product, size) => product * Number(size), BYTES[type] ?? 1);
    const limit = place === "alloca" ? STACK_MEGABYTES : megabytesOf(job);
    if (bytes >= limit * MEGABYTE) {
      const kind = place === "alloca" ? "local_too_large" : "array_too_large";
      return { kind, ...find(kind, new RegExp(`\\b${name}(?=\\s*\\[)`), job.text), value: name, limit };
    }
  }
  const isOwnTwist = job.replaces && !job.replaces.endsWith(job.file);
  return isOwnTwist ? find("length", /(\.|->)length\s*(\+\+|--|[-+*]?=(?!=))/, job.text) : undefined;
}
