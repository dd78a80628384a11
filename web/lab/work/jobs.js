// One thing at a time: a run, a scoring or a handing in. Starting another gives up the one before.
import { Refusal } from "../../course/api.js";
import { byId } from "../../js/dom.js";
import { hasWords, translate } from "../../js/i18n.js";
import { Stopped, faultOf } from "../common/remote.js";
import { explainFault, say, words } from "../common/words.js";
import { Compiler } from "../compiler/compiler.js";
import { startRunner } from "../runner/runner.js";
import { markFault } from "./workspace.js";

const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

export const compiler = new Compiler((share) => {
  byId("loading").hidden = share === null;
  progress.value = share ?? 0;
});

let current = new AbortController();
let afterJob = () => {};

/** @param {() => void} listener Called when a job has come to its own end. */
export const onIdle = (listener) => void (afterJob = listener);

/** @param {string} code An error of the course server's. */
export function explainRefusal(code) {
  const key = [`lab.refusal.${code}`, `course.error.${code}`].find(hasWords);
  return translate(key ?? "course.error.other", { code });
}

/** @param {unknown} error A Stopped or a Refusal. */
export function tell(error) {
  if (error instanceof Refusal) {
    say(() => explainRefusal(error.code), "bad");
  } else {
    const fault = faultOf(error);
    say(() => explainFault(fault), "bad");
    markFault(fault);
  }
}

export function giveUp() {
  current.abort();
  document.body.toggleAttribute("data-busy", false);
}

export function stop() {
  giveUp();
  compiler.cancel();
  say(() => words("fault.cancelled"));
}

/** Waits for something, and throws if the job was given up meanwhile. @typedef {<T>(promise: Promise<T>) => Promise<T>} Wait */
/** @typedef {{wait: Wait, runner: () => import("../runner/runner.js").Runner}} Job Its runners end with it. */

/** @param {(job: Job) => Promise<unknown>} work */
export async function perform(work) {
  giveUp();
  const { signal } = (current = new AbortController());
  const givenUp = new Promise((_, reject) =>
    signal.addEventListener("abort", () => reject(new Stopped({ kind: "cancelled" }))),
  );
  givenUp.catch(() => {});
  document.body.toggleAttribute("data-busy", true);
  try {
    await work({
      wait: (promise) => Promise.race([givenUp, promise]),
      runner() {
        const runner = startRunner();
        signal.addEventListener("abort", () => runner.end());
        return runner;
      },
    });
  } catch (error) {
    if (!signal.aborted) {
      tell(error);
    }
  } finally {
    if (!signal.aborted) {
      giveUp();
      afterJob();
    }
  }
}
