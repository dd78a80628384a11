// A member of a room, for a test: the protocol of docs/reference/room-messages.md over a bare WebSocket.
import { createHash, randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import http from "node:http";

import { until } from "./support.js";

const [BOARD, STEP] = [2, 3];
export const [TEXT, BINARY, CLOSE, PING, PONG] = [1, 2, 8, 9, 10];

/** A client's frame. Its mask is zero, which changes nothing. */
export function frame(opcode, content) {
  const payload = Buffer.from(content);
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([0x80 | opcode, ...size, 0, 0, 0, 0]), payload]);
}

/** Takes whole frames of the server's off `bytes`, and returns what is left. */
export function readFrames(bytes, take) {
  while (bytes.length >= 2) {
    const start = bytes[1] === 126 ? 4 : 2;
    const end = bytes.length < start ? Infinity : start + (start === 4 ? bytes.readUInt16BE(2) : bytes[1]);
    if (bytes.length < end) {
      break;
    }
    take(bytes[0] & 15, bytes.subarray(start, end));
    bytes = bytes.subarray(end);
  }
  return bytes;
}

/** Emits "message" for each binary message. `closed` is the status and reason, once there is one. */
export class Guest extends EventEmitter {
  steps = 0;
  boards = [];

  constructor(socket) {
    super();
    let rest = Buffer.alloc(0);
    this.socket = socket.setNoDelay();
    socket.on("data", (piece) => {
      rest = readFrames(rest.length ? Buffer.concat([rest, piece]) : piece, this.#take);
    });
    socket.on("error", () => {}).on("close", () => (this.closed ??= [1006, ""]));
  }

  #take = (opcode, payload) => {
    if (opcode === TEXT) {
      const message = JSON.parse(payload);
      Object.assign(this, message.members ? { lobby: message } : message);
    } else if (opcode === BINARY) {
      this.steps += payload[0] === STEP;
      if (payload[0] === BOARD) {
        this.boards.push({ seat: payload[11] - 1 });
      }
      this.emit("message", payload);
    } else if (opcode === PING) {
      this.socket.write(frame(PONG, payload));
    } else if (opcode === CLOSE) {
      this.closed = [payload.readUInt16BE(), String(payload.subarray(2))];
      this.socket.end();
    }
  };

  say(...messages) {
    this.socket.write(Buffer.concat(messages.map((message) => frame(TEXT, message))));
  }
}

/** Gives a Guest that has said nothing yet, or the status of a refusal. */
export function dial(site, code, { headers, client = http, ...options } = {}) {
  const key = randomBytes(16).toString("base64");
  const proof = createHash("sha1").update(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`).digest("base64");
  const handshake = {
    connection: "Upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": key,
  };
  return new Promise((resolve, reject) => {
    client
      .get(`${site}api/rooms/${code}/socket`, { agent: false, ...options, headers: { ...handshake, ...headers } })
      .on("response", (reply) => resolve(reply.resume().statusCode))
      .on("upgrade", (reply, socket, early) => {
        socket.unshift(early);
        const proven = reply.headers["sec-websocket-accept"] === proof;
        return proven ? resolve(new Guest(socket)) : reject(new Error("a wrong handshake"));
      })
      .on("error", reject);
  });
}

/** Waits until the guest has been welcomed or turned away. With a `lobby`, it comes back to that room. */
export async function join(site, code, { token = randomBytes(16).toString("hex"), link = "", lobby, ...options } = {}) {
  const guest = Object.assign(await dial(site, code, options), { token });
  guest.say(lobby ? `rejoin ${token} ${JSON.stringify(lobby)}` : `join ${token} ${link}`);
  while (guest.you === undefined && !guest.closed) {
    await new Promise((resolve) => guest.socket.once("data", resolve).once("close", resolve));
  }
  return guest;
}

/** Gives the server's answer to whether a room has this code. */
export async function find(site, code, options) {
  const guest = await dial(site, code, options);
  guest.say("find");
  await until(() => guest.closed);
  return guest.closed[1];
}
