// The compiler, as the page sees it.
import { addressOf } from "../../js/assets.js";
import { attempt } from "../../js/optional.js";
import { Remote, Stopped, faultOf } from "../common/remote.js";

const PATIENCE_MS = 120_000;
const REMEMBERED_BUILDS = 8;
const AT_WORK = "ouro.lab.compiling";

const noteRest = () => attempt(() => sessionStorage.removeItem(AT_WORK));

/** A phone that is short of memory ends the page with no warning, and loads it again. */
export const diedCompiling = attempt(() => sessionStorage.getItem(AT_WORK)) === "";
noteRest();
addEventListener("pagehide", noteRest);

/** @typedef {import("./worker.js").CompilerFunctions} Functions */
/** @typedef {Parameters<Functions["build"]>[0]} Job */
/** @typedef {{line: number, column: number, severity: "error" | "warning", message: string}} Problem */

/** The lines of clang's that are about the student's own file. @param {string} log @param {string} file */
export const problemsIn = (log, file) =>
  [...log.matchAll(/^(.+?):(\d+):(\d+): (?:fatal )?(error|warning): (.*)$/gm)]
    .filter(([, path]) => path === file)
    .map(
      ([, , line, column, severity, message]) =>
        /** @type {Problem} */ ({ line: Number(line), column: Number(column), severity, message }),
    );

export class Compiler {
  /** @type {Remote<Functions> | undefined} */
  #remote;
  /** @type {Map<string, Awaited<ReturnType<Functions["build"]>>>} */
  #builds = new Map();
  #building = 0;
  #onProgress;

  /** @param {(share: number | null) => void} onProgress Of the download, and null when that is over. */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** Starts the worker, again if it has failed. Throws a Stopped. */
  async prepare() {
    if (!globalThis.DecompressionStream) {
      throw new Stopped({ kind: "too_old" });
    }
    if (!this.#remote || this.#remote.hasEnded) {
      this.#remote = new Remote(addressOf("lab/compiler-worker.js"), PATIENCE_MS);
      this.#remote.onProgress = this.#onProgress;
    }
    const remote = this.#remote;
    await this.#attend(remote, remote.call("prepare"), "not_loaded").finally(() => this.#onProgress(null));
    return remote;
  }

  /** Throws a Stopped if the compiler fails, but not if the code does. @param {Job} job */
  async build(job) {
    const key = JSON.stringify(job);
    let built = this.#builds.get(key);
    if (!built) {
      const remote = await this.prepare();
      this.#building += 1;
      built = await this.#attend(remote, remote.call("build", job), "memory").finally(
        () => (this.#building -= 1),
      );
      this.#builds = new Map([...this.#builds.set(key, built)].slice(-REMEMBERED_BUILDS));
    }
    return built;
  }

  /** Ends a build that may never end by itself. A download goes on. */
  cancel() {
    if (this.#building > 0) {
      this.#remote?.end();
    }
  }

  /**
   * A worker that fails is ended, so that the next starts with all its memory free.
   * @template T
   * @param {Remote<Functions>} remote
   * @param {Promise<T>} call
   * @param {string} silence What it means if no answer comes.
   */
  async #attend(remote, call, silence) {
    attempt(() => sessionStorage.setItem(AT_WORK, ""));
    try {
      return await call;
    } catch (error) {
      const fault = faultOf(error);
      remote.end(fault);
      throw fault.kind === "silent" ? new Stopped({ kind: silence }) : error;
    } finally {
      noteRest();
    }
  }
}
