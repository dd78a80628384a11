// Uses optional features of the browser safely.
// A browser may lack, deny or break any feature that the game can do without: in a frame, over
// plain HTTP, in a private window, or by a policy.

/**
 * Uses such a feature, and gives undefined if that throws. A promise that it gives never rejects.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
export function attempt(use) {
  try {
    const result = use();
    return result instanceof Promise ? /** @type {T} */ (result.catch(() => {})) : result;
  } catch {
    return undefined;
  }
}

export const gamepads = () =>
  attempt(() => navigator.getGamepads().filter((pad) => pad !== null)) ?? [];
