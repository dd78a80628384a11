// The checks that need only the student's module: their own Snake's games, and calls of their functions.
import { faultOf } from "../../common/remote.js";
import { Program } from "./program.js";
import { refereeGame, refereeGreeting } from "./referee.js";
import { Sandbox } from "../sandbox/sandbox.js";

/** @typedef {import("../../check/judge.js").Reason} Reason */

const ALLOWANCE = { branches: 10_000_000, bytes: 1024 * 1024 };
/** A program's variables are read once it has played this many steps, or has ended. */
const STEPS_BEFORE_CALLS = 3;

/** @param {() => Sandbox} start @param {[string, number | boolean]} entry @param {number} number @returns {Reason | null} */
function checkCall(start, [call, wanted], number) {
  try {
    const result = start().call("lab_call", number);
    const found = typeof wanted === "boolean" ? Boolean(result) : result;
    return found === wanted ? null : { key: "call", values: { call, found: `${found}`, wanted: `${wanted}` } };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

/**
 * Gives null for each check that passes.
 * @param {WebAssembly.Module} module
 * @param {import("../../common/catalogue.js").Subject} subject
 * @param {string[]} ideas The steps up to this one.
 */
export function checkCode(module, { kind, prints, games = [], calls = {} }, ideas) {
  if (kind === "bot") {
    return Object.entries(calls).map((entry, number) => checkCall(() => new Sandbox(module, ALLOWANCE, () => {}), entry, number));
  }
  const program = new Program(module);
  const start = () => {
    program.runTo({ seed: 1, cues: [] }, STEPS_BEFORE_CALLS);
    return program.sandbox;
  };
  return [
    ...(prints ? refereeGreeting(program, prints) : []),
    ...Object.entries(calls).map((entry, number) => checkCall(start, entry, number)),
    ...games.map((letters) => refereeGame(program, ideas, letters)),
  ];
}
