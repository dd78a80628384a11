// Waits for a child process or a server to do something, but not for ever.
import { once } from "node:events";

const PATIENCE_MS = 120_000;

/** Gives the event's arguments. */
export const nextEvent = (emitter, name) => once(emitter, name, { signal: AbortSignal.timeout(PATIENCE_MS) });
