// Writes the page's colours as a stylesheet, asking the game for them, so that they live in C alone.
import { readFileSync } from "node:fs";

import { Wasm } from "../../web/js/wasm.js";

const ROUNDED_TYPE = "ui-rounded, system-ui, sans-serif";
const PIXEL_TYPE = "ui-monospace, monospace";

/** The player chooses these, so web/js/screen/theme.js sets them. */
const OUTFIT = ["player", "tail", "rival"];

const hex = (/** @type {number} */ colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @param {string} path Of ouro.wasm. */
export async function themeStyles(path) {
  /** @type {Wasm<OuroExports>} */
  const engine = new Wasm();
  await engine.start(new WebAssembly.Module(readFileSync(path)), { now: Date.now, puzzle() {}, computer() {} });

  /** @param {string} selector @param {string} name */
  function rule(selector, name, systemDark = false) {
    const { dark, pixels, colours } = engine.ask("use_theme", name, systemDark);
    const properties = [
      `color-scheme: ${dark ? "dark" : "light"}`,
      `--round: ${pixels ? 0 : 1}`,
      `--display: ${pixels ? PIXEL_TYPE : ROUNDED_TYPE}`,
      `--glow: ${pixels || name === "contrast" ? 0 : 1}`,
      ...Object.entries(colours)
        .filter(([colour]) => !OUTFIT.includes(colour))
        .map(([colour, value]) => `--${colour}: ${hex(value)}`),
      `--wash: ${hex(colours.text)}12`, // color-mix() is too new for some browsers that can play
    ];
    return `${selector} { ${properties.join("; ")}; }`;
  }

  const chosen = engine.read("theme_names").split(" ").filter((name) => name !== "auto");
  return [
    "/* Written by the build from src/view/theme.c. */",
    rule(":root", "auto"),
    `@media (prefers-color-scheme: dark) { ${rule(":root", "auto", true)} }`,
    `@media (prefers-contrast: more), (forced-colors: active) { ${rule(":root", "contrast")} }`,
    ...chosen.map((name) => rule(`:root[data-theme="${name}"]`, name)),
    "",
  ].join("\n");
}
