// Who is signed in, and their calls of the API. docs/reference/http-api.md describes the other side.
import { asRefusal, request } from "../course/api.js";
import { keep, onOtherTab, recall } from "../course/kept.js";
import { refuseUnlessPrivate } from "../course/secure.js";
import { addressOf } from "../js/assets.js";
import { download as saveAs } from "../js/files.js";

/** @typedef {Record<string, string | number>} Fields */

const LOST_SESSION = ["signed_out", "other_account", "not_teacher"];
const IDLE_MS = 60_000;

/** @type {import("../course/api.js").Account | null | undefined} Undefined until the server has said. */
export let account;
/** Who may sign up: "open", "code" or "closed". */
export let signup = "open";
/** @type {import("../course/secure.js").Secure | undefined} Where to sign in, if that cannot be done here. */
export let secure;
let onChange = () => {};

// The page keeps asking for news, which must not keep the session alive when the teacher has gone.
let usedAt = Date.now();
for (const type of ["pointerdown", "pointermove", "keydown", "wheel"]) {
  addEventListener(type, () => (usedAt = Date.now()), { capture: true, passive: true });
}

export async function identify() {
  const before = account;
  const reply = await request(addressOf("api/me"));
  if (account !== before) {
    return; // a later answer has come first
  }
  // One who signed out of the game during an outage has left, though the server has yet to hear.
  const now = reply.account?.id === recall("leaving")?.id ? null : reply.account;
  ({ signup, secure } = reply);
  if (before === undefined || now?.id !== before?.id) {
    account = now;
    onChange();
  }
}

/** @param {() => void} listener */
export function onAccount(listener) {
  onChange = listener;
  onOtherTab(() => recall("account")?.id === account?.id || identify().catch(asRefusal));
}

/**
 * Throws a Refusal.
 * @param {string} route Below api/.
 * @param {Fields} fields
 * @param {(response: Response) => Promise<any>} [read]
 */
export async function post(route, fields = {}, read) {
  const texts = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  const idle = Date.now() - usedAt > IDLE_MS ? "yes" : "no";
  try {
    return await request(addressOf(`api/${route}`), { ...texts, idle, account: account?.id }, read);
  } catch (error) {
    if (LOST_SESSION.includes(asRefusal(error).code)) {
      await identify();
    }
    throw error;
  }
}

/** Signs in, or makes the first teacher. @param {string} route @param {Fields} fields */
export async function enter(route, fields) {
  await refuseUnlessPrivate();
  await post(route, fields);
  keep("leaving", null);
  await identify();
  keep("account", account); // for the game's tabs
}

export async function signOut() {
  await post("signout");
  keep("account", null);
  await identify();
}

/** Saves a route's reply as a file. @param {string} route @param {Fields} fields @param {string} name */
export async function download(route, fields, name) {
  const { file } = await post(route, fields, async (response) =>
    response.headers.get("Content-Type")?.includes("html") ? null : { file: await response.blob() },
  );
  saveAs(name, file);
}

/**
 * Where guests reach the game, and where students sign in. It `isLocal` if only this computer does.
 * There is a `fingerprint` if their browsers will ask about the certificate.
 * @returns {Promise<{address: string, signIn: string, isLocal: boolean, fingerprint?: string}>}
 */
export async function sharedAddress() {
  const own = addressOf("");
  const { address, sign_in, fingerprint } = await request(addressOf("api/address"), undefined, (response) => response.json());
  const isLocal = !address && /^(localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/.test(location.hostname);
  return { address: address ?? own, signIn: sign_in ?? own, isLocal, fingerprint };
}
