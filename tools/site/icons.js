// Draws the app icons from the mark. Run it after changing the mark: node tools/site/icons.js
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { chromium } from "playwright-core";

const SIDES = [192, 512];

// The mark stays within the middle, which every launcher's mask leaves whole.
const STYLE =
  "body { margin: 0; padding: 19vw; background: #12241d; } svg { display: block; fill: #5fdca4; }";

const executablePath = execFileSync("tools/find-chromium.sh", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
for (const side of SIDES) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<style>${STYLE}</style>${readFileSync("web/icons/mark.svg", "utf8")}`);
  await page.screenshot({ path: `web/icons/app-${side}.png` });
}
await browser.close();
