// What each event sounds like.

/**
 * A note is its pitch in semitones from A 440, its start and its length in seconds, and a glide.
 * @typedef {{wave: OscillatorType, volume: number, notes: number[][]}} Tune
 */

/** @param {OscillatorType} wave @param {number} volume @param {number[][]} notes @returns {Tune} */
const tune = (wave, volume, ...notes) => ({ wave, volume, notes });

export const MEAL = tune("sine", 0.2, [0, 0, 0.08], [7, 0.05, 0.14]);

export const ENDINGS = {
  won: tune("triangle", 0.18, [3, 0.3, 0.2], [7, 0.4, 0.2], [10, 0.5, 0.2], [15, 0.6, 0.5]),
  draw: tune("triangle", 0.15, [-2, 0.1, 0.2], [-2, 0.3, 0.35]),
};

/** By the engine's events. Those that come with a meal begin just after it. */
export const TUNES = {
  rival_ate: tune("sine", 0.12, [-9, 0, 0.08], [-2, 0.05, 0.14]),
  crashed: tune("triangle", 0.35, [-12, 0, 0.35, -20]),
  warned: tune("sine", 0.04, [-14, 0, 0.06]),
  counted: tune("sine", 0.14, [3, 0, 0.1]),
  split: tune("triangle", 0.1, [19, 0.15, 0.2]),
  jumped: tune("sine", 0.12, [-5, 0.06, 0.18, 24]),
  flipped: tune("triangle", 0.12, [7, 0.1, 0.1, -12], [-5, 0.2, 0.1, 12]),
  pushed: tune("triangle", 0.22, [-22, 0, 0.07, -3]),
  unlocked: tune("square", 0.04, [15, 0, 0.04], [22, 0.07, 0.12]),
  poisoned: tune("sawtooth", 0.06, [-4, 0, 0.15, -3], [-5, 0.13, 0.15, 2], [-6, 0.26, 0.25, -7]),
  ringed: tune("sine", 0.12, [12, 0, 0.3], [16, 0.06, 0.3], [19, 0.12, 0.4]),
  respawned: tune("sine", 0.08, [-9, 0, 0.2, 12]),
  round_over: tune("triangle", 0.12, [3, 0.35, 0.12], [10, 0.47, 0.25]),
};
