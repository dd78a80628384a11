// Starts the system's Chromium for a test or a benchmark.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { ROOT } from "./ouro.js";

// Each window would load two hidden pages for its address bar, which doubles the cost of a test.
// The list replaces Playwright's own, so the rest are those of it that matter here.
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "BoundaryEventDispatchTracksNodeRemoval",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  "Translate",
];

/** Takes Playwright's launch options and the names of `preferred` programs; returns its Browser. */
export function launchChromium({ args = [], preferred = [], ...options } = {}) {
  const path = execFileSync(join(ROOT, "tools/find-chromium.sh"), preferred, { encoding: "utf8" }).trim();
  const quiet = ["--disable-quic", `--disable-features=${UNWANTED_FEATURES}`];
  return chromium.launch({ executablePath: path, args: [...quiet, ...args], ...options });
}

/**
 * Each test opens a window, which costs far less with no GPU to emulate and no browser around the
 * page. Only the `whole` browser can tell whether a page could be installed.
 */
export function launchLightChromium({ whole = false } = {}) {
  const args = ["--disable-gpu", "--disable-software-rasterizer"];
  return launchChromium({ args, preferred: whole ? [] : ["chromium-headless-shell"] });
}
