// The manual's links lead somewhere, and the README leads to every page.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../support/ouro.js";

const pagesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? pagesIn(path) : path.endsWith(".md") ? [path] : [];
  });

const README = join(ROOT, "README.md");
const MANUAL = pagesIn(join(ROOT, "docs"));
const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

const linksOf = (page) =>
  [...proseOf(page).replace(/`.*?`/g, "").matchAll(/(?:\]\(|src=")(?!\w+:)([^)#"]*)#?([^)"]*)/g)].map(
    ([, path, anchor]) => ({ target: path ? join(dirname(page), path) : page, anchor }),
  );

const anchorsOf = (page) =>
  proseOf(page).match(/(?<=^#+ ).*/gm).map((heading) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));

test("every link leads to a file, and to a heading of it", () => {
  const broken = [README, join(ROOT, "CHANGELOG.md"), ...MANUAL].flatMap((page) =>
    linksOf(page)
      .filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)))
      .map(({ target, anchor }) => `${page}: ${target}#${anchor}`),
  );
  assert.deepEqual(broken, []);
});

test("the README lists every page", () => {
  const listed = linksOf(README).map(({ target }) => target);
  assert.deepEqual(MANUAL.filter((page) => !listed.includes(page)), []);
});
