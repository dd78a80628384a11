// What clang and the linker are told.

const MEGABYTE = 1024 * 1024;
const GUARD = ["start", "allow", "output", "fault", "line", "value"].map((name) => `guard_${name}`);

/** @param {string} file */
export const compileCommand = (file) => [
  ...["clang", "-c", file, "-o", "own.o", "-std=gnu17", "-Iinclude", "-Isrc", "-Isrc/lab/kit"],
  ...["-Wall", "-Wno-unused-variable", "-Werror=return-type", "-ferror-limit=10"],
  // An endless loop or recursion must stay one, and not be optimised into something else.
  ...["-O1", "-fno-finite-loops", "-fno-optimize-sibling-calls", "-ffp-contract=off"],
  // src/lab/sandbox/guard.c takes these reports.
  ...["-fsanitize=array-bounds,null,integer-divide-by-zero", "-fno-sanitize-recover=all"],
  "-fsanitize-coverage=bb,no-prune,trace-pc",
];

/**
 * @param {string[]} objects The paths of all that were built beforehand.
 * @param {string | undefined} replaced The game's file that the student's stands in for; none for a bot.
 */
export function linkCommand(objects, replaced) {
  const ofBots = /^src\/lab\/(kit\/|sandbox\/inbox)/;
  const wanted = replaced
    ? objects.filter((path) => !ofBots.test(path) && path !== `${replaced}.o`)
    : objects.filter((path) => ofBots.test(path) || path.startsWith("src/lab/sandbox/"));
  const exported = ["__stack_pointer", ...GUARD, ...(replaced ? [] : ["view_inbox", "view_ask_bot"])];
  return [
    ...["wasm-ld", "own.o", ...wanted, "-o", "own.wasm", "--no-entry", "--strip-all", "--error-limit=10"],
    ...["/usr/lib/wasm32-wasip1/libc.a", "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"],
    // The stack comes first, so that an overflow traps.
    ...["--stack-first", "-z", `stack-size=${MEGABYTE}`, `--max-memory=${(replaced ? 64 : 32) * MEGABYTE}`],
    ...exported.map((name) => `--export=${name}`),
  ];
}
