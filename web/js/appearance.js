// What the user's system and settings ask of a picture: a theme, and whether things may move.

const dark = matchMedia("(prefers-color-scheme: dark)");
const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** A theme's name, and whether the system is dark: what a module's use_theme takes. @returns {[string, boolean]} */
export function themeInUse() {
  const chosen = document.documentElement.dataset.theme ?? "auto";
  return [chosen === "auto" && moreContrast.matches ? "contrast" : chosen, dark.matches];
}

/** @param {() => void} listener */
export function onSystemTheme(listener) {
  dark.addEventListener("change", listener);
  moreContrast.addEventListener("change", listener);
}
