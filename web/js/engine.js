// The page's one copy of the game: ouro.wasm, which is the C in src/ behind the functions of src/wasm/.
import { compile, load } from "./assets.js";
import { once } from "./once.js";
import { Wasm } from "./wasm.js";

/** @type {Wasm<OuroExports>} */
export const engine = new Wasm();
export const { call, read, ask, draw } = engine;

/** The text of the levels that ship with the game. See src/levels/pack.h. */
export const loadLevelPack = once(async () => (await load("levels.txt")).text());

export const startEngine = once(async () => {
  const [code, pack] = await Promise.all([compile("ouro.wasm"), loadLevelPack()]);
  await engine.start(code, { now: () => Date.now() });
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  call("start", high, low);
  call("set_pack", pack);
});
