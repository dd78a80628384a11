// Writes a type for each WebAssembly module from its EXPORT declarations, so that tsc checks every
// call into C. src/wasm/ gives OuroExports, and src/wasm/lesson/ LessonExports.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

import { listFiles } from "../site/files.js";

/** @type {Record<string, string>} */
const RESULTS = { void: "void", "const char *": "TextAddress" };

/** @param {string} declaration As "bool calm". A text is passed by its length: see bridge.h. */
function parameter(declaration) {
  const name = declaration.match(/\w+$/);
  const type = declaration.startsWith("bool ") ? "boolean" : "number";
  return declaration === "size_t length" ? "text: string | Uint8Array" : `${name}: ${type}`;
}

/** @param {string} path */
function declare(path) {
  const module = path.includes("/") ? dirname(path) : "ouro";
  const found = readFileSync(`src/wasm/${path}`, "utf8").matchAll(/^EXPORT\(([^)]+)\)/gm);
  const methods = [...found].map(([, list]) => {
    const [result, name, ...taken] = list.split(/,\s*/);
    const parameters = taken.filter((each) => each !== "void").map(parameter);
    return `  ${name}(${parameters.join(", ")}): ${RESULTS[result] ?? "number"};\n`;
  });
  return `interface ${module[0].toUpperCase()}${module.slice(1)}Exports {\n${methods.join("")}}\n`;
}

const sources = listFiles("src/wasm").filter((path) => path.endsWith(".c"));
mkdirSync("build", { recursive: true });
writeFileSync("build/wasm-exports.d.ts", sources.map(declare).join(""));
