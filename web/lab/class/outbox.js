// Hand-ins on their way to the class server. One that cannot be delivered now waits in this browser,
// under its student's account, and is sent again when the lab can reach the server.
import { asRefusal, request } from "../../course/api.js";
import { forget, isStored, keep, keptNames, recall } from "../../course/kept.js";
import { addressOf } from "../../js/assets.js";

/** These say nothing against the hand-in itself. */
const PASSING_FAULTS = ["unreachable", "busy", "signed_out", "other_account"];

/** @typedef {{route: string, score: number, fields: {account: string, assignment: string}}} Parcel */

/** @param {string} prefix @returns {Parcel[]} The best comes last, so that the teacher sees it as the latest. */
const waitingUnder = (prefix) =>
  keptNames()
    .flatMap((name) => (name.startsWith(`hand-in:${prefix}:`) && recall(name)) || [])
    .sort((a, b) => a.score - b.score);

/** @param {string | undefined} account @param {number} assignment */
export const isWaiting = (account, assignment) => waitingUnder(`${account}:${assignment}`).length > 0;

/** Gives the reply, or null if the server is out of reach and the parcel waits. Throws any other Refusal. @param {Parcel} parcel */
export async function deliver(parcel) {
  const { route, score, fields } = parcel;
  // The best try counts, so a worse one must not take its place.
  const name = `hand-in:${fields.account}:${fields.assignment}:${score}`;
  try {
    const reply = await request(addressOf(`api/${route}`), fields);
    forget(name);
    return reply;
  } catch (error) {
    const { code } = asRefusal(error);
    if (PASSING_FAULTS.includes(code)) {
      keep(name, parcel);
    } else if (code === "not_yours") {
      forget(name);
    }
    if (code === "unreachable" && isStored(name)) {
      return null;
    }
    throw error;
  }
}

/** Tells whether any was waiting. @param {string | undefined} account */
export async function deliverWaiting(account) {
  const parcels = waitingUnder(`${account}`);
  for (const parcel of parcels) {
    await deliver(parcel).catch(asRefusal);
  }
  return parcels.length > 0;
}
