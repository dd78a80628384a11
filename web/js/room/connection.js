// The WebSocket to a room. After a drop it comes back by itself, as the same member.
//
// The server stores nothing, so a restart loses its rooms. Each page therefore keeps the lobby that
// it last saw, and hands that over when it comes back. If the room is gone, it is set up from that.
import { attempt } from "../optional.js";
import { call, outlet } from "./engine.js";
import { keyOf } from "./link.js";
import { openSocket } from "./server.js";

const TICK_MS = 250; // CLIENT_PING_MS
const TICKS_A_LOBBY_PING = 4;
const TICKS_TO_RETRY = 4;
/** Counted in ticks, not time, since a tab in the background gets few of them. */
const SILENT_TICKS = 16;
/** For a first visit. A member goes on trying for as long as the page is open. */
const HOPELESS_TICKS = 180;
const WITH_REASON = 4000;
/** These are no cause to give up. */
const PASSING = ["too_fast", "too_slow", "stopped"];
const TOKEN_KEY = "ouro.room";
const LOBBY_KEY = "ouro.room.lobby";

/** It stands for this tab, and so outlasts a reload. */
const token =
  attempt(() => sessionStorage.getItem(TOKEN_KEY)?.match(/^[\da-f]{32}$/)?.[0]) ??
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16)).join("");

/**
 * @typedef {object} Listener
 * @property {() => void} welcomed
 * @property {(lobby: import("./types.js").Lobby) => void} changed
 * @property {(reason: string) => void} dropped It is trying again.
 * @property {(reason: string) => void} ended
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  socket;
  you = 0;
  playing = false;
  ticks = 0;
  silentTicks = 0;
  lostTicks = 0;

  /** @param {string} code @param {string} options @param {Listener} listener */
  constructor(code, options, listener) {
    this.code = code;
    const [keptFor, kept] = attempt(() => sessionStorage.getItem(LOBBY_KEY)?.split("\n")) ?? [];
    /** The latest lobby, as the server wrote it. */
    this.lobby = keptFor === keyOf(code) ? kept : "";
    this.options = options;
    this.listener = listener;
    this.timer = setInterval(() => this.tick(), TICK_MS);
    attempt(() => sessionStorage.setItem(TOKEN_KEY, token));
    outlet.send = (message) => this.send(message);
    this.dial();
  }

  /** @param {string} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(message);
    }
  }

  dial() {
    const socket = (this.socket = openSocket(this.code));
    this.silentTicks = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      call("open");
      this.send(this.lobby ? `rejoin ${token} ${this.lobby}` : `join ${token} ${this.options}`);
      call("ping", performance.now());
    };
    socket.onmessage = ({ data }) => this.hear(data);
    socket.onclose = ({ code, reason }) =>
      code === WITH_REASON && !PASSING.includes(reason) ? this.end(reason) : this.drop(reason);
  }

  /** @param {string | ArrayBuffer} data */
  hear(data) {
    this.silentTicks = this.lostTicks = 0;
    if (typeof data !== "string") {
      call("hear", new Uint8Array(data), performance.now());
      return;
    }
    const message = JSON.parse(data);
    if (message.members) {
      this.playing = message.playing;
      this.lobby = data;
      attempt(() => sessionStorage.setItem(LOBBY_KEY, `${keyOf(this.code)}\n${data}`));
      this.listener.changed({ ...message, you: this.you });
    } else if (message.edition === call("edition")) {
      this.you = message.you;
      this.listener.welcomed();
    } else {
      this.stop(); // without leaving, since a reload brings the right page to the same place
      this.listener.ended("outdated");
    }
  }

  tick() {
    this.ticks++;
    this.silentTicks++;
    if (++this.lostTicks > HOPELESS_TICKS && !this.lobby) {
      this.end("unreachable");
    } else if (!this.socket) {
      if (this.silentTicks >= TICKS_TO_RETRY) {
        this.dial();
      }
    } else if (this.silentTicks > SILENT_TICKS) {
      this.drop();
    } else if (this.playing || document.hidden || this.ticks % TICKS_A_LOBBY_PING === 0) {
      call("ping", performance.now());
    }
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
  }

  drop(reason = "") {
    this.hangUp();
    this.silentTicks = 0;
    this.listener.dropped(reason);
  }

  /** @param {string} reason */
  end(reason) {
    this.leave();
    this.listener.ended(reason);
  }

  stop() {
    clearInterval(this.timer);
    this.hangUp();
  }

  leave() {
    attempt(() => sessionStorage.removeItem(LOBBY_KEY));
    this.send("leave");
    this.stop();
  }
}
