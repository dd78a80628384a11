// Calls into a room's client, which is C: see src/wasm/room/room.c.
import { load } from "../assets.js";
import { once } from "../once.js";
import { show } from "../screen/board.js";

/** @type {Record<string, any>} */
let client;
/** @type {Uint8Array} */
let bytes;
const decoder = new TextDecoder();

/** Where the client's own messages go. @type {{send(message: string): void}} */
export const outlet = { send() {} };

export const loadClient = once(async () => {
  const send = (/** @type {number} */ start, /** @type {number} */ length) =>
    outlet.send(decoder.decode(bytes.subarray(start, start + length)));
  const module = await (await load("room.wasm")).arrayBuffer();
  client = (await WebAssembly.instantiate(module, { page: { send } })).instance.exports;
  bytes = new Uint8Array(client.memory.buffer);
});

/** @param {number | boolean | string | Uint8Array} value */
function pass(value) {
  if (typeof value !== "string" && typeof value !== "object") {
    return value;
  }
  const whole = typeof value === "string" ? new TextEncoder().encode(value) : value;
  bytes.set(whole.subarray(0, client.inbox_size()), client.inbox_address());
  return Math.min(whole.length, client.inbox_size());
}

/** @type {Caller<RoomExports>} */
export const call = (name, ...values) => client[name](...values.map(pass));

/** For a function that answers with text. @type {Reader<RoomExports, string>} */
export function read(name, ...values) {
  const start = Number(call(name, ...values));
  return decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
}

/** @param {HTMLCanvasElement} canvas @param {number} address @param {{width: number, height: number}} size */
export const showPicture = (canvas, address, size) => show(canvas, address, size, undefined, client.memory);
