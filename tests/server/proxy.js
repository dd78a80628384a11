// A slow network on loopback: a TCP proxy that delays what passes, and can cut it off.
import { once } from "node:events";
import { connect, createServer } from "node:net";

import { SEED } from "../support/ouro.js";

/**
 * Each way takes `delayMs`, give or take up to `jitterMs`, and nothing overtakes. Gives
 * { url, cut, mend, close }. While it is cut, nothing passes and nobody is told.
 */
export async function startProxy(port, { delayMs = 75, jitterMs = 30 } = {}) {
  const sockets = new Set();
  let seed = SEED;
  let isCut = false;
  const jitter = () => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 31 - 1) * jitterMs;

  function carry(from, to) {
    let line = Promise.resolve();
    const later = (deed) => {
      const arrival = new Promise((resolve) => setTimeout(resolve, delayMs + jitter()));
      line = Promise.all([line, arrival]).then(() => isCut || deed());
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes))).on("error", () => {});
    from.on("close", () => later(() => (sockets.delete(from), to.end())));
  }

  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    carry(near, far);
    carry(far, near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const hangUp = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    cut: () => (isCut = true),
    /** The old connections have lost bytes, so they end. */
    mend: () => (hangUp(), (isCut = false)),
    close: () => (hangUp(), server.close()),
  };
}
