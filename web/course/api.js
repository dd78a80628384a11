// Calls the course server. docs/http-api.md describes the other side.

/** @typedef {{name: string, points: number, reward_open: boolean}} Account */

const PATIENCE_MS = 60_000;

/** The server said no, or with the code "unreachable", said nothing that makes sense. */
export class Refusal extends Error {
  /** @param {string} code */
  constructor(code) {
    super(code);
    this.code = code;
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
  const options = { ...post, signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(address, options).catch(() => null);
  // A proxy or a network's login page may answer in the server's place.
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply?.account !== undefined) {
    return reply;
  }
  throw new Refusal(typeof reply?.error === "string" ? reply.error : "unreachable");
}
