// A part of a room's screen that is built again only when what it shows has changed, so that
// someone else's arrival never closes a list or takes the focus.
import { fill } from "../dom.js";
import { language } from "../i18n.js";

/** @type {Map<HTMLElement, string>} */
const shown = new Map();

/** For a change that no section's facts tell of, such as the theme's. */
export const forgetSections = () => shown.clear();

/** The button that a finger or a mouse is down on. Replacing it now would lose the click. @type {Element | null} */
let pressed = null;

/** @param {() => void} showAll Shows what had to wait for a press to end. */
export function startSections(showAll) {
  addEventListener("pointerdown", ({ target }) => (pressed = /** @type {Element} */ (target).closest("button, label")));
  const release = () => {
    pressed = null;
    setTimeout(showAll); // after the click
  };
  ["pointerup", "pointercancel"].forEach((name) => addEventListener(name, () => pressed && release()));
}

/** @param {HTMLElement} section @param {unknown} facts @param {() => (Node | string | false)[]} build */
export function renew(section, facts, build) {
  const wanted = JSON.stringify([language, facts]);
  if (shown.get(section) !== wanted && !section.contains(pressed)) {
    shown.set(section, wanted);
    const focus = section.contains(document.activeElement) && document.activeElement?.id;
    fill(section, ...build());
    document.getElementById(focus || "")?.focus({ preventScroll: true });
  }
}
