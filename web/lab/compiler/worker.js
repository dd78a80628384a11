// The worker in which clang runs. It sees only the files that it is handed here.
import { load } from "../../js/assets.js";
import { once } from "../../js/once.js";
import { bytesOf, fromBase64, gunzip } from "../common/packing.js";
import { Stopped, report, serve } from "../common/remote.js";
import { compileCommand, linkCommand } from "./commands.js";
import { openPackage } from "./package.js";

const MOST_LOG_CHARACTERS = 20_000;

/** @typedef {import("@yowasp/clang").Tree} Tree */

/** @param {[string, string | Uint8Array][]} files By path. */
function treeOf(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, content] of files) {
    const folders = path.split("/");
    const name = /** @type {string} */ (folders.pop());
    folders.reduce((tree, folder) => /** @type {Tree} */ (tree[folder] ??= {}), root)[name] = content;
  }
  return root;
}

/** @param {string} name @returns {Promise<[string, string][]>} */
const loadTable = (name) =>
  load(`lab/${name}.json`).then(
    async (response) => Object.entries(await response.json()),
    () => Promise.reject(new Stopped({ kind: "not_loaded" })),
  );

const prepare = once(async () => {
  const [sources, encoded] = await Promise.all([loadTable("sources"), loadTable("objects")]);

  // The compiler fetches its own files, with whatever `fetch` is when it is imported.
  const realFetch = fetch;
  /** @type {(name: string) => Response} */
  let unpack;
  globalThis.fetch = async (address) => unpack(`${address}`.replace(/.*\//, ""));
  const clang = await import("@yowasp/clang");
  globalThis.fetch = realFetch;

  const { version } = /** @type {typeof clang & {version: string}} */ (clang);
  await openPackage(version, report, (file) => {
    unpack = file;
    return clang.runLLVM(undefined, {}, { fetchProgress: () => {} });
  });
  /** @type {[string, Uint8Array][]} */
  const objects = await Promise.all(
    encoded.map(async ([path, text]) => [path, await bytesOf(gunzip(fromBase64(text)))]),
  );
  return { clang, headers: sources.filter(([path]) => path.endsWith(".h")), objects };
});

const functions = {
  prepare: async () => void (await prepare()),

  /**
   * Gives what the tools said, and the module unless they failed.
   * @param {{file: string, text: string, replaces?: string}} job
   * @returns {Promise<{log: string, module: WebAssembly.Module | null}>}
   */
  async build({ file, text, replaces }) {
    const { clang, headers, objects } = await prepare();
    const decoder = new TextDecoder();
    let log = "";
    const listen = (/** @type {Uint8Array | null} */ bytes) => {
      log += bytes && log.length < MOST_LOG_CHARACTERS ? decoder.decode(bytes, { stream: true }) : "";
    };
    /** @param {string[]} command @param {[string, string | Uint8Array][]} files @param {string} result */
    const run = async (command, files, result) => {
      const made = await clang.runLLVM(command, treeOf(files), {
        stdout: listen,
        stderr: listen,
        decodeASCII: false,
      });
      return /** @type {Uint8Array<ArrayBuffer>} */ (made?.[result]);
    };
    try {
      const own = await run(compileCommand(file), [...headers, [file, text]], "own.o");
      const command = linkCommand(
        objects.map(([path]) => path),
        replaces,
      );
      const linked = objects.filter(([path]) => command.includes(path));
      const module = await WebAssembly.compile(await run(command, [...linked, ["own.o", own]], "own.wasm"));
      return { log, module };
    } catch (error) {
      if (error instanceof clang.Exit) {
        return { log: log.slice(0, MOST_LOG_CHARACTERS), module: null };
      }
      throw error;
    }
  },
};

/** @typedef {typeof functions} CompilerFunctions */

// clang traps when it cannot allocate, and a file that cannot be unpacked is a TypeError.
serve(functions, (error) => ({
  kind:
    error instanceof WebAssembly.CompileError
      ? "too_old"
      : error instanceof TypeError
        ? "not_loaded"
        : "memory",
}));
