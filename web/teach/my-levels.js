// The levels that the teacher has drawn in this browser. The game's own code reads them.
import { compile } from "../js/assets.js";
import { ask, startEngine } from "../js/engine.js";
import { once } from "../js/once.js";
import { Wasm } from "../js/wasm.js";
import { PLAYER_KEY, PROFILE_KEYS, keysOf } from "../js/storage/keys.js";

/** @type {Wasm<EditorExports>} */
const editor = new Wasm();
const startEditor = once(async () => editor.start(await compile("editor.wasm")));

/** Those that can be played, the latest first. @returns {Promise<{name: string, text: string}[]>} */
export async function myLevels() {
  const keys = new Set([...PROFILE_KEYS, ...keysOf(localStorage.getItem(PLAYER_KEY) ?? "")]);
  const profiles = [...keys].flatMap((key) => localStorage.getItem(key) ?? []);
  if (profiles.length === 0) {
    return [];
  }
  await Promise.all([startEditor(), startEngine()]);
  profiles.forEach((text) => ask("merge_profile", text));
  /** @type {{changedAt: number, text: string}[]} */
  const kept = ask("stored_levels").levels;
  return kept
    .sort((a, b) => b.changedAt - a.changedAt)
    .map(({ text }) => ({ ...editor.ask("summary", text), text }))
    .filter(({ playable }) => playable);
}
