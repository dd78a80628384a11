// Confirms a class's marks for code. The server runs none of it, so a score is the student's word
// until this browser has compiled the code and found the same.
import { fill, make } from "../js/dom.js";
import { scoreAgain } from "../lab/check/hand-in.js";
import { explainFault } from "../lab/common/reasons.js";
import { Stopped } from "../lab/common/remote.js";
import { Compiler } from "../lab/compiler/compiler.js";
import { button } from "./controls.js";
import { say } from "./words.js";

/** @typedef {import("../lab/check/hand-in.js").HandIn & {student: number, assignment: number, number: number}} HandIn */

const compiler = new Compiler(() => {});

/** @param {unknown} error */
function asStopped(error) {
  if (error instanceof Stopped) {
    return error;
  }
  throw error;
}

/**
 * A corrected mark may come to rest on an earlier attempt, so it asks until nothing new is left.
 * @param {import("./classroom.js").Classroom} classroom
 * @param {(text: string) => void} tell
 */
async function confirmAll(classroom, tell) {
  const tried = new Set();
  const keyOf = (/** @type {HandIn} */ { student, assignment, number }) => `${student} ${assignment} ${number}`;
  let skipped = 0;
  for (;;) {
    /** @type {HandIn[]} */
    const all = (await classroom.ask("unconfirmed")).hand_ins;
    const waiting = all.filter((each) => !tried.has(keyOf(each)));
    if (waiting.length === 0) {
      return tell(say(skipped ? "confirm.skipped" : "confirm.done", { checked: tried.size - skipped, skipped }));
    }
    const total = tried.size + waiting.length;
    for (const handIn of waiting) {
      tell(say("confirm.progress", { done: tried.size, all: total }));
      tried.add(keyOf(handIn));
      await compiler.prepare(); // if this fails, no hand-in is to blame
      const score = await scoreAgain(handIn, compiler).catch(asStopped);
      if (typeof score === "number") {
        await classroom.ask("confirm", { student: handIn.student, assignment: handIn.assignment, attempt: handIn.number, score });
      } else {
        skipped += 1;
      }
    }
  }
}

/** @param {import("./classroom.js").Classroom} classroom @param {() => Promise<void>} onChange */
export function confirmTool(classroom, onChange) {
  const status = make("span", { id: "confirming", role: "status" });
  const tell = (/** @type {string} */ text) => fill(status, text);
  const run = () => confirmAll(classroom, tell).catch((error) => tell(explainFault(asStopped(error).fault))).then(onChange);
  return { button: button("confirm.all", run, "primary"), status };
}
