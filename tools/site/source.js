// Completes the site's source/ folder: a copy of the project, the highlighter and the download.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { esbuild, listFiles } from "./files.js";

/** All that it takes to read the game and to build it again. */
const PROJECT = [
  "cmake", "deploy", "docs", "examples", "include", "levels", "locales", "src", "tools", "web",
  "CHANGELOG.md", "CMakeLists.txt", "LICENSE", "Makefile", "README.md", "package-lock.json", "package.json",
];
/** Pictures, hidden files, caches, and what editors leave behind. */
const LEFT_OUT = /\.(png|gif|bak|orig)$|~$|(^|\/)(\.|#|__pycache__)/;
const ARCHIVE = "ouro.zip";

/** The file itself, or all the files in a folder. @param {string} root @param {string} path */
const filesAt = (root, path) =>
  statSync(join(root, path)).isFile() ? [path] : listFiles(join(root, path)).map((inner) => `${path}/${inner}`);

/** @param {string} root @param {string} file */
function bundleHighlighter(root, file) {
  const licence = readFileSync(join(root, "node_modules/highlight.js/LICENSE"), "utf8");
  const flags = ["--bundle", "--minify", "--format=esm", `--banner:js=/* highlight.js\n\n${licence}*/`];
  esbuild(["tools/source/highlight.js", ...flags, `--outfile=${file}`], root);
}

/** Zips the site as it stands. CMake is there wherever the site is built. @param {string} root @param {string} out */
function packArchive(root, out) {
  const stage = mkdtempSync(join(tmpdir(), "ouro-download-"));
  try {
    cpSync(out, join(stage, "ouro"), { recursive: true });
    cpSync(join(root, "tools/source/download"), join(stage, "ouro"), { recursive: true });
    const archive = resolve(out, "source", ARCHIVE);
    execFileSync("cmake", ["-E", "tar", "cf", archive, "--format=zip", "ouro"], { cwd: stage });
  } finally {
    rmSync(stage, { recursive: true });
  }
}

/** @param {{root: string, out: string}} folders The project, and the site: a folder of the build's. */
export function buildSource({ root, out }) {
  const source = join(out, "source");
  const paths = PROJECT.flatMap((path) => filesAt(root, path)).filter((path) => !LEFT_OUT.test(path));
  for (const path of paths) {
    cpSync(join(root, path), join(source, "project", path));
  }
  bundleHighlighter(root, join(source, "highlight.js"));

  // The viewer inside the download has no download to offer.
  const contents = join(source, "contents.json");
  writeFileSync(contents, JSON.stringify({ paths }));
  packArchive(root, out);
  writeFileSync(contents, JSON.stringify({ paths, archive: ARCHIVE }));
}
