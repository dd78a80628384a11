// For things that are loaded when they are first needed, and only once.

/**
 * Makes a function that loads something once, and tries again at the next call if that failed.
 * @template T
 * @param {() => Promise<T>} begin
 */
export function once(begin) {
  /** @type {Promise<T> | undefined} */
  let begun;
  return () =>
    (begun ??= begin().catch((error) => {
      begun = undefined;
      throw error;
    }));
}
