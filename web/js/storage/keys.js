// Where the profile is in localStorage, for the game and for the other pages that read it.
import { addressOf } from "../assets.js";

/** The profile of whoever plays here without one of their own. */
export const PROFILE_KEY = "ouro.saved";

/**
 * Releases up to 0.2 save here. A tab of theirs that is still open cannot read format 2, but with a
 * key to itself it goes on saving, and whatever it saves is moved over.
 */
export const FORMAT_1_KEY = "ouro.profile";

/** In the order in which to merge them, so that the newer one's settings win. */
export const PROFILE_KEYS = [FORMAT_1_KEY, PROFILE_KEY];

/** A profile that had damaged lines, as it was before they were left out. */
export const DAMAGED_KEY = "ouro.damaged";

/** Holds the id of the account whose own profile is in use, if any. Two servers may share a host. */
export const PLAYER_KEY = `ouro.player:${addressOf("")}`;

/** A player's keys, with the one to write to last. @param {string} player An account's id, or "" for a guest. */
export const keysOf = (player) => (player ? [`${PROFILE_KEY}:${player}`] : PROFILE_KEYS);
