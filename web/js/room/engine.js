// A room's client, which is C: see src/wasm/room/room.c.
import { compile } from "../assets.js";
import { once } from "../once.js";
import { Wasm } from "../wasm.js";

/** @type {Wasm<RoomExports>} */
const client = new Wasm();
export const { call, read, ask, draw } = client;

/** Where the client's own messages go. @type {{send(message: string): void}} */
export const outlet = { send() {} };

/** @param {number} address @param {number} length */
const send = (address, length) => outlet.send(new TextDecoder().decode(client.bytesAt(address, length)));

export const loadClient = once(async () => client.start(await compile("room.wasm"), { send }));
