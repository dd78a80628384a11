// Where the rooms' server is, and the questions that a page asks it from outside a room.
import { addressOf } from "../assets.js";
import { attempt } from "../optional.js";
import { configuredAddress } from "../storage/config.js";
import { keyOf } from "./link.js";

/** A static site names the server of its rooms in config.js. Any other site is that server. */
const elsewhere = () => configuredAddress("rooms_url");

/** @param {string} route */
export const serverAddress = (route) => `${elsewhere() || addressOf("")}api/${route}`;

/** @param {string} code @param {string} route */
export const roomAddress = (code, route) => serverAddress(`rooms/${keyOf(code)}/${route}`);

/** @param {string} code */
export const openSocket = (code) => new WebSocket(roomAddress(code, "socket").replace(/^http/, "ws"));

/** Why this server has no rooms, or else where others reach the game. */
export async function askServer() {
  const response = await attempt(() => fetch(serverAddress("address"), { cache: "no-store" }));
  if (!response || response.status >= 500) {
    return { closed: "unreachable", address: null };
  }
  const { rooms, address = null } = (await attempt(() => response.json())) ?? {};
  const closed = rooms ? "" : rooms === false ? "rooms_off" : "no_server";
  return { closed, address: elsewhere() ? null : address }; // friends are invited to this site, not to that server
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
