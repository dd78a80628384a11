// Fetches the compiler's package, which tools/lab/compiler.js writes, and keeps it for offline use.
import { addressOf } from "../../js/assets.js";
import { attempt } from "../../js/optional.js";
import { gunzip } from "../../js/packing.js";
import { Stopped } from "../common/remote.js";

const FAMILY = "ouro-compiler ";

/** @param {string} version @param {string} name */
const placeOf = (version, name) => addressOf(`lab/compiler/${version}-${name}`);

/** @param {string} address @param {Cache | undefined} cache @param {(bytes: number) => void} count */
async function download(address, cache, count, options = {}) {
  const response = (await cache?.match(address)) ?? (await fetch(address, options));
  if (!response.ok || !response.body) {
    throw new Stopped({ kind: response.status < 500 ? "no_compiler" : "not_loaded" });
  }
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {string} version @param {Cache | undefined} cache @param {(share: number) => void} onProgress */
async function downloadAll(version, cache, onProgress) {
  const place = (/** @type {string} */ name) => placeOf(version, name);
  // A browser may remember that it was missing, and a host may answer any address with its home page.
  const list = await download(place("sizes.json"), cache, () => {}, { cache: "no-cache" });
  /** @type {Record<string, number> | undefined} */
  const sizes = attempt(() => JSON.parse(new TextDecoder().decode(list)));
  if (!sizes) {
    throw new Stopped({ kind: "no_compiler" });
  }
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const files = new Map([[place("sizes.json"), list]]);
  for (const [name, size] of Object.entries(sizes)) {
    const bytes = await download(place(`${name}.bin`), cache, (more) => onProgress((done += more) / total));
    if (bytes.byteLength !== size) {
      throw new Stopped({ kind: "no_compiler" });
    }
    files.set(place(`${name}.bin`), bytes);
  }
  return files;
}

/** @param {Cache} cache @param {string} name Its own. @param {Map<string, ArrayBuffer>} files */
async function keep(cache, name, files) {
  const older = (await caches.keys()).filter((each) => each.startsWith(FAMILY) && each !== name);
  await Promise.all(older.map((each) => caches.delete(each)));
  for (const [address, bytes] of files) {
    if (!(await cache.match(address))) {
      await cache.put(address, new Response(bytes));
    }
  }
}

/**
 * Hands `use` a function that gives each of the compiler's files, unpacked. Only a package that it
 * could use is kept.
 * @param {string} version
 * @param {(share: number) => void} onProgress
 * @param {(file: (name: string) => Response) => unknown} use
 */
export async function openPackage(version, onProgress, use) {
  const name = FAMILY + version;
  const cache = await attempt(() => caches.open(name)); // over plain HTTP there is none
  const files = await downloadAll(version, cache, onProgress).catch((error) => {
    throw error instanceof TypeError ? new Stopped({ kind: "not_loaded" }) : error;
  });
  await use((file) => {
    const packed = /** @type {ArrayBuffer} */ (files.get(placeOf(version, `${file}.bin`)));
    return new Response(gunzip(packed), { headers: { "Content-Type": "application/wasm" } });
  });
  await attempt(() => cache && keep(cache, name, files));
  files.clear();
}
