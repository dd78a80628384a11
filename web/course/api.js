// Calls the course server. docs/reference/http-api.md describes the other side.

/**
 * @typedef {object} Account
 * @property {string} id
 * @property {string} name
 * @property {number} points Of the Challenge.
 * @property {boolean} reward_open
 * @property {boolean} [is_in_class]
 * @property {"host" | "colleague"} [teacher]
 */

const PATIENCE_MS = 60_000;

/** The server said no, or with the code "unreachable", said nothing that makes sense. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {number} retryMs How long the server asks to be left alone.
   * @param {Record<string, any>} details
   */
  constructor(code, retryMs = 0, details = {}) {
    super(code);
    this.code = code;
    this.retryMs = retryMs;
    this.details = details;
  }
}

/** @param {unknown} error Anything but a Refusal is a fault, and is thrown on. */
export function asRefusal(error) {
  if (error instanceof Refusal) {
    return error;
  }
  throw error;
}

/** @param {Response} response */
async function readReply(response) {
  const reply = await response.json();
  return reply.account === undefined ? null : reply;
}

/**
 * @param {string} address
 * @param {object} [fields] With these the request is a POST.
 * @param {(response: Response) => Promise<any>} read Fails, or gives null, for what is not our reply.
 * @returns {Promise<{account: Account | null} & Record<string, any>>}
 */
export async function request(address, fields, read = readReply) {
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
  const reply = await (response?.ok ? read(response) : response?.json())?.catch(() => null);
  clearTimeout(timer);
  if (response?.ok && reply) {
    return reply;
  }
  const retryMs = 1000 * (Number(response?.headers.get("Retry-After")) || 0);
  const code = typeof reply?.error === "string" ? reply.error : "unreachable";
  throw new Refusal(code, retryMs, reply?.details);
}
