// Calls the course server. docs/http-api.md describes the other side.

/** @typedef {{id: string, name: string, points: number, reward_open: boolean}} Account */

const PATIENCE_MS = 60_000;

/** The server said no, or with the code "unreachable", said nothing that makes sense. */
export class Refusal extends Error {
  /** @param {string} code @param {number} retryMs How long the server asks to be left alone. */
  constructor(code, retryMs = 0) {
    super(code);
    this.code = code;
    this.retryMs = retryMs;
  }
}

/** @param {unknown} error Anything but a Refusal is a fault, and is thrown on. */
export function asRefusal(error) {
  if (error instanceof Refusal) {
    return error;
  }
  throw error;
}

/**
 * @param {string} address
 * @param {object} [fields] With these the request is a POST.
 * @returns {Promise<{account: Account | null} & Record<string, any>>}
 */
export async function request(address, fields) {
  const post = fields && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  };
  // AbortSignal.timeout() would need Safari 16.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(address, { ...post, signal: patience.signal }).catch(() => null);
  // A proxy or a network's login page may answer in the server's place.
  const reply = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && reply?.account !== undefined) {
    return reply;
  }
  const retryMs = 1000 * (Number(response?.headers.get("Retry-After")) || 0);
  throw new Refusal(typeof reply?.error === "string" ? reply.error : "unreachable", retryMs);
}
