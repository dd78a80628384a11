// File helpers for the site's build.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Runs esbuild, and returns its output. @param {string[]} args */
export const esbuild = (args, cwd = ".") =>
  execFileSync("esbuild", [...args, "--charset=utf8", "--log-level=warning"], {
    cwd,
    encoding: "utf8",
  });

/**
 * The paths of all files in a folder, from that folder, sorted.
 * @param {string} folder
 * @returns {string[]}
 */
export function listFiles(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

/**
 * Replaces a piece of a text, which must be there.
 * @param {string} text
 * @param {string} piece
 * @param {string} by
 */
export function replaced(text, piece, by) {
  if (!text.includes(piece)) {
    throw new Error(`the build expected to find ${piece}`);
  }
  return text.replace(piece, () => by);
}

/** The same in a file. @param {string} path @param {string} piece @param {string} by */
export function edit(path, piece, by) {
  writeFileSync(path, replaced(readFileSync(path, "utf8"), piece, by));
}
