// What clang and the linker are told. Each writes to standard output, since the tools' file system
// is very slow to grow a file.

/**
 * @typedef {object} BuildJob
 * @property {string} file
 * @property {string} text
 * @property {string} [replaces] The game's file that the student's stands in for.
 * @property {boolean} [isProgram] It has a main(), and uses snake.h. With neither of these, it is a bot.
 */

export const MEGABYTE = 1024 * 1024;
export const STACK_MEGABYTES = 1;
const GUARD = ["start", "allow", "output", "notes", "fault", "line", "value"].map((name) => `guard_${name}`);
// An endless loop or recursion must stay one, and not be optimised into something else.
const OPTIMISING = ["-O1", "-fno-finite-loops", "-fno-optimize-sibling-calls", "-ffp-contract=off"];

/** @param {BuildJob} job */
export const megabytesOf = ({ replaces }) => (replaces ? 64 : 32);

/** From C to LLVM's text, as yet unoptimised. @param {BuildJob} job */
export const translateCommand = ({ file }) => [
  ...["clang", "-S", "-emit-llvm", file, "-o", "-", "-std=gnu17", "-Iinclude", "-Isrc", "-Isrc/lab/kit"],
  ...["-Wall", "-Wconditional-uninitialized", "-Wempty-body", "-Wno-unused-variable", "-ferror-limit=10"],
  ...["-Werror=return-type", "-Werror=main-return-type", "-Werror=array-bounds"],
  ...[...OPTIMISING, "-Xclang", "-disable-llvm-passes", "-fno-discard-value-names"],
  // src/lab/sandbox/guard.c takes these reports.
  ...["-fsanitize=array-bounds,null,integer-divide-by-zero", "-fno-sanitize-recover=all"],
];

export const COMPILE_COMMAND = ["clang", "-c", "own.ll", "-o", "-", ...OPTIMISING, "-fsanitize-coverage=bb,no-prune,trace-pc"];

/**
 * C allows the address of the element just past an array's end. clang takes the copy of a whole
 * struct, as in `body[i] = head`, for such an address, and lets that one index through. It is the
 * very index that beginners get wrong, so where the element is copied, the test becomes < for <=.
 * @param {string} llvm
 */
export const withStrictBounds = (llvm) =>
  llvm.replace(/^define [^]*?^}/gm, (body) =>
    body.replace(/icmp ule(?= .*!nosanitize[^]*?(%[\w.]+) = getelementptr)/g, (test, element) =>
      body.split("\n").some((line) => /memcpy|byval/.test(line) && line.split(/[ ,)]/).includes(element)) ? "icmp ult" : test,
    ),
  );

/** @param {string[]} objects The paths of all that were built beforehand. @param {BuildJob} job */
export function linkCommand(objects, job) {
  const { replaces, isProgram } = job;
  /** @param {string} path */
  function isWanted(path) {
    if (/^src\/lab\/(kit\/|sandbox\/inbox)/.test(path)) {
      return !replaces && !isProgram;
    }
    if (path.startsWith("src/lab/sandbox/")) {
      return isProgram || !path.includes("/program.");
    }
    return replaces && path !== `${replaces}.o`;
  }
  const entries = isProgram ? ["program_state", "program_run"] : replaces ? [] : ["view_inbox", "view_ask_bot"];
  return [
    ...["wasm-ld", "own.o", ...objects.filter(isWanted), "-o", "-", "--no-entry", "--strip-all", "--error-limit=10"],
    ...["/usr/lib/wasm32-wasip1/libc.a", "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"],
    // The stack comes first, so that an overflow traps.
    ...["--stack-first", "-z", `stack-size=${STACK_MEGABYTES * MEGABYTE}`, `--max-memory=${megabytesOf(job) * MEGABYTE}`],
    ...["__stack_pointer", ...GUARD, ...entries].map((name) => `--export=${name}`),
  ];
}
