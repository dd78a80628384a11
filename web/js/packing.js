// Bytes made small, and made into text that is safe in a link.

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** Takes plain base64 too. @param {string} text */
export const fromBase64 = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

/** @param {BlobPart} bytes */
export const gunzip = (bytes) => new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));

/** @param {ReadableStream} stream */
export const bytesOf = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());
