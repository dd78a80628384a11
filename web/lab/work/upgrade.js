// Keeps the drafts of earlier releases compiling.

/** A draft from release 0.2, with the engine's names as they are now. @param {string} text */
export const upgraded = (text) =>
  text
    .replaceAll('"engine/twisted/', '"engine/twists/common/')
    .replace(/\.allows = [^,]*OURO_ALLOWS_MAZE,/, ".traits = OURO_TRAIT_MAZES | OURO_TRAIT_PACES,")
    .replace(/^ *\.allows = OURO_ALLOWS_[^,]*,\n/gm, "");
