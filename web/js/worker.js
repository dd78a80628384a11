// Runs a long search off the main thread, in a copy of its module that is then thrown away.
import { SERVED, addressOf, load } from "./assets.js";
import { once } from "./once.js";

const SCRIPT = "worker/main.js";

// The server's policy allows no worker from a blob, and ouro.html has nothing else to make one from.
const scriptAddress = once(async () =>
  SERVED ? addressOf(SCRIPT) : URL.createObjectURL(await (await load(SCRIPT)).blob()),
);

/**
 * @param {WebAssembly.Module | Promise<WebAssembly.Module>} module
 * @param {[string, ...(string | boolean)[]]} call A function of it that answers with JSON, and its arguments.
 * @param {(result: any) => void} answer Gets nothing if no worker would run.
 * @returns {() => void} Ends the search, after which no answer comes.
 */
export function askWorker(module, [name, ...values], answer) {
  /** @type {Worker | undefined} */
  let worker;
  let wanted = true;
  function stop() {
    wanted = false;
    worker?.terminate();
  }
  /** @param {unknown} [result] */
  function finish(result) {
    if (wanted) {
      stop();
      answer(result);
    }
  }
  Promise.all([scriptAddress(), module])
    .then(([address, code]) => {
      if (wanted) {
        worker = new Worker(address);
        worker.onmessage = ({ data }) => finish(data);
        worker.onerror = () => finish();
        worker.postMessage({ code, name, values });
      }
    })
    .catch(() => finish());
  return stop;
}
