// Writes NAME.br beside each file that the first board waits for. `ouro serve` sends that to a browser
// that takes Brotli. It is a tenth smaller than gzip, but too slow to make while a visitor waits.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";

/** @param {string} site @param {string} earlier The last build's site, whose work is used again if it still fits. */
export function compressFirstFiles(site, earlier) {
  const page = readFileSync(join(site, "index.html"), "utf8");
  for (const [, path] of page.matchAll(/(?:href|src)="([^"]+\.(?:wasm|js|css))"/g)) {
    const bytes = readFileSync(join(site, path));
    const kept = existsSync(join(earlier, `${path}.br`)) && readFileSync(join(earlier, `${path}.br`));
    const fits = kept && brotliDecompressSync(kept).equals(bytes);
    writeFileSync(join(site, `${path}.br`), fits ? kept : brotliCompressSync(bytes));
  }
}
