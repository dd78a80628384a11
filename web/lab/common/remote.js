// Calls functions in a worker, which can be ended whatever it is doing.

/**
 * Why a run cannot go on. Its words are the catalogue's "lab.fault.<kind>".
 * @typedef {{kind: string, line?: number, value?: number | string, limit?: number, seat?: number}} Fault
 */

export class Stopped extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.kind);
    this.fault = fault;
  }
}

/** @param {unknown} error @returns {Fault} Anything but a Stopped is ours, and is thrown on. */
export function faultOf(error) {
  if (error instanceof Stopped) {
    return error.fault;
  }
  throw error;
}

/**
 * The worker's side. Calls are answered one at a time, in order.
 * @param {Record<string, (...values: any[]) => unknown>} functions
 * @param {(error: unknown) => Fault} explain For an error that is not a Stopped.
 */
export function serve(functions, explain) {
  let queue = Promise.resolve();
  addEventListener("message", ({ data: [name, ...values] }) => {
    queue = queue
      .then(async () => postMessage({ result: await functions[name](...values) }))
      .catch((error) => postMessage({ fault: error instanceof Stopped ? error.fault : explain(error) }));
  });
}

/** From the worker: the progress of a call that is under way. @param {unknown} progress */
export const report = (progress) => postMessage({ progress });

/** The page's side. @template {Record<string, (...values: any[]) => unknown>} Functions */
export class Remote {
  /** @type {(progress: any) => void} */
  onProgress = () => {};

  #worker;
  #patienceMs;
  #timer = 0;
  /** @type {{resolve: (result: any) => void, reject: (error: Stopped) => void}[]} */
  #waiting = [];
  /** @type {Fault | null} */
  #ending = null;

  /** @param {string} address @param {number} patienceMs How long the worker may be silent. */
  constructor(address, patienceMs) {
    this.#patienceMs = patienceMs;
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onerror = () => this.end({ kind: "not_loaded" });
    this.#worker.onmessage = ({ data }) => {
      if ("progress" in data) {
        this.onProgress(data.progress);
      } else if (data.fault) {
        this.#waiting.shift()?.reject(new Stopped(data.fault));
      } else {
        this.#waiting.shift()?.resolve(data.result);
      }
      this.#watch();
    };
  }

  get hasEnded() {
    return this.#ending !== null;
  }

  /**
   * @template {keyof Functions} Name
   * @param {Name} name
   * @param {Parameters<Functions[Name]>} values
   * @returns {Promise<Awaited<ReturnType<Functions[Name]>>>}
   */
  call(name, ...values) {
    return new Promise((resolve, reject) => {
      if (this.#ending) {
        throw new Stopped(this.#ending);
      }
      this.#worker.postMessage([name, ...values]);
      if (this.#waiting.push({ resolve, reject }) === 1) {
        this.#watch();
      }
    });
  }

  /** Every call, waiting or yet to come, fails with that fault. @param {Fault} fault */
  end(fault = { kind: "cancelled" }) {
    this.#ending = fault;
    this.#worker.terminate();
    this.#waiting.splice(0).forEach(({ reject }) => reject(new Stopped(fault)));
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#timer);
    if (this.#waiting.length > 0) {
      this.#timer = setTimeout(() => this.end({ kind: "silent" }), this.#patienceMs);
    }
  }
}
