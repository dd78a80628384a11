// All that the account and its assignments do with the game on the board.
import { nameAccount } from "../js/account-name.js";
import { read } from "../js/engine.js";
import { on, tell, view } from "../js/game.js";
import { attempt } from "../js/optional.js";
import { isInRoom, visit } from "../js/storage/visit.js";

/** The part of the engine's view that matters to a class. */
export function currentGame() {
  const { mode, state, status, seed, practice, forPoints, assignment } = view;
  return { mode, state, status, seed, practice, forPoints, assignment };
}

/** @typedef {ReturnType<typeof currentGame>} GameView */

/** Calls the listener whenever a field of currentGame() has changed. @param {() => void} listener */
export function onGame(listener) {
  let before = JSON.stringify(currentGame());
  on("view", () => {
    const now = JSON.stringify(currentGame());
    if (now !== before) {
      before = now;
      queueMicrotask(listener); // it may change the game, so not in the middle of an update
    }
  });
}

/** The game so far, as unpadded base64url. */
export const currentReplay = () => new URLSearchParams(read("write_link", "replay")).get("replay") ?? "";

/**
 * Says who is playing, and withdraws the offered seed. A game from an offered seed belongs to that
 * account: while another is set, it is parked and offered to no one.
 * @param {string | null} id
 * @param {string} name
 */
export function setAccount(id, name) {
  nameAccount(name);
  tell("set_account", id ?? "");
}

/**
 * Gives the seed for the next Challenge or assignment, or withdraws it. Such a board that is still
 * "ready" is laid out again from it. The game forgets the seed once it has started from it, never
 * waits for one, and prefers a seed that the player asked for.
 * @param {string | null} seed
 */
export const offerSeed = (seed) => tell("offer_seed", seed ?? "");

/** Leaves a race or a link for a board from the offered seed. */
export const newGame = () => tell("act", view.actions.includes("new_game") ? "new_game" : "restart");

/** Opens what follows the # of a game's or a room's link. @param {string} link */
export function openLink(link) {
  if (isInRoom(`#${link}`)) {
    location.hash = link;
  } else {
    attempt(() => history.replaceState(null, "", `#${link}`)); // for a reload
    visit(link);
  }
}
