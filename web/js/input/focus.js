// Moves the focus about a dialog by directions, for a gamepad or the arrow keys.

/**
 * The nearest control above or below, favouring those in the same column.
 * @param {Element} from
 * @param {Element[]} controls
 * @param {boolean} down
 */
function nextInColumn(from, controls, down) {
  const here = from.getBoundingClientRect();
  const distances = controls.map((control) => {
    const { top, bottom, left, right } = control.getBoundingClientRect();
    const along = down ? top - here.bottom : here.top - bottom;
    const aside = Math.max(0, left - here.right, here.left - right);
    // A bar that stays in view lies over cards that come before it.
    const last = control.closest("footer, header, .jumps") ? 1e4 : 0;
    return along < -1 ? Infinity : along + 4 * aside + Math.abs(left - here.left) / 1e3 + last;
  });
  const least = Math.min(...distances);
  return least < Infinity ? controls[distances.indexOf(least)] : undefined;
}

/** @param {Element} dialog @param {string} way */
export function moveFocus(dialog, way) {
  const controls = [...dialog.querySelectorAll("button:enabled, select, summary, [type=radio]")].filter(
    (control) => control.getClientRects().length > 0 && !control.closest("details:not([open]) > div"),
  );
  const from = /** @type {Element} */ (document.activeElement);
  const place = controls.indexOf(from);
  const forward = way === "down" || way === (document.dir === "rtl" ? "left" : "right");
  const inOrder = controls.at(forward ? (place + 1) % controls.length : Math.max(place, 0) - 1);
  const inGrid = (way === "up" || way === "down") && from.closest(".map, .puzzles, .cards, .swatches, .menu");
  const next = /** @type {HTMLElement} */ ((inGrid && nextInColumn(from, controls, forward)) || inOrder);
  next?.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
}

/** Among cards, the arrow keys do what a gamepad's cross does. @param {KeyboardEvent} event */
export function browseByArrows(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.key.startsWith("Arrow") && !event.altKey && target.closest(".map, .puzzles, .cards, .menu")) {
    event.preventDefault();
    moveFocus(/** @type {Element} */ (event.currentTarget), event.key.slice("Arrow".length).toLowerCase());
  }
}
