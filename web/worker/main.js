// Makes one long call into a WebAssembly module, so that the page never waits. See js/worker.js.
import { Wasm } from "../js/wasm.js";

/** @param {{code: WebAssembly.Module, name: string, values: (string | boolean)[]}} order */
async function work({ code, name, values }) {
  /** @type {Wasm<any>} */
  const { ask, start } = new Wasm();
  await start(code);
  postMessage(ask(name, ...values));
}

addEventListener("message", ({ data }) => work(data).catch(reportError));
