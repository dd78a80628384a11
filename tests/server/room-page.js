// A room's page in a real browser, for a test or a benchmark.

/**
 * Runs in the page, before its scripts, and listens in on its socket. `wire` has what was `said`,
 * the `seats` of the boards that came, and the page's own `turns` as the server made them, by step.
 * It has the latest `lobby`, and `knowsTime` once this connection has been told the room's, before which no key counts.
 * Setting `wire.spoil` damages the next step's checksum.
 */
export function tapWire() {
  const [TIME, BOARD, STEP] = [1, 2, 3];
  const wire = (globalThis.wire = { said: [], seats: [], turns: [], spoil: false });
  globalThis.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      wire.knowsTime = false;
      this.addEventListener("message", ({ data }) => {
        const bytes = typeof data === "string" ? [] : new Uint8Array(data);
        if (typeof data === "string") {
          wire.lobby = JSON.parse(data).members && JSON.parse(data);
        } else if (bytes[0] === TIME) {
          wire.knowsTime = true;
        } else if (bytes[0] === BOARD) {
          wire.seats.push(bytes[11] - 1);
        } else if (bytes[0] === STEP) {
          wire.turns.push(["up", "right", "down", "left"][bytes[6 + wire.seats.at(-1)]]);
          bytes[1] ^= Number(wire.spoil);
          wire.spoil = false;
        }
      });
    }

    send(message) {
      wire.said.push(message);
      super.send(message);
    }
  };
}

export const reaches = (page, state) => page.waitForSelector(`body[data-state=${state}]`, { state: "attached" });

/** Follows a room's link, and waits for the page to be in that state. */
export async function enter(page, link, state = "lobby") {
  await page.addInitScript(tapWire);
  await page.goto(link);
  await reaches(page, state);
  return page;
}
