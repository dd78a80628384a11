// Chooses the theme. Its colours are in src/view/theme.c, and so, through the build, in themes.css.
import { ask } from "../engine.js";
import { on, redraw } from "../game.js";
import { setting } from "../storage/profile.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

function apply() {
  const name = setting("theme") || "auto";
  const { colours } = ask(
    "use_theme",
    name === "auto" && moreContrast.matches ? "contrast" : name,
    dark.matches,
  );
  document.documentElement.dataset.theme = name;
  const hex = (/** @type {string} */ colour) => `#${colours[colour].toString(16).padStart(6, "0")}`;
  document.querySelector("[name=theme-color]")?.setAttribute("content", hex("page"));
  for (const chosen of ["player", "tail", "rival"]) {
    document.body.style.setProperty(`--${chosen}`, hex(chosen));
  }
  redraw();
}

export function startTheme() {
  on("settings", apply);
  dark.addEventListener("change", apply);
  moreContrast.addEventListener("change", apply);
}
