// The name of the account that is signed in, for the rooms. Empty for a guest.
export let accountName = "";

/** @param {string} name */
export const nameAccount = (name) => void (accountName = name);
