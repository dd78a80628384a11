// A stock of the server's seeds, so that a student has several tries while it cannot be reached.
import { forget, keep, recall } from "./kept.js";

/** @typedef {{seed: string, owner: string, dealt: number}} Seed */
/** @typedef {import("./api.js").Account} Account */

const STOCK = 10;
// The server knows an account's 100 newest seeds, so play elsewhere may have pushed older ones out.
const FRESH_MS = 12 * 60 * 60 * 1000;

/** @param {Account} account @returns {Seed[]} */
function stockOf({ id }) {
  const stock = recall("seeds");
  return Array.isArray(stock) ? stock.filter((each) => each?.owner === id) : [];
}

/** @param {Account} account */
const freshOf = (account) => stockOf(account).filter(({ dealt }) => Date.now() - dealt < FRESH_MS);

/** @param {Account} account */
const canEarn = (account) => account.reward_open || !!account.is_in_class;

/** @param {Account} account @returns {string | null} */
export const nextSeed = (account) => (canEarn(account) && stockOf(account)[0]?.seed) || null;

/** @param {Account} account */
export const lacksSeeds = (account) => canEarn(account) && freshOf(account).length < STOCK;

/** Stale seeds go only now that a fresh one has come. @param {Account} account @param {string} seed */
export function addSeed(account, seed) {
  keep("seeds", [...freshOf(account), { seed, owner: account.id, dealt: Date.now() }]);
}

/** @param {Account} account @param {string} used */
export function useSeed(account, used) {
  keep("seeds", stockOf(account).filter(({ seed }) => seed !== used));
}

export const dropSeeds = () => forget("seeds");
