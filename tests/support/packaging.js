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
