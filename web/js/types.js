// The shapes of the engine's answers, which src/wasm writes. The browser never loads this file.

/**
 * A catalogue key with what fills its placeholders. An empty key is no message at all.
 * @typedef {object} Message
 * @property {string} key
 * @property {{name: string, text: string, number: number, decimals: number, isKey: boolean}[]} values
 */

/**
 * What a game is called. See src/view/hud/name.h.
 * @typedef {{title: Message, details: Message[]}} GameName
 * @typedef {{name: GameName, result: Message, ranked: boolean}} RunLabel The result is a score, a time or who won.
 */

/**
 * The game on the board. See src/wasm/describe.c.
 * @typedef {object} BoardFacts
 * @property {string} mode
 * @property {string} seed
 * @property {"ready" | "playing" | "paused" | "over"} state
 * @property {"playing" | "dead" | "won" | "draw"} status
 * @property {number} columns
 * @property {number} rows
 * @property {"fit" | "fixed"} [sizing] Only before a game of Classic whose size the player can choose.
 * @property {boolean} settled It is over, and its end has been shown.
 * @property {boolean} practice
 * @property {boolean} forPoints A win would count for the account that is signed in.
 * @property {number} assignment The class's assignment that it is for, or 0.
 * @property {string} source Where it came from: see src/play/session/source.c.
 * @property {boolean} daily
 * @property {string} level The id of the level that it is, or "".
 * @property {boolean} shipped That level comes with the game.
 * @property {boolean} puzzle The snake moves only when a key is pressed.
 * @property {boolean} linked It is still what the latest link opened.
 * @property {RunLabel} [parked] What the action "continue" brings back.
 * @property {boolean} configured config.js applies to it.
 * @property {number} seats
 * @property {number} people How many steer: none for the autopilot or a replay.
 * @property {boolean} walks A direction is held to keep moving.
 * @property {boolean} twoButtons
 * @property {number} firstStep Of a replay, which may start from a position.
 * @property {boolean} analysing Whether the viewer waits for the champion.
 * @property {boolean} coached
 * @property {number} speed Of the autopilot or a replay, in percent.
 * @property {boolean} watching It is a replay, at `step` of `steps`.
 * @property {number} step
 * @property {number} steps
 * @property {number[]} busyRows While there is a notice, the rows that it must leave in view.
 * @property {number[]} foodRows And those that it had better.
 * @property {string[]} actions What can be done now.
 */

/**
 * The words and numbers around a board. See src/view/hud/hud.h.
 * @typedef {object} Hud
 * @property {Message} title
 * @property {Message} headline
 * @property {Message} detail
 * @property {Message} note
 * @property {Message} share
 * @property {"plain" | "good" | "bad"} tone
 * @property {number} countdown
 * @property {{label: string, value: Message}[]} stats
 * @property {Message[]} badges
 * @property {string} twists Their names, with spaces between them.
 * @property {{label: Message, time: Message, lead: Message, ahead: boolean}[]} splits
 * @property {Standing[]} standings
 * @property {number} stars Those of a won level, else -1.
 * @property {number} winner The seat that the headline names, or -1.
 */

/** @typedef {BoardFacts & Hud} View */

/**
 * How one seat is doing. Its health is from 0 to 100, or -1 in a game without health.
 * @typedef {{name: Message, score: number, health: number, alive: boolean, mine: boolean}} Standing
 */

/**
 * Why an input was refused. A line of 0 is no place.
 * @typedef {{error: string, line: number, column: number, detail: string}} Refusal
 */

/**
 * @typedef {{name: string, value: string, choices: string}} OptionRow
 * @typedef {{chosen: number, name: GameName, modes: string[], options: OptionRow[]}} Menu
 */

/**
 * A game in the profile.
 * @typedef {object} Run
 * @property {string} key Its mode and options, as "mode=classic&size=10x10".
 * @property {string} mode
 * @property {boolean} ranked Its mode keeps bests.
 * @property {boolean} timed The quickest win is best, not the highest score.
 * @property {number} startedAt
 * @property {number} score
 * @property {number} elapsedMs
 * @property {string} status
 * @property {boolean} counted The statistics have it.
 * @property {boolean} puzzle
 * @property {string} outcome How it ended, or "parked": its label is "ending.<outcome>".
 * @property {boolean} assisted
 * @property {boolean} best
 * @property {boolean} kept Its replay is still there.
 */

export {};
