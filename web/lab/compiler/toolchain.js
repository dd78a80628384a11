// From a student's text to a module. clang sees only the files that it is handed here.
import { COMPILE_COMMAND, linkCommand, translateCommand, withStrictBounds } from "./commands.js";
import { whyDoomed, whyImporting, whyNotBuilt } from "./diagnosis.js";

const MOST_LOG_CHARACTERS = 20_000;

/** @typedef {import("@yowasp/clang").Tree} Tree */
/** @typedef {[string, string | Uint8Array][]} Files By path. */
/** @typedef {{log: string, module: WebAssembly.Module | null, fault?: import("../common/remote.js").Fault}} Build What the tools said, and the module or why there is none. */

/** @param {Files} files */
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

/**
 * @param {{clang: typeof import("@yowasp/clang"), headers: Files, objects: Files}} tools
 * @param {import("./commands.js").BuildJob} job
 * @returns {Promise<Build>}
 */
export async function buildWith({ clang, headers, objects }, job) {
  const decoder = new TextDecoder();
  let log = "";
  const listen = (/** @type {Uint8Array | null} */ bytes) => {
    log += bytes && log.length < MOST_LOG_CHARACTERS ? decoder.decode(bytes, { stream: true }) : "";
  };
  /** @param {string[]} command @param {Files} files */
  const run = async (command, files) => {
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const pieces = [];
    const stdout = (/** @type {Uint8Array | null} */ bytes) => void (bytes && pieces.push(bytes.slice()));
    await clang.runLLVM(command, treeOf(files), { stdout, stderr: listen, decodeASCII: false });
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  };
  try {
    const llvm = new TextDecoder().decode(await run(translateCommand(job), [...headers, [job.file, job.text]]));
    const doom = whyDoomed(job, llvm);
    if (doom) {
      return { log, module: null, fault: doom };
    }
    const own = await run(COMPILE_COMMAND, [["own.ll", withStrictBounds(llvm)]]);
    const command = linkCommand(objects.map(([path]) => path), job);
    const linked = objects.filter(([path]) => command.includes(path));
    const module = await WebAssembly.compile(await run(command, [...linked, ["own.o", own]]));
    const fault = WebAssembly.Module.imports(module).length > 0 ? whyImporting(job) : undefined;
    return { log, module: fault ? null : module, fault };
  } catch (error) {
    if (error instanceof clang.Exit) {
      return { log: log.slice(0, MOST_LOG_CHARACTERS), module: null, fault: whyNotBuilt(job, log) };
    }
    throw error;
  }
}
