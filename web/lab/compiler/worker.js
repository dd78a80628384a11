// The worker in which clang runs.
import { load } from "../../js/assets.js";
import { once } from "../../js/once.js";
import { bytesOf, fromBase64, gunzip } from "../../js/packing.js";
import { Stopped, report, serve } from "../common/remote.js";
import { openPackage } from "./package.js";
import { buildWith } from "./toolchain.js";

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

  /** @param {import("./commands.js").BuildJob} job */
  build: async (job) => buildWith(await prepare(), job),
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
