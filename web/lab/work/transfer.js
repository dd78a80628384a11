// Code on its way to or from a file or a link.
import { decodeText } from "../../js/files.js";
import { bytesOf, fromBase64, gunzip, toBase64 } from "../../js/packing.js";
import { Stopped } from "../common/remote.js";

/** As the course server takes. */
const MOST_BYTES = 32 * 1024;

const tooLarge = () => new Stopped({ kind: "too_large", value: MOST_BYTES / 1024 });

/** @param {string} text */
export function checkSize(text) {
  if (new TextEncoder().encode(text).length > MOST_BYTES) {
    throw tooLarge();
  }
  return text;
}

/** What Windows' editors save is as good as UTF-8. @param {Uint8Array} bytes */
function decode(bytes) {
  try {
    return decodeText(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {Uint8Array} bytes */
function asCode(bytes) {
  const text = decode(bytes).replace(/\r\n?/g, "\n");
  if (text.includes("\0") || !text.trim()) {
    throw new Stopped({ kind: "not_code" });
  }
  return checkSize(text);
}

/** Throws a Stopped. @param {Blob} file */
export async function readFile(file) {
  if (file.size > 4 * MOST_BYTES) {
    throw tooLarge();
  }
  const content = await file.arrayBuffer().catch(() => Promise.reject(new Stopped({ kind: "not_code" })));
  return asCode(new Uint8Array(content));
}

/** @param {string} text */
export async function packCode(text) {
  const packed = new Blob([checkSize(text)]).stream().pipeThrough(new CompressionStream("gzip"));
  return toBase64(await bytesOf(packed));
}

/** Throws a Stopped, and stops unpacking at the limit. @param {string} code */
export async function unpackCode(code) {
  let size = 0;
  const limit = new TransformStream({
    transform: (chunk, next) => ((size += chunk.length) > MOST_BYTES ? next.error() : next.enqueue(chunk)),
  });
  try {
    return asCode(await bytesOf(gunzip(fromBase64(code)).pipeThrough(limit)));
  } catch {
    throw size > MOST_BYTES ? tooLarge() : new Stopped({ kind: "bad_link" });
  }
}
