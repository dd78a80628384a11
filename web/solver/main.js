// The worker in which a puzzle is solved, so that the page never waits. See js/levels/solver.js.
import { Wasm } from "../js/wasm.js";

/** @param {{code: WebAssembly.Module, task: import("../js/levels/solver.js").Task}} order */
async function solve({ code, task }) {
  /** @type {Wasm<EditorExports>} */
  const { ask, start } = new Wasm();
  await start(code);
  postMessage("level" in task ? ask("solve_level", task.level) : ask("solve_replay", task.replay, task.shipped));
}

addEventListener("message", ({ data }) => solve(data).catch(reportError));
