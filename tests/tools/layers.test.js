// The check that includes and imports point one way, on small projects made for it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { ROOT, temporaryFolder } from "../support/ouro.js";

/** Gives the check's exit status and the first line of each fault. */
function check(files) {
  const root = temporaryFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, "tools/layers.js"), root], { encoding: "utf8" });
  return { status, faults: stderr.match(/^\S.*/gm) ?? [] };
}

test("one way passes, with a module's own header and the types in comments", () => {
  const project = {
    "include/ouro/game.h": "#include <stdint.h>",
    "src/engine/game.c": '#include "ouro/game.h"\n#include "engine/board/grid.h"',
    "src/engine/board/grid.c": '#include "engine/board/grid.h"',
    "src/engine/board/grid.h": "",
    "src/term/ui.c": '#include "engine/board/grid.h"\n#include <stdio.h>',
    "web/js/a.js": 'import "./b.js";',
    "web/js/b.js": '/** @type {import("./a.js").A} */ export const a = "./a.js";',
  };
  assert.deepEqual(check(project), { status: 0, faults: [] });
});

test("every kind of cycle fails, and so does pure code that knows an edge", () => {
  const project = {
    // No header is in a cycle here, but the modules are.
    "src/cli/a.c": '#include "cli/b.h"',
    "src/cli/a.h": "",
    "src/cli/b.c": '#include "a.h"',
    "src/cli/b.h": "",
    // No module is here, but the folders are.
    "src/arena/deep/a.c": '#include "server/b.h"',
    "src/arena/b.h": "",
    "src/server/a.c": '#include "arena/b.h"',
    "src/server/b.h": "",
    // A folder's own files, and a folder within it.
    "src/term/a.c": '#include "term/pages/b.h"',
    "src/term/b.h": "",
    "src/term/pages/a.c": '#include "term/b.h"',
    "src/term/pages/b.h": "",
    "src/view/a.c": '#include "term/b.h"\n#include <time.h>',
    "web/a.js": 'import {\n  b,\n} from "./b.js";',
    "web/b.js": 'export * from "./c.js";',
    "web/c.js": 'export const later = () => import("./d.js");',
    "web/d.js": 'await import(addressOf("a.js"));',
  };
  assert.deepEqual(check(project), {
    status: 1,
    faults: [
      "cycle: src/cli/a -> src/cli/b -> src/cli/a",
      "cycle: web/a.js -> web/b.js -> web/c.js -> web/d.js -> web/a.js",
      "cycle: src/arena/ -> src/server/ -> src/arena/",
      "cycle: src/term/* -> src/term/pages/ -> src/term/*",
      "impure: src/view/a.c includes src/term/b.h",
      "impure: src/view/a.c includes time.h",
    ],
  });
});
