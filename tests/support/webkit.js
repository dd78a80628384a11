// Safari's engine for a test: WebKitGTK on a display of its own, driven over WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { freePort, temporaryFolder } from "./ouro.js";

const PATIENCE_MS = 30_000;
// WebDriver's codes for the keys that type nothing.
const KEYS = {
  Tab: "\ue004",
  Enter: "\ue006",
  Escape: "\ue00c",
  Space: " ",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

/** Tries until `attempt` gives something and does not throw. */
async function persist(attempt, what) {
  let cause;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) {
      return result;
    }
  }
  throw new Error(`waited in vain for ${what}`, { cause });
}

async function send(method, url, body) {
  const reply = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
  const { value } = await reply.json();
  assert.ok(reply.ok, `${url}: ${value?.error}: ${value?.message}`);
  return value;
}

/** As much of Playwright's Page as the shared helpers use. Selectors are plain CSS. */
class Page {
  keyboard = { press: (key) => this.#type([KEYS[key] ?? key]), type: (text) => this.#type([...text]) };

  constructor(session) {
    this.session = session;
  }

  #post(command, body = {}) {
    return send("POST", `${this.session}/${command}`, body);
  }

  #type(keys) {
    const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  goto(url) {
    return this.#post("url", { url });
  }

  reload() {
    return this.#post("refresh");
  }

  evaluate(code, argument = null) {
    return this.#post("execute/sync", { script: `return (${code})(arguments[0]);`, args: [argument] });
  }

  waitForFunction(code, argument) {
    return persist(() => this.evaluate(code, argument), `${code} of ${argument}`);
  }

  waitForSelector(selector, { state = "visible" } = {}) {
    const isSo = ([selector, state]) => {
      const element = document.querySelector(selector);
      const visible = Boolean(element?.checkVisibility());
      return { attached: Boolean(element), detached: !element, visible, hidden: !visible }[state];
    };
    return this.waitForFunction(isSo, [selector, state]);
  }

  getAttribute(selector, name) {
    return this.evaluate(([selector, name]) => document.querySelector(selector).getAttribute(name), [selector, name]);
  }

  /** A real click, once the element is there and nothing covers it. */
  click(selector) {
    return persist(async () => {
      const [element] = Object.values(await this.#post("element", { using: "css selector", value: selector }));
      await this.#post(`element/${element}/click`);
      return true;
    }, `a click on ${selector}`);
  }

  /** The window is larger than the page by its toolbar. */
  async setViewportSize({ width, height }) {
    const frame = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.#post("window/rect", { width: width + frame[0], height: height + frame[1] });
    await this.waitForFunction((size) => `${innerWidth}×${innerHeight}` === size, `${width}×${height}`);
  }

  /** A PNG file's bytes. The driver answers only after the next paint, so this causes some. */
  async screenshot() {
    await this.evaluate(() => {
      globalThis.testFlicker = document.body.animate({ opacity: [1, 0.99] }, { duration: 100, iterations: Infinity });
    });
    const picture = await send("GET", `${this.session}/screenshot`);
    await this.evaluate(() => globalThis.testFlicker.cancel());
    return Buffer.from(picture, "base64");
  }
}

/** Gives { page, close }. The browser starts with nothing stored. */
export async function launchWebKit() {
  const port = await freePort();
  const home = temporaryFolder();
  // The window cannot be narrower than its toolbar, which is wider than a phone.
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), "* { min-width: 0; margin: 0; padding: 0; font-size: 1px; }");
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LANG: "C.UTF-8",
    DBUS_SESSION_BUS_ADDRESS: "disabled:", // a bus would start the desktop's services
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1", // an emulated GPU costs more than the tests
  };
  const display = ["--auto-servernum", "--server-args=-screen 0 1280x1280x24"];
  const command = ["WebKitWebDriver", `--port=${port}`];
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", [...display, ...command], { env, detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  driver.unref();
  process.prependListener("exit", () => process.kill(-driver.pid));
  ["SIGINT", "SIGTERM"].forEach((signal) => process.on(signal, () => process.exit(1)));

  const address = `http://127.0.0.1:${port}`;
  await persist(() => send("GET", `${address}/status`), "WebKitWebDriver to start");
  const { sessionId } = await send("POST", `${address}/session`, { capabilities: {} });
  const session = `${address}/session/${sessionId}`;
  return { page: new Page(session), close: () => send("DELETE", session) };
}
