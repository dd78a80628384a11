// Seeded keys, resizes and pauses: no crash, no unseen step and no lost record.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD, SEED, SOAK } from "../support/ouro.js";
import { Terminal } from "../support/terminal.js";

const MONKEY = join(BUILD, "tests/terminal/monkey");
const LEAST_INPUTS = SOAK ? 100_000 : 10_000;
const PAGES = 16;

test("a monkey visits every page and finishes games of every mode", async (t) => {
  // It saves thousands of times, and each save would wait for a real disk.
  const home = mkdtempSync(join(existsSync("/dev/shm") ? "/dev/shm" : tmpdir(), "ouro-"));
  const terminal = new Terminal(t, [SEED, LEAST_INPUTS, PAGES].map(String), { program: MONKEY, home, env: { TZ: "UTC" } });
  t.after(() => rmSync(home, { recursive: true, force: true }));
  const screen = await terminal.shows(/exit=\d+/, { patienceMs: 280_000 });
  t.diagnostic(/inputs=\d+/.exec(screen)?.[0]);
  assert.match(screen, new RegExp(`pages=${PAGES}\n`));
  for (const mode of ["classic", "reverse", "challenge", "blockade", "feast", "melee"]) {
    assert.match(screen, new RegExp(`${mode}=[1-9]`));
  }
  assert.match(screen, /exit=0/);
});
