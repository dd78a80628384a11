// Runs the tools that a user of the installed product or of the library would run.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";

import { ROOT, temporaryFolder } from "./ouro.js";

/** Runs a shell command, by default in a new empty folder. Throws if it fails; else gives its output. */
export function shell(command, { cwd = temporaryFolder(), env = {} } = {}) {
  // MAKEFLAGS would tie an inner make to the one that runs the tests.
  const environment = { ...process.env, MAKEFLAGS: "", ...env };
  const options = { cwd, env: environment, encoding: "utf8", stdio: "pipe" };
  return execFileSync("bash", ["-eo", "pipefail", "-c", command], options);
}

/** A git repository with what the library and the wheel are built from, uncommitted edits included. */
export function libraryRepository() {
  const folder = temporaryFolder();
  const parts = "CMakeLists.txt LICENSE Makefile cmake docs include pyproject.toml python src";
  for (const part of parts.split(" ")) {
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  }
  const commit = "git -c user.name=test -c user.email= -c commit.gpgsign=false commit -m Test";
  shell(`git init -b main && git add . && ${commit}`, { cwd: folder });
  return folder;
}

// -o keeps make from building while other tests use the build.
export const make = (goal) => shell(`make -o all ${goal}`, { cwd: ROOT });

/** Types into a program in a real terminal, and waits for the screen to match each time. A game that a stall has paused gets its keys again. */
export function inTerminal(program, exchanges, env = {}) {
  const script = exchanges.map(
    ([keys, pattern]) => `t send-keys ${keys}
      until t capture-pane -p | grep -E -- '${pattern}' >/dev/null; do
        ((SECONDS < 30)) || { t capture-pane -p >&2; exit 1; }
        if t capture-pane -p | grep Paused >/dev/null; then t send-keys ${keys}; fi
        sleep 0.05
      done`,
  );
  shell(`t() { tmux -S socket -f /dev/null "$@"; }
    trap 't kill-server' EXIT
    t new-session -d -x 100 -y 30 ${program}
    ${script.join("\n")}`, { env });
}
