// Packs the lab's compiler into a folder of its own: node tools/lab/compiler.js FOLDER
//
// The files are gzipped here and unpacked by the page, so a host needs no setting to send them
// small. Their names end in .bin, since some hosts would tell the browser to unpack a .gz.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const PACKAGE = "node_modules/@yowasp/clang";
const BLOCK = 512;
/** C for WebAssembly: no C++, and no headers for other processors. */
const NEEDED = new RegExp(
  "^(include/(wasm32-wasip1.*|(__std|std|float|__float|limits|inttypes|iso646|tgmath)\\w*\\.h)" +
    "|lib/[\\w-]+(/(libc|libclang_rt\\.builtins)\\.a)?|include|lib)$",
);

/** Leaves out of a tar archive what the lab never reads, which is nine tenths. @param {Buffer} tar */
function trimmed(tar) {
  const kept = [];
  for (let start = 0, end = 0; tar[start]; start = end) {
    const field = (/** @type {number} */ at, /** @type {number} */ size) =>
      tar.toString("latin1", start + at, start + at + size).split("\0")[0];
    end = start + BLOCK * (1 + Math.ceil(parseInt(field(124, 12), 8) / BLOCK));
    if (NEEDED.test(field(0, 100))) {
      kept.push(tar.subarray(start, end));
    }
  }
  return Buffer.concat([...kept, Buffer.alloc(2 * BLOCK)]);
}

const folder = process.argv[2];
const { version } = JSON.parse(readFileSync(`${PACKAGE}/package.json`, "utf8"));
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

/** @type {Record<string, number>} */
const sizes = {};
for (const name of readdirSync(`${PACKAGE}/gen`).filter((each) => !each.endsWith(".js"))) {
  const bytes = readFileSync(`${PACKAGE}/gen/${name}`);
  const packed = gzipSync(name.endsWith(".tar") ? trimmed(bytes) : bytes);
  writeFileSync(join(folder, `${version}-${name}.bin`), packed);
  sizes[name] = packed.length;
}
writeFileSync(join(folder, `${version}-sizes.json`), JSON.stringify(sizes));
writeFileSync(
  join(folder, "NOTICE.txt"),
  `This is clang and lld, built for WebAssembly by the YoWASP project: @yowasp/clang ${version}.
The programs are unchanged. Of their headers and libraries, only those for C are here.

LLVM is under the Apache License 2.0 with LLVM Exceptions: https://llvm.org/LICENSE.txt
Its C library is wasi-libc, whose licences are at https://github.com/WebAssembly/wasi-libc
`,
);
