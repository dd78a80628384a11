// Where the rooms' server is, and the questions that a page asks it from outside a room.
import { addressOf } from "../assets.js";
import { attempt } from "../optional.js";
import { keyOf } from "./link.js";

/** The one place that knows the server's address: today, that of the site itself. @param {string} route */
export const serverAddress = (route) => addressOf(`api/${route}`);

/** @param {string} code @param {string} route */
export const roomAddress = (code, route) => serverAddress(`rooms/${keyOf(code)}/${route}`);

/** @param {string} code */
export const openSocket = (code) => new WebSocket(roomAddress(code, "socket").replace(/^http/, "ws"));

/** Why this server has no rooms, or else where others reach it. */
export async function askServer() {
  const response = await attempt(() => fetch(serverAddress("address"), { cache: "no-store" }));
  if (!response || response.status >= 500) {
    return { closed: "unreachable", address: null };
  }
  const { rooms, address = null } = (await attempt(() => response.json())) ?? {};
  return { closed: rooms ? "" : rooms === false ? "rooms_off" : "no_server", address };
}

/**
 * Asks whether a room has this code, without opening one.
 * @param {string} code
 * @returns {Promise<string>} "found", or else why not.
 */
export const findRoom = (code) =>
  new Promise((resolve) => {
    const socket = openSocket(code);
    socket.onopen = () => socket.send("find");
    socket.onclose = ({ reason }) => resolve(["found", "no_room", "busy"].includes(reason) ? reason : "unreachable");
  });
