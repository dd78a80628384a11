// Chooses the theme. Its colours are in src/view/theme.c, and so, through the build, in themes.css.
import { onSystemTheme, themeInUse } from "../appearance.js";
import { ask } from "../engine.js";
import { emit, on, redraw } from "../game.js";
import { setting } from "../storage/profile.js";

function apply() {
  document.documentElement.dataset.theme = setting("theme") || "auto";
  const { colours } = ask("use_theme", ...themeInUse());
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
  onSystemTheme(apply);
}
