// Remembers each game that began from one of the server's seeds, until the server has its result.
// A ticket has a storage key of its own, so that two tabs never overwrite each other's.

/**
 * @typedef {object} Ticket
 * @property {string} seed
 * @property {string} name Of the account that was given the seed.
 * @property {number} started In milliseconds since 1970.
 * @property {string} [replay] Once the game is won.
 */

// With the site's path, since two classes may have servers on one host.
const PREFIX = `ouro.course.v1:${new URL("..", import.meta.url).pathname}:`;
const MAX_UNFINISHED = 10;

/** @type {Map<string, Ticket>} Those that localStorage would not take. */
const unstored = new Map();

/** @param {string} key @returns {Ticket[]} Nothing for a damaged one, which is left as it is. */
function read(key) {
  try {
    const ticket = JSON.parse(localStorage.getItem(key) ?? "");
    return PREFIX + ticket.seed === key && typeof ticket.name === "string" ? [ticket] : [];
  } catch {
    return [];
  }
}

function allTickets() {
  /** @type {string[]} */
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Without storage, all are in memory.
  }
  return [...unstored.values(), ...keys.flatMap(read).filter(({ seed }) => !unstored.has(seed))];
}

/** @param {string} seed */
export const findTicket = (seed) => allTickets().find((ticket) => ticket.seed === seed);

export const keptWins = () => allTickets().filter((ticket) => ticket.replay);

/** Whether it would outlive this page. @param {Ticket} ticket */
export const isStored = (ticket) => !unstored.has(ticket.seed);

/** @param {Ticket} ticket */
export function keepTicket(ticket) {
  try {
    localStorage.setItem(PREFIX + ticket.seed, JSON.stringify(ticket));
    unstored.delete(ticket.seed);
  } catch {
    unstored.set(ticket.seed, ticket);
  }
  // Abandoned games would otherwise pile up.
  const unfinished = allTickets().filter((each) => !each.replay);
  unfinished.sort((a, b) => b.started - a.started);
  unfinished.slice(MAX_UNFINISHED).forEach(dropTicket);
}

/** @param {Ticket} ticket */
export function dropTicket({ seed }) {
  unstored.delete(seed);
  try {
    localStorage.removeItem(PREFIX + seed);
  } catch {
    // Without storage, it was only in memory.
  }
}
