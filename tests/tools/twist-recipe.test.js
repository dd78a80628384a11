// Follows the manual's recipe for a twist on a copy of the source, and plays what comes of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BUILD, ROOT, temporaryFolder } from "../support/ouro.js";

const FOLDERS = ["engine", "text", "positions", "replay", "pilot", "base", "levels", "play", "view"];
const copy = temporaryFolder();

function edit(path, pattern, replacement) {
  const text = readFileSync(join(copy, path), "utf8");
  assert.match(text, pattern, `the recipe does not fit ${path}`);
  writeFileSync(join(copy, path), text.replace(pattern, replacement));
}

/** Steps 1 to 3. The tests of the catalogues see to step 4. */
function addTwist(name) {
  const recipe = readFileSync(join(ROOT, "docs/develop/extending.md"), "utf8").replaceAll("bonus", name);
  const [, path, code] = recipe.match(/Save this as `(.+)`:\s+```c\n([^`]+)```/);
  const constant = `OURO_TWIST_${name.toUpperCase()}`;
  writeFileSync(join(copy, path), code);
  edit("include/ouro/twist.h", /OURO_TWIST_COUNT\n/, `${constant}, $&`);
  edit("include/ouro/twist.h", /(#define OURO_TWIST_NAMES[^"]+"[^"]+)"/, `$1 ${name}"`);
  edit("src/engine/twists/common/twist.c", /extern const OuroTwist /, `$&ouro_twist_${name}, `);
  edit("src/engine/twists/common/twist.c", /^};/m, `[${constant}] = &ouro_twist_${name},\n};`);
}

function sourcesIn(folder) {
  return readdirSync(join(copy, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(path) : path.endsWith(".c") ? [path] : [];
  });
}

test("a twist made by the recipe plays, replays and has a preview, even as the seventeenth", () => {
  ["include", "src"].forEach((folder) => cpSync(join(ROOT, folder), join(copy, folder), { recursive: true }));
  ["first", "second", "bonus"].forEach(addTwist);
  const sources = [...FOLDERS.flatMap((folder) => sourcesIn(`src/${folder}`)), `${BUILD}/generated/level_files.c`];
  const flags = ["-std=c11", "-Iinclude", "-Isrc", "-o", "play"];
  execFileSync("cc", [...flags, join(ROOT, "tests/tools/twist_recipe.c"), ...sources, "-lm"], { cwd: copy });

  const { previewed, ...played } = JSON.parse(execFileSync(join(copy, "play"), { encoding: "utf8" }));
  assert.deepEqual(played, { meals: 5, score: 10, replayed: 10, rules_kept: 1 });
  assert.ok(previewed >= 2, "the preview's snake eats");
});
