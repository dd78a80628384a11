// Chooses the theme. Its colours are in src/view/theme.c, and so, through the build, in themes.css.
import { ask } from "../engine.js";
import { emit, on, redraw } from "../game.js";
import { setting } from "../storage/profile.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

const chosen = () => setting("theme") || "auto";

/** What a module's use_theme takes. @returns {[string, boolean]} */
export const themeInUse = () => [chosen() === "auto" && moreContrast.matches ? "contrast" : chosen(), dark.matches];

function apply() {
  const { colours } = ask("use_theme", ...themeInUse());
  document.documentElement.dataset.theme = chosen();
  const hex = (/** @type {string} */ colour) => `#${colours[colour].toString(16).padStart(6, "0")}`;
  document.querySelector("[name=theme-color]")?.setAttribute("content", hex("page"));
  for (const colour of ["player", "tail", "rival"]) {
    document.body.style.setProperty(`--${colour}`, hex(colour));
  }
  redraw();
  emit("theme");
}

export function startTheme() {
  on("settings", apply);
  dark.addEventListener("change", apply);
  moreContrast.addEventListener("change", apply);
}
