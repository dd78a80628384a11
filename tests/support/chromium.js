// Starts the system's Chromium for a test or a benchmark.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { ROOT } from "./ouro.js";

/** Takes Playwright's launch options, and returns its Browser. */
export function launchChromium({ args = [], ...options } = {}) {
  const path = execFileSync(join(ROOT, "tools/find-chromium.sh"), { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: path, args: ["--disable-quic", ...args], ...options });
}
