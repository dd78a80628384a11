// What the account UI needs from the game page. Types only: the browser never loads this file.

/**
 * The game on the board, whatever its mode.
 * @typedef {object} GameView
 * @property {string} mode The engine's name for it, such as "challenge".
 * @property {"ready" | "playing" | "paused" | "over"} state
 * @property {"playing" | "dead" | "won" | "draw"} status
 * @property {string} seed In decimal.
 * @property {boolean} practice Its rules were changed, a program helped, or it is a replay.
 * @property {number} assignment The one that it is a try at, or 0.
 * @property {boolean} forPoints Its seed was offered for the present account, and it is not practice.
 */

/**
 * @typedef {object} CourseHost
 * @property {string} api The API's address, relative to the page and ending in a slash.
 * @property {(part: string) => Promise<void>} loadCatalogue
 *   Adds locales/<language>/<part>.json, now and after every change of language.
 * @property {(key: string, values?: Record<string, string | number>) => string} translate
 * @property {HTMLElement} buttonSlot Empty and always in view, with room for one 44 px button.
 * @property {HTMLElement} statusSlot Empty, near the board, with room for two short lines.
 * @property {(dialog: HTMLDialogElement) => void} openDialog
 *   Pauses a running game and shows the dialog, which is in the document, as a modal one.
 * @property {() => GameView} game
 * @property {() => string} replay The game so far, as unpadded base64url.
 * @property {(id: string | null, name: string) => void} setAccount
 *   Says who is playing, and withdraws the offered seed. A game from an offered seed belongs to that
 *   account: while another is set, it is parked and offered to no one.
 * @property {() => void} newGame Leaves a race or a link for a board from the offered seed.
 * @property {(link: string) => void} openLink Opens what follows the # of a game's or a room's link.
 * @property {(seed: string | null) => void} offerSeed
 *   Gives the seed for the next Challenge or assignment, or withdraws it. Such a board that is still
 *   "ready" is laid out again from it. The page forgets the seed once a game starts from it, never
 *   waits for one, and prefers a seed that the player asked for.
 * @property {(listener: () => void) => void} onGame
 *   Calls the listener whenever a field of game() has changed.
 * @property {(listener: () => void) => void} onLanguage
 *   Calls the listener once a new language's catalogues have loaded.
 */

export {};
