// The page's one copy of the game: ouro.wasm, which is the C in src/ behind the functions of src/wasm/.
import { compile, load } from "./assets.js";
import { once } from "./once.js";
import { Wasm } from "./wasm.js";

/** @type {Wasm<OuroExports>} */
export const engine = new Wasm();
export const { call, read, ask, draw } = engine;

/** The text of the levels that ship with the game. See src/levels/pack.h. */
export const loadLevelPack = once(async () => (await load("levels.txt")).text());

/** The module for levels, which has the solver and so the daily puzzle's generator. @type {Wasm<EditorExports>} */
export const editorWasm = new Wasm();

/** @param {number} date @param {number} address @param {number} size */
const copyPuzzle = (date, address, size) =>
  engine.bytesAt(address).set(editorWasm.bytesAt(editorWasm.call("daily_puzzle", date), size));

/** @type {(...values: number[]) => number} */
let computerMove;

/** A page on which games are played says where the computer's moves come from. @param {typeof computerMove} answer */
export const setComputer = (answer) => void (computerMove = answer);

/** @type {typeof computerMove} */
const askComputer = (...values) => computerMove(...values);

/** Tells the game which date it is here. */
export const setZone = () => call("set_zone", -60 * new Date(Date.now()).getTimezoneOffset());

export const startEngine = once(async () => {
  const [code, pack] = await Promise.all([compile("ouro.wasm"), loadLevelPack()]);
  await engine.start(code, { now: () => Date.now(), puzzle: copyPuzzle, computer: askComputer });
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  call("start", high, low);
  call("set_pack", pack);
  setZone();
});

/** Answers with the module's code, from which a worker can make a copy. */
export const startEditorWasm = once(async () => {
  const [code] = await Promise.all([compile("editor.wasm"), startEngine()]);
  await editorWasm.start(code);
  call("use_generator");
  return code;
});

/** Loads what it takes to open a link. If that fails, the link is refused. @param {string} link */
export const prepareFor = (link) => /level=daily/i.test(link) && startEditorWasm().catch(() => {});
