// The levels that the teacher has drawn in this browser. The game's own code reads them.
import { ask, startEngine } from "../js/engine.js";
import { once } from "../js/once.js";
import { Wasm, compile } from "../js/wasm.js";

const PROFILE_KEY = "ouro.profile"; // js/storage/profile.js keeps it, but needs the game's page

/** @type {Wasm<EditorExports>} */
const editor = new Wasm();
const startEditor = once(async () => editor.start(await compile("editor.wasm")));

/** Those that can be played, the latest first. @returns {Promise<{name: string, text: string}[]>} */
export async function myLevels() {
  const profile = localStorage.getItem(PROFILE_KEY);
  if (!profile) {
    return [];
  }
  await Promise.all([startEditor(), startEngine()]);
  ask("merge_profile", profile);
  /** @type {{changedAt: number, text: string}[]} */
  const kept = ask("stored_levels").levels;
  return kept
    .sort((a, b) => b.changedAt - a.changedAt)
    .map(({ text }) => ({ ...editor.ask("summary", text), text }))
    .filter(({ playable }) => playable);
}
