// What the course keeps in this browser, for all its tabs. Each value has a storage key of its own,
// so that two tabs never overwrite each other's.
import { addressOf, SERVED } from "../js/assets.js";
import { attempt } from "../js/optional.js";

// With the site's path, since two classes may have servers on one host. The game in one file has no site.
const PREFIX = `ouro.course.v1:${SERVED ? new URL(addressOf("")).pathname : ""}:`;

/** @type {Map<string, unknown>} What localStorage would not take. */
const unstored = new Map();

/** @param {string} name @returns {any} Undefined for a missing or damaged value. */
export const recall = (name) =>
  unstored.has(name) ? unstored.get(name) : attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? ""));

/** @param {string} name */
export function forget(name) {
  unstored.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** @param {string} name @param {unknown} value */
export function keep(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    forget(name); // or a reload would bring back the older value
    unstored.set(name, value);
  }
}

export function keptNames() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...unstored.keys(), ...stored])];
}

/** Whether it would outlive this page. @param {string} name */
export const isStored = (name) => !unstored.has(name);

/** @param {() => void} listener */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && listener());
}
