// Where the built product is, and how a test runs it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = process.env.OURO_BUILD ?? join(ROOT, "build");
export const SITE = join(BUILD, "web");
export const OURO = join(BUILD, "sanitized/ouro");
/** Without the sanitizers: for long games, and for measuring. */
export const OURO_FAST = join(BUILD, "ouro");

/** Under `make soak`, random tests run long. */
export const SOAK = Boolean(process.env.OURO_SOAK);
/** Where random tests start from. */
export const SEED = Number(process.env.OURO_SEED ?? 1);

const began = new Date();
/** The date in UTC as the tests began, and a time zone in which that date lasts for at least another hour. */
export const TODAY = began.toISOString().slice(0, 10);
export const TODAYS_TZ = began.getUTCHours() < 23 ? "GMT+0" : "GMT+1";

/** Runs `ouro` to its end. Takes spawnSync's options and `program`; gives { status, stdout, stderr }. */
export function ouro(args, { program = OURO, ...options } = {}) {
  return spawnSync(program, args, { encoding: "utf8", maxBuffer: Infinity, ...options });
}

/** Asserts exit status 2 and one line on standard error that matches `cause`. */
export function assertRefused({ status, stderr }, cause) {
  assert.match(stderr, /^ouro: [^\n]+\n$/);
  assert.match(stderr, cause);
  assert.equal(status, 2);
}

let nextPort = 10_000 + 10 * (process.pid % 2000);

/**
 * For a program that cannot pick a port and tell it, or that must come back on the same one. It is
 * below those that the system hands out, so that no other test is given it in the meantime.
 */
export async function freePort() {
  const port = nextPort++;
  const server = createServer().listen(port, "127.0.0.1");
  const [refusal] = await once(server, "listening").catch((error) => [error]);
  await once(server.close(), "close");
  return refusal?.code === "EADDRINUSE" ? freePort() : port;
}

const folders = [];
process.on("exit", () => folders.forEach((path) => rmSync(path, { recursive: true, force: true })));

/** A new folder that is removed when the test file ends. */
export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "ouro-")));
  return folders.at(-1);
}

/** Waits for a state, and fails if it never comes. */
export async function until(condition) {
  const deadline = Date.now() + 60_000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `never came true: ${condition}`);
    await sleep(20);
  }
}
