// The shapes of what a room says: see docs/reference/room-messages.md. The browser never loads this.

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {string} name
 * @property {string | null} level A computer's.
 * @property {string} key
 * @property {number} colour
 * @property {boolean} away
 * @property {boolean} ready
 * @property {boolean} watching
 * @property {number} wins
 * @property {number} [date] Of their medals.
 * @property {string} [medals]
 * @property {number | null} seat In the match under way or just ended.
 * @property {number | null} next Their seat in the next one.
 */

/**
 * @typedef {object} Lobby
 * @property {number} you
 * @property {boolean} playing
 * @property {boolean} locked
 * @property {boolean} comparing Today's medals.
 * @property {boolean} restored The server had lost it, and has set it up again.
 * @property {number} matches
 * @property {boolean} race The match under way or just ended is one.
 * @property {{id: number, name: string, colour: number, left: boolean}[]} players Of that match, by seat.
 * @property {number | null} winner A seat.
 * @property {number | null} host
 * @property {string | null} trouble
 * @property {{name: string, value: string, choices: string, many: boolean}[]} options
 * @property {Member[]} members
 */

/**
 * How the match stands, from src/wasm/room/room.c.
 * @typedef {object} Board
 * @property {number} columns
 * @property {number} rows
 * @property {number} racer The seat whose board of a race is shown, or -1.
 * @property {{seat: number, x: number, y: number}[]} heads Only during a countdown.
 * @property {number} step These three are of a replay that is being watched.
 * @property {number} steps
 * @property {boolean} paused
 */

/** @typedef {Board & import("../types.js").Hud} Progress */

export {};
