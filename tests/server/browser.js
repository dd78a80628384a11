// What the browser tests of the course and of the source viewer have in common.
import assert from "node:assert/strict";
import { after, before } from "node:test";

import axe from "axe-core";

import { PATIENCE_MS } from "../support/browser/page.js";
import { launchLightChromium } from "../support/chromium.js";
import { TODAYS_TZ } from "../support/ouro.js";

let browser;
before(async () => (browser = await launchLightChromium()));
after(() => browser.close());

/** A page in a browser profile of its own. A script error or a breach of the CSP fails the test. */
export async function pageFor(t, options) {
  const context = await browser.newContext({ locale: "en", timezoneId: `Etc/${TODAYS_TZ}`, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const faults = [];
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** No axe violation, no control under 44 px, and no sideways scrolling. */
export async function assertAccessible(page, selector = "html") {
  if (await page.evaluate(() => !globalThis.axe)) {
    await page.evaluate(axe.source);
  }
  const faults = await page.evaluate(async (within) => {
    document.getAnimations().forEach((animation) => animation.finish()); // what is fading in lacks contrast
    const { violations } = await globalThis.axe.run(within);
    const controls = document.querySelectorAll(`${within} :is(a, button, input, select, summary)`);
    const small = [...controls].filter(
      (control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44,
    );
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ...small.map((control) => `too small: ${control.outerHTML}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ["wider than the window"] : []),
    ];
  }, selector);
  assert.deepEqual(faults, []);
}
